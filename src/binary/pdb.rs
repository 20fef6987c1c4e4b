//! Portable PDBs: finds the one that belongs to an assembly, and gives bodies their lines and local names.

use std::sync::{Arc, OnceLock};

use cildec::{BlobIndex, Metadata, TableId, Token};

use super::blob::Blob;
use super::body::Offsets;
use super::fault::{Decoded, fault};
use super::image::{Image, parse_metadata};
use crate::diagnostic::Position;
use crate::module::{Body, Local};

const MAX_EMBEDDED_SIZE: usize = 128 << 20;

/// The PE data directory that lists debug records, the size of its entries, and the two kinds that matter.
const DEBUG_DIRECTORY: usize = 6;
const DEBUG_ENTRY_SIZE: usize = 28;
const CODE_VIEW: u32 = 2;
const EMBEDDED_PDB: u32 = 17;

/// The column of `LocalScope` that starts its list of variables.
const VARIABLE_LIST: usize = 2;

pub struct Pdb {
    file: File,
    /// The path of each source file, once it is needed.
    documents: Vec<OnceLock<Arc<str>>>,
}

self_cell::self_cell! {
    struct File {
        owner: Vec<u8>,
        #[covariant]
        dependent: Metadata,
    }
}

impl Pdb {
    /// The PDB embedded in `image`, or else the one `beside` it. A fault says why it cannot be used.
    pub fn find(image: &Image, beside: Option<Vec<u8>>) -> Decoded<Option<Self>> {
        let records = DebugRecords::read(image)?;
        let Some(bytes) = records.embedded.map(inflate).transpose()?.or(beside) else { return Ok(None) };
        if !bytes.starts_with(b"BSJB") {
            return fault("it is not in the portable format (build with `-p:DebugType=portable`)");
        }
        let file = File::try_new(bytes, |bytes| parse_metadata(bytes))?;
        let metadata = file.borrow_dependent();
        let id = Blob(metadata.stream("#Pdb").map_or(&[], |stream| stream.data)).take(20)?;
        if !records.pdb_ids.iter().any(|expected| expected == id) {
            return fault("it is from another build");
        }
        let documents = vec![OnceLock::new(); metadata.tables().row_count(TableId::Document) as usize];
        Ok(Some(Self { file, documents }))
    }

    pub fn annotate(&self, image: &Image, method: u32, offsets: &Offsets, body: &mut Body) -> Decoded<()> {
        match self.metadata().tables().row_count(TableId::MethodDebugInformation) {
            0 => return Ok(()),
            1..=0xFFFF => self.name_locals(image, method, &mut body.locals)?,
            // With more methods than that, scopes have a wider column, which `cildec` misreads.
            _ => {}
        }
        body.lines = self.lines(image, method, offsets)?;
        Ok(())
    }

    fn metadata(&self) -> &Metadata<'_> {
        self.file.borrow_dependent()
    }

    /// Decodes the method's sequence points, each of which is written relative to the one before.
    fn lines(&self, image: &Image, method: u32, offsets: &Offsets) -> Decoded<Vec<(u32, Position)>> {
        let row = self.metadata().tables().method_debug_information(method)?;
        let mut lines: Vec<(u32, Position)> = Vec::new();
        if row.sequence_points.is_empty() {
            return Ok(lines);
        }
        let mut points = image.blob_in(self.metadata(), row.sequence_points)?;
        let _local_signature = points.unsigned()?;
        let mut document = if row.document.is_null() { points.unsigned()? } else { row.document.get() };
        let mut previous_offset = None;
        while !points.is_empty() {
            let offset = match (previous_offset, points.unsigned()?) {
                (Some(_), 0) => {
                    document = points.unsigned()?;
                    continue;
                }
                (previous, step) => step.saturating_add(previous.unwrap_or(0)),
            };
            previous_offset = Some(offset);
            let (height, width) = (points.unsigned()?, points.unsigned()?);
            if (height, width) == (0, 0) {
                // A hidden point: code that the compiler made up.
                continue;
            }
            let line = match lines.last() {
                Some((_, previous)) => previous.line.saturating_add_signed(points.signed()?),
                None => points.unsigned()?,
            };
            let _column = points.unsigned()?;
            lines.push((offsets.next_index(offset), Position { file: self.document(image, document)?, line }));
        }
        Ok(lines)
    }

    /// A path is stored as a separator, then the blobs of its parts.
    fn document(&self, image: &Image, row: u32) -> Decoded<Arc<str>> {
        let name = self.metadata().tables().document(row)?.name;
        let known = &self.documents[row as usize - 1];
        if let Some(path) = known.get() {
            return Ok(path.clone());
        }
        let mut name = image.blob_in(self.metadata(), name)?;
        let separator = if name.eat(0) { &[] } else { name.take(1)? };
        let mut parts = Vec::new();
        while !name.is_empty() {
            parts.push(image.blob_in(self.metadata(), BlobIndex(name.unsigned()?))?.0);
        }
        Ok(known.get_or_init(|| String::from_utf8_lossy_owned(parts.join(separator)).into()).clone())
    }

    fn name_locals(&self, image: &Image, method: u32, locals: &mut [Local]) -> Decoded<()> {
        let tables = self.metadata().tables();
        for scope in image.rows_in(tables, TableId::LocalScope, Token::new(TableId::MethodDef, method))? {
            for row in tables.list_range(TableId::LocalScope, scope, VARIABLE_LIST, TableId::LocalVariable)? {
                let variable = tables.local_variable(row)?;
                let name = image.string_in(self.metadata(), variable.name)?;
                if let Some(local) = locals.get_mut(usize::from(variable.index)) {
                    local.name.get_or_insert_with(|| name.into());
                }
            }
        }
        Ok(())
    }
}

/// What an assembly says about its PDB.
#[derive(Default)]
struct DebugRecords<'a> {
    /// A ReadyToRun image also names the PDB of its native code.
    pdb_ids: Vec<Vec<u8>>,
    embedded: Option<Blob<'a>>,
}

impl<'a> DebugRecords<'a> {
    fn read(image: &'a Image) -> Decoded<Self> {
        let (pe, mut records) = (image.pe(), Self::default());
        let directory = pe.data_directory(DEBUG_DIRECTORY);
        if directory.size == 0 {
            return Ok(records);
        }
        let (entries, _) = pe.rva_slice(directory.rva, directory.size as usize)?.as_chunks::<DEBUG_ENTRY_SIZE>();
        for mut entry in entries.iter().map(|entry| Blob(entry)) {
            let (_flags, stamp, _version) = (entry.u32()?, entry.take(4)?, entry.u32()?);
            let (kind, size, rva) = (entry.u32()?, entry.u32()?, entry.u32()?);
            let data = || pe.rva_slice(rva, size as usize).map(Blob);
            match kind {
                CODE_VIEW => {
                    let signature_and_guid = data()?.take(20)?;
                    records.pdb_ids.push([&signature_and_guid[4..], stamp].concat());
                }
                EMBEDDED_PDB => records.embedded = Some(data()?),
                _ => {}
            }
        }
        Ok(records)
    }
}

fn inflate(mut embedded: Blob) -> Decoded<Vec<u8>> {
    let (_signature, size) = (embedded.u32()?, embedded.u32()? as usize);
    if size > MAX_EMBEDDED_SIZE {
        return fault(format!("it is larger than {} MiB", MAX_EMBEDDED_SIZE >> 20));
    }
    miniz_oxide::inflate::decompress_to_vec_with_limit(embedded.0, size).or_else(|_| fault("it cannot be decompressed"))
}
