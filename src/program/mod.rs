//! A program's files: reading them, and finding the assemblies that they name.

mod mistake;
mod settings;
mod shelf;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use indexmap::IndexSet;

use self::shelf::Shelf;
pub use self::shelf::{EXTENSIONS, built_in_library, is_built_in};
use crate::diagnostic::{Diagnostic, Position, Result, Source};
use crate::module::Module;
use crate::types::Catalog;
use crate::{binary, syntax};

/// A program that has been read, and can be run any number of times.
#[derive(Clone)]
pub struct Program {
    pub(crate) main: Arc<Module>,
    /// Every file that was given, `main` among them.
    pub(crate) given: Vec<Arc<Module>>,
    /// Where `main` lies, and then the other given files.
    folders: Vec<PathBuf>,
    library_folders: Vec<PathBuf>,
}

impl Program {
    /// Reads `.il` text or a compiled assembly. Other assemblies are looked for beside it.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Self::load_all(&[path], &[])
    }

    /// Reads several files, of which the first with an entry point is the program; `-` is standard input.
    /// Other assemblies are looked for beside them, and in `library_folders`.
    pub fn load_all(paths: &[impl AsRef<Path>], library_folders: &[PathBuf]) -> Result<Self> {
        let paths = IndexSet::<&Path>::from_iter(paths.iter().map(AsRef::as_ref));
        let given = paths.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?;
        let first = given.iter().position(|module| module.entry_point.is_some()).unwrap_or(0);
        let main = given.get(first).ok_or_else(|| Diagnostic::error("no file was given"))?.clone();
        let files = [paths[first]].into_iter().chain(paths);
        let mut folders: Vec<_> = files.filter_map(Path::parent).map(|folder| Path::new(".").join(folder)).collect();
        folders.dedup();
        Self { main, given, folders, library_folders: Vec::new() }.with_library_folders(library_folders)
    }

    pub(crate) fn with_library_folders(self, library_folders: &[PathBuf]) -> Result<Self> {
        if let Some(missing) = library_folders.iter().find(|folder| !folder.is_dir()) {
            return Err(Diagnostic::error(format!("`{}` is not a folder", missing.display())));
        }
        Ok(Self { library_folders: library_folders.to_vec(), ..self })
    }

    /// Reads `.il` text, which can use only the built-in library. Reports call the file `name`.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        let main = Arc::new(syntax::parse(name, text.into())?);
        Ok(Self { given: vec![main.clone()], main, folders: Vec::new(), library_folders: Vec::new() })
    }

    /// The text of the file that a position lies in. The program chooses that name, so only source files in its own
    /// folders are read.
    pub(crate) fn source_text(&self, position: &Position) -> Option<String> {
        let name = Path::new(Path::new(position.file_name()).file_name()?);
        let is_source = name.extension().is_some_and(|it| ["il", "cs", "fs", "vb"].iter().any(|known| it == *known));
        let mut folders = self.folders.iter().chain(&self.library_folders).filter(|_| is_source);
        let given = self.given.iter().map(|module| module.source.clone()).find(|it| it.path == *position.file);
        given.or_else(|| folders.find_map(|folder| read_text(&folder.join(name)).ok())).map(|it| it.text.clone())
    }

    pub(crate) fn catalog(&self) -> Rc<dyn Catalog> {
        Rc::new(Shelf::new(self.clone(), false))
    }

    /// The same, except that a file beside the program beats the built-in library.
    pub(crate) fn catalog_for_reading(&self) -> Rc<dyn Catalog> {
        Rc::new(Shelf::new(self.clone(), true))
    }
}

/// Reads a text file in any encoding that an `.il` file may have.
pub fn read_text(path: &Path) -> Result<Arc<Source>> {
    let bytes = std::fs::File::open(path).and_then(read_limited).map_err(|error| mistake::unreadable(path, &error))?;
    syntax::decode(&path.to_string_lossy(), bytes)
}

fn read(path: &Path) -> Result<Arc<Module>> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "<stdin>".into() } else { path.to_string_lossy() };
    let bytes = match is_stdin {
        true => read_limited(std::io::stdin()),
        false => std::fs::File::open(path).and_then(read_limited),
    };
    let bytes = bytes.map_err(|error| mistake::unreadable(path, &error))?;
    if !binary::is_image(&bytes) {
        return syntax::parse(&name, bytes).map(Arc::new).map_err(|error| mistake::wrong_kind(path).unwrap_or(error));
    }
    let symbols = std::fs::File::open(path.with_extension("pdb")).and_then(read_limited).ok();
    binary::read(&name, bytes.into(), symbols).map(Arc::new)
}

fn read_limited(input: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match input.take(syntax::MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)? <= syntax::MAX_INPUT_BYTES {
        true => Ok(bytes),
        false => Err(std::io::Error::other(format!("it is larger than {} MiB", syntax::MAX_INPUT_BYTES >> 20))),
    }
}
