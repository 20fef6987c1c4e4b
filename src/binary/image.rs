//! The opened file: its tables and heaps, and the budget that keeps decoding linear in its size.

use std::borrow::Cow;
use std::sync::atomic::{AtomicIsize, Ordering};

use cildec::{BlobIndex, DiagnosticCode, Metadata, PeImage, StringIndex, TableId, TableRow, Tables, Token};

use super::blob::Blob;
use super::fault::{Decoded, fault};

/// Rows may share a name, a signature or a body, so a small file could stand for an enormous module.
/// Decoding may read this many times the file's size.
const MAX_EXPANSION: usize = 16;

/// `cildec` searches sections and streams linearly. Real files have about five of each.
const MAX_PARTS: usize = 96;

pub struct Image {
    file: File,
    budget: AtomicIsize,
}

self_cell::self_cell! {
    struct File {
        owner: Cow<'static, [u8]>,
        #[covariant]
        dependent: Headers,
    }
}

struct Headers<'a> {
    pe: PeImage<'a>,
    metadata: Metadata<'a>,
}

impl<'a> Headers<'a> {
    fn parse(bytes: &'a [u8]) -> Decoded<Self> {
        let pe = PeImage::parse(bytes)?;
        refuse_truncation(pe.diagnostics())?;
        if pe.sections().len() > MAX_PARTS {
            return fault(format!("it has more than {MAX_PARTS} sections"));
        }
        let directory = pe.cli_header()?.metadata;
        let metadata = parse_metadata(pe.rva_slice(directory.rva, directory.size as usize)?)?;
        Ok(Self { pe, metadata })
    }
}

/// Parses the format that assemblies and portable PDBs share (ECMA-335 II.24.2).
pub fn parse_metadata(bytes: &[u8]) -> Decoded<Metadata<'_>> {
    let mut root = Blob(bytes);
    root.take(12)?;
    let version_length = root.u32()?;
    root.take(version_length as usize)?;
    let (_flags, streams) = (root.u16()?, root.u16()?);
    if usize::from(streams) > MAX_PARTS {
        return fault(format!("it has more than {MAX_PARTS} metadata streams"));
    }
    let metadata = Metadata::parse(bytes)?;
    refuse_truncation(metadata.diagnostics())?;
    if TableId::ALL.iter().any(|&table| table.is_ptr_table() && metadata.tables().row_count(table) > 0) {
        return fault("its metadata is in the edit-and-continue form");
    }
    Ok(metadata)
}

/// `cildec` carries on with what is left of a section or a stream, which would be a silent misreading.
fn refuse_truncation(diagnostics: &[cildec::Diagnostic]) -> Decoded<()> {
    use DiagnosticCode::{SectionRangeClamped, StreamRangeClamped};
    if diagnostics.iter().any(|diagnostic| matches!(diagnostic.code, SectionRangeClamped | StreamRangeClamped)) {
        return fault("it is truncated");
    }
    Ok(())
}

impl Image {
    pub fn open(bytes: Cow<'static, [u8]>) -> Decoded<Self> {
        let budget = AtomicIsize::new(bytes.len().saturating_mul(MAX_EXPANSION).try_into().unwrap_or(isize::MAX));
        Ok(Self { file: File::try_new(bytes, |bytes| Headers::parse(bytes))?, budget })
    }

    pub fn pe(&self) -> &PeImage<'_> {
        &self.file.borrow_dependent().pe
    }

    pub fn metadata(&self) -> &Metadata<'_> {
        &self.file.borrow_dependent().metadata
    }

    pub fn tables(&self) -> &Tables<'_> {
        self.metadata().tables()
    }

    /// Accounts for reading `bytes` bytes.
    pub fn spend(&self, bytes: usize) -> Decoded<()> {
        if self.budget.fetch_sub(bytes as isize, Ordering::Relaxed) < bytes as isize {
            return fault(format!("it expands to more than {MAX_EXPANSION} times its size"));
        }
        Ok(())
    }

    pub fn string(&self, index: StringIndex) -> Decoded<&str> {
        self.string_in(self.metadata(), index)
    }

    pub fn blob(&self, index: BlobIndex) -> Decoded<Blob<'_>> {
        self.blob_in(self.metadata(), index)
    }

    /// The rows of a sorted table that belong to `parent`.
    pub fn rows<R: TableRow>(&self, parent: Token) -> Decoded<Vec<R>> {
        let tables = self.tables();
        self.rows_in(tables, R::TABLE, parent)?.into_iter().map(|row| Ok(tables.row(row)?)).collect()
    }

    pub fn string_in<'a>(&self, metadata: &Metadata<'a>, index: StringIndex) -> Decoded<&'a str> {
        let bytes = metadata.strings().bytes(index)?;
        self.spend(bytes.len() + 1)?;
        str::from_utf8(bytes).or_else(|_| fault("a name is not UTF-8"))
    }

    pub fn blob_in<'a>(&self, metadata: &Metadata<'a>, index: BlobIndex) -> Decoded<Blob<'a>> {
        let bytes = metadata.blobs().get(index)?;
        self.spend(bytes.len() + 1).map(|()| Blob(bytes))
    }

    /// The numbers of the rows of `table` that belong to `parent`.
    pub fn rows_in(&self, tables: &Tables, table: TableId, parent: Token) -> Decoded<Vec<u32>> {
        if !tables.is_sorted(table) {
            // The search is then a scan, at a small cost for each row.
            self.spend(tables.row_count(table) as usize / 64)?;
        }
        Ok(tables.rows_for_parent(table, parent)?)
    }

    /// Appends `Namespace.Name`.
    pub fn push_type_name(&self, text: &mut String, namespace: StringIndex, name: StringIndex) -> Decoded<()> {
        let namespace = self.string(namespace)?;
        text.extend([namespace, if namespace.is_empty() { "" } else { "." }, self.string(name)?]);
        Ok(())
    }
}
