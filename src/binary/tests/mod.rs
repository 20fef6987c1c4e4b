//! Reads the committed assemblies, whole and damaged.

mod damage;
mod listing;

use super::{is_image, read};
use crate::diagnostic::{Cause, Result};
use crate::module::Module;
use listing::listing;

const SHOP: &[u8] = include_bytes!("../../../samples/csharp/Shop.dll");
const SHOP_PDB: &[u8] = include_bytes!("../../../samples/csharp/Shop.pdb");
const SHAPES: &[u8] = include_bytes!("../../../tests/fixtures/shapes/Shapes.dll");

fn open(bytes: &[u8], symbols: Option<&[u8]>) -> Result<Module> {
    read("App.dll", bytes.to_vec().into(), symbols.map(Vec::from))
}

#[test]
fn debug_build_with_its_pdb_beside_it() {
    insta::assert_snapshot!(listing(&open(SHOP, Some(SHOP_PDB)).unwrap()).unwrap());
}

#[test]
fn release_build_with_an_embedded_pdb() {
    insta::assert_snapshot!(listing(&open(SHAPES, None).unwrap()).unwrap());
}

#[test]
fn unusable_pdb_is_ignored_with_a_note() {
    let mut other_build = SHOP_PDB.to_vec();
    let id = cildec::Metadata::parse(SHOP_PDB).unwrap().stream("#Pdb").unwrap().offset;
    other_build[id as usize] ^= 1;
    let windows = b"Microsoft C/C++ MSF 7.00\r\n";
    for (pdb, cause) in [(&*other_build, "another build"), (windows, "portable"), (&SHOP_PDB[..500], "truncated")] {
        let mut module = open(SHOP, Some(pdb)).unwrap();
        let note = module.notes.pop().unwrap();
        assert!(note.contains("App.dll") && note.contains(cause), "{note}");
        assert_eq!(listing(&module).unwrap(), listing(&open(SHOP, None).unwrap()).unwrap());
    }
}

#[test]
fn native_launcher_points_to_its_assembly() {
    let cli_directory = cildec::PeImage::parse(SHOP).unwrap().data_directory(cildec::pe::CLI_HEADER_DIRECTORY);
    let entry = [cli_directory.rva, cli_directory.size].map(u32::to_le_bytes).concat();
    let mut windows = SHOP.to_vec();
    windows[SHOP.windows(8).position(|bytes| bytes == entry).unwrap()..][..8].fill(0);
    let (linux, mac) = (b"\x7FELF\x02".to_vec(), b"\xCF\xFA\xED\xFE\x0C".to_vec());
    for (path, bytes) in [("My.App.exe", windows), ("My.App", linux), ("My.App", mac)] {
        assert!(is_image(&bytes));
        let error = read(path, bytes.into(), None).err().unwrap();
        assert_eq!(error.cause, Cause::Unsupported);
        assert_eq!(error.message, format!("`{path}` is native code, not a .NET assembly"));
        assert!(error.help.as_ref().unwrap().ends_with("`My.App.dll`"));
    }
    assert!(!is_image(b".class A {}"));
}
