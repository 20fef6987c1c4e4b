//! Damaged files get an error that names them and the cause.

use cildec::{BlobIndex, Metadata, PeImage, TableId};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::{SHAPES, SHOP, SHOP_PDB, open};
use crate::diagnostic::Result;

/// A copy of an assembly to edit, and its original metadata to say where.
struct Patched {
    bytes: Vec<u8>,
    metadata: Metadata<'static>,
}

impl Patched {
    fn new(original: &'static [u8]) -> Self {
        Self { bytes: original.to_vec(), metadata: PeImage::parse(original).unwrap().metadata().unwrap() }
    }

    fn get(&self, table: TableId, row: u32, column: usize) -> u16 {
        self.metadata.tables().raw_column(table, row, column).unwrap() as u16
    }

    fn set(&mut self, table: TableId, row: u32, column: usize, value: u16) {
        let (tables, layout) = (self.metadata.tables(), self.metadata.tables().layout(table));
        let row_start = tables.base() + layout.data_offset + (row as usize - 1) * usize::from(layout.row_size);
        self.write(row_start + usize::from(layout.column_offsets[column]), &value.to_le_bytes());
    }

    fn write(&mut self, at: usize, bytes: &[u8]) {
        self.bytes[at..][..bytes.len()].copy_from_slice(bytes);
    }

    /// Overwrites the longest blob, which is an attribute's, and returns its index.
    fn add_blob(&mut self, content: &[u8]) -> u16 {
        let (BlobIndex(index), old) = self.metadata.blobs().iter().max_by_key(|(_, blob)| blob.len()).unwrap();
        assert!(content.len() <= old.len().min(0x7F));
        self.write(self.metadata.blobs().base() + index as usize, &[&[content.len() as u8], content].concat());
        index as u16
    }

    fn method(&self, name: &str) -> u32 {
        let name_of = |row| self.metadata.strings().str(self.metadata.tables().method_def(row).unwrap().name).unwrap();
        (1..).find(|&row| name_of(row) == name).unwrap()
    }

    fn error(&self) -> String {
        errors(&self.bytes, None).swap_remove(0)
    }
}

/// The scope of a `TypeRef` that is nested in the one in `row`.
fn nested_in(row: u32) -> u16 {
    (row << 2 | 3) as u16
}

#[test]
fn initializer_must_be_static_and_alone() {
    const NAME: usize = 3;
    let rename_to_cctor = |original, method| {
        let mut file = Patched::new(original);
        file.set(
            TableId::MethodDef,
            file.method(method),
            NAME,
            file.get(TableId::MethodDef, file.method(".cctor"), NAME),
        );
        file
    };
    for (original, method, rule) in [
        (SHAPES, ".ctor", "must be static"),
        (SHOP, "Format", "cannot take parameters"),
        (SHOP, "get_Banner", "cannot return a value"),
    ] {
        let error = rename_to_cctor(original, method).error();
        assert!(error.ends_with(&format!("`.cctor` {rule}")), "{error}");
    }

    const SIGNATURE: usize = 4;
    let mut file = rename_to_cctor(SHOP, "get_Banner");
    let signature = file.get(TableId::MethodDef, file.method(".cctor"), SIGNATURE);
    file.set(TableId::MethodDef, file.method("get_Banner"), SIGNATURE, signature);
    assert_eq!(file.error(), "cannot read `App.dll`: in `Settings`, `.cctor` is declared twice");
}

#[test]
fn types_cannot_nest_without_end() {
    let mut definition = Patched::new(SHAPES);
    definition.set(TableId::NestedClass, 1, 1, definition.get(TableId::NestedClass, 1, 0));

    let mut reference = Patched::new(SHAPES);
    reference.set(TableId::TypeRef, 1, 0, nested_in(1));

    let mut signature = Patched::new(SHAPES);
    let arrays_of_int = signature.add_blob(&[[0x1D; 64].as_slice(), &[0x08]].concat());
    signature.set(TableId::TypeSpec, 1, 0, arrays_of_int);

    for file in [definition, reference, signature] {
        assert!(file.error().ends_with("a type nests in itself, or more than 64 deep"), "{}", file.error());
    }
}

#[test]
fn type_spec_cannot_contain_itself() {
    let mut file = Patched::new(SHAPES);
    let array_of_itself = file.add_blob(&[0x1D, 0x12, 1 << 2 | 2]);
    file.set(TableId::TypeSpec, 1, 0, array_of_itself);
    assert!(file.error().ends_with("where a type's name belongs"), "{}", file.error());
}

#[test]
fn rows_that_share_a_long_name_exhaust_the_budget() {
    let mut file = Patched::new(SHAPES);
    let strings = *file.metadata.strings();
    file.write(strings.base(), &vec![b'x'; strings.len()]);
    for row in 2..=file.metadata.tables().row_count(TableId::TypeRef) {
        file.set(TableId::TypeRef, row, 0, nested_in(row - 1));
    }
    assert!(file.error().ends_with("it expands to more than 16 times its size"), "{}", file.error());
}

#[test]
fn truncated_assembly_is_refused() {
    for length in (0..SHOP.len()).step_by(7) {
        let error = open(&SHOP[..length], None).err().unwrap();
        assert!(error.message.starts_with("cannot read `App.dll`: "), "{error}");
    }
}

#[test]
fn random_damage_is_survived() {
    let mut random = Pcg32::seed_from_u64(1);
    let mut refused = 0;
    for _ in 0..1000 {
        let files = [
            (damaged(SHOP, &mut random), Some(SHOP_PDB.to_vec())),
            (SHOP.to_vec(), Some(damaged(SHOP_PDB, &mut random))),
            (damaged(SHAPES, &mut random), None),
        ];
        for error in files.iter().flat_map(|(bytes, symbols)| errors(bytes, symbols.as_deref())) {
            assert!(error.contains("`App.dll`"), "{error}");
            refused += 1;
        }
    }
    assert!(refused > 1000, "only {refused} errors: the damage misses what is read");
}

/// Changes a few bytes, more often near the start, and now and then cuts off the end.
fn damaged(original: &[u8], random: &mut Pcg32) -> Vec<u8> {
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let mut bytes = original.to_vec();
    for _ in 0..=below(8) {
        let reach = below(bytes.len()) + 1;
        let at = below(reach);
        bytes[at] = [0, 0x7F, 0xFF, bytes[at].wrapping_add(1), bytes[at] ^ 1 << below(8), below(256) as u8][below(6)];
    }
    if below(20) == 0 {
        bytes.truncate(below(bytes.len()));
    }
    bytes
}

/// Decodes everything, going on past errors as `check` does.
fn errors(bytes: &[u8], symbols: Option<&[u8]>) -> Vec<String> {
    let mut results: Vec<Result<()>> = Vec::new();
    let opened = open(bytes, symbols).map(|module| {
        for def in &module.types {
            let declared = def.declaration.get().map(|declaration| {
                let bodies = declaration.methods.iter().filter_map(|method| method.body.as_ref());
                results.extend(bodies.map(|body| body.get().map(drop)));
            });
            results.push(declared);
        }
    });
    results.into_iter().chain([opened]).filter_map(Result::err).map(|error| error.to_string()).collect()
}
