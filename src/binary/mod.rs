//! A compiled assembly to a [`Module`].
//! Opening one reads little more than the names of its types; declarations and bodies are decoded on first use.

mod blob;
mod body;
mod declaration;
mod fault;
mod image;
mod pdb;
mod signature;
#[cfg(test)]
mod tests;
mod token;
mod type_table;

use std::borrow::Cow;
use std::sync::{Arc, Mutex};

use cildec::tables::{AssemblyRefRow, ExportedTypeRow};
use cildec::{PeImage, TableId, Token};
use rustc_hash::FxHashMap;

use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::module::{Deferred, MethodIndex, Module, Name, Operand, TypeDef, TypeName, attribute};
use fault::Decoded;
use image::Image;
use pdb::Pdb;
use type_table::TypeTable;

/// How ELF and Mach-O (32-bit, 64-bit and universal) executables begin.
const NATIVE_MAGICS: [&[u8]; 4] = [b"\x7FELF", b"\xCE\xFA\xED\xFE", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE"];

const REFERENCE_ASSEMBLY: &str = "System.Runtime.CompilerServices.ReferenceAssemblyAttribute";

/// Whether `bytes` are a compiled file rather than text. Native ones count, so that [`read`] can explain them.
pub fn is_image(bytes: &[u8]) -> bool {
    bytes.starts_with(b"MZ") || is_native(bytes)
}

/// Opens the assembly in `bytes`. `symbols` is the content of the `.pdb` beside it, if there is one.
pub fn read(path: &str, bytes: Cow<'static, [u8]>, symbols: Option<Vec<u8>>) -> Result<Module> {
    if is_native(&bytes) {
        return Err(native_code(path));
    }
    open(path, bytes, symbols).map_err(|fault| fault.in_file(path))
}

fn is_native(bytes: &[u8]) -> bool {
    let lacks_cli_header = |pe: PeImage| pe.data_directory(cildec::pe::CLI_HEADER_DIRECTORY).is_empty();
    NATIVE_MAGICS.iter().any(|magic| bytes.starts_with(magic)) || PeImage::parse(bytes).is_ok_and(lacks_cli_header)
}

fn native_code(path: &str) -> Diagnostic {
    let error = Diagnostic::unsupported(format!("`{path}` is native code, not a .NET assembly"));
    if path.ends_with(".dll") {
        return error;
    }
    let stem = path.strip_suffix(".exe").unwrap_or(path);
    error.help(format!("if it is the launcher that `dotnet build` makes, the program itself is `{stem}.dll`"))
}

fn open(path: &str, bytes: Cow<'static, [u8]>, symbols: Option<Vec<u8>>) -> Decoded<Module> {
    let image = Image::open(bytes)?;
    let (pdb, mut notes) = match Pdb::find(&image, symbols) {
        Ok(pdb) => (pdb, Vec::new()),
        Err(fault) => (None, vec![format!("ignored the PDB of `{path}`, so source lines are missing: {fault}")]),
    };
    let assembly = Arc::new(Assembly {
        source: Source::new(path, String::new()),
        types: TypeTable::read(&image)?,
        references: references(&image)?,
        operands: Mutex::default(),
        image,
        pdb,
    });
    if assembly.attribute(Token::new(TableId::Assembly, 1), REFERENCE_ASSEMBLY)?.is_some() {
        notes.push(format!("`{path}` is a reference assembly, which has no code; the real one is under `bin`"));
    }
    let type_def = |&row: &u32| TypeDef {
        name: assembly.types.name(row).clone(),
        span: Span::NONE,
        declaration: assembly
            .defer(move |assembly| assembly.declaration(row).map_err(|fault| fault.within(assembly.types.name(row)))),
    };
    Ok(Module {
        name: assembly.name()?,
        source: assembly.source.clone(),
        references: assembly.references.clone(),
        types: assembly.types.order().iter().map(type_def).collect(),
        forwarders: assembly.forwarders()?,
        entry_point: assembly.entry_point()?,
        debug_build: assembly.is_debug_build()?,
        notes,
    })
}

fn references(image: &Image) -> Decoded<Vec<Name>> {
    image.tables().iter::<AssemblyRefRow>().map(|(_, row)| Ok(image.string(row?.name)?.into())).collect()
}

/// What the deferred parts of one module share.
struct Assembly {
    source: Arc<Source>,
    image: Image,
    pdb: Option<Pdb>,
    types: TypeTable,
    references: Vec<Name>,
    /// The meaning of each token decoded so far.
    operands: Mutex<FxHashMap<Token, Operand>>,
}

impl Assembly {
    fn defer<T: Send + 'static>(
        self: &Arc<Self>,
        decode: impl FnOnce(&Arc<Self>) -> Decoded<T> + Send + 'static,
    ) -> Deferred<T> {
        let assembly = self.clone();
        Deferred::new(move || {
            let decoded = assembly.image.spend(1).and_then(|()| decode(&assembly));
            decoded.map_err(|fault| fault.in_file(&assembly.source.path))
        })
    }

    /// A `.netmodule` has no manifest, and goes by its module's name.
    fn name(&self) -> Decoded<Name> {
        let tables = self.image.tables();
        let name = tables.assembly(1).map(|row| row.name).or_else(|_| tables.module(1).map(|row| row.name))?;
        Ok(self.image.string(name)?.into())
    }

    fn forwarders(&self) -> Decoded<Vec<TypeName>> {
        let mut forwarders = Vec::new();
        for (_, row) in self.image.tables().iter::<ExportedTypeRow>() {
            let row = row?;
            if row.implementation.table() == Some(TableId::AssemblyRef) {
                let mut name = String::new();
                self.image.push_type_name(&mut name, row.type_namespace, row.type_name)?;
                forwarders.push(TypeName { assembly: Some(self.reference(row.implementation)?), name: name.into() });
            }
        }
        Ok(forwarders)
    }

    fn entry_point(&self) -> Decoded<Option<MethodIndex>> {
        let Some(token) = self.image.pe().entry_point_token() else { return Ok(None) };
        let row = self.types.owner(token)?;
        let method = (token.rid() - self.types.methods(row).start) as usize;
        Ok(self.types.order().iter().position(|&other| other == row).map(|owner| MethodIndex { owner, method }))
    }

    fn is_debug_build(&self) -> Decoded<bool> {
        let arguments = self.attribute(Token::new(TableId::Assembly, 1), attribute::DEBUGGABLE)?;
        Ok(arguments.is_some_and(|arguments| attribute::is_debug_build(arguments.0)))
    }
}
