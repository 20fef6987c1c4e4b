//! Finds assemblies by name or path, and never outside the folders that the user named.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use super::{Program, read};
use crate::diagnostic::Result;
use crate::module::Module;
use crate::types::{CORE_LIBRARY, Catalog, LoaderId};
use crate::{binary, library};

/// Of the files that can hold an assembly, in order of preference.
pub const EXTENSIONS: [&str; 3] = ["il", "dll", "exe"];

type Found = Option<(Arc<Module>, LoaderId)>;

pub(super) struct Shelf {
    program: Program,
    /// A real runtime's libraries can be read but not run, so only `check` takes them over the built-in one.
    is_for_reading: bool,
    by_name: RefCell<FxHashMap<String, Result<Found>>>,
    by_path: RefCell<FxHashMap<PathBuf, Result<Arc<Module>>>>,
}

impl Shelf {
    pub fn new(program: Program, is_for_reading: bool) -> Self {
        Self { program, is_for_reading, by_name: RefCell::default(), by_path: RefCell::default() }
    }

    fn search(&self, name: &str) -> Result<Found> {
        let is_core = name == CORE_LIBRARY;
        if (self.is_for_reading || !is_built_in(name) || self.given(name).is_some())
            && let found @ Some(_) = if is_core { self.real_core()? } else { self.file(name)? }
        {
            return Ok(found);
        }
        if is_core {
            return Ok(Some((built_in_library()?, LoaderId::BOOTSTRAP)));
        }
        if is_built_in(name) { self.find(CORE_LIBRARY) } else { Ok(None) }
    }

    /// .NET's `mscorlib` only forwards; Mono's is the core library itself.
    fn real_core(&self) -> Result<Found> {
        let has_object = |module: &Module| module.types.iter().any(|it| &*it.name == "System.Object");
        match self.file(CORE_LIBRARY)? {
            None => Ok(self.file("mscorlib")?.filter(|(module, _)| has_object(module))),
            found => Ok(found),
        }
    }

    fn given(&self, name: &str) -> Option<&Arc<Module>> {
        self.program.given.iter().find(|module| module.name.eq_ignore_ascii_case(name))
    }

    /// The parent loader is asked first.
    fn file(&self, name: &str) -> Result<Found> {
        let program = &self.program;
        if let Some(given) = self.given(name) {
            return Ok(Some((given.clone(), LoaderId::APPLICATION)));
        }
        for (folders, loader) in
            [(&program.library_folders, LoaderId::PLATFORM), (&program.folders, LoaderId::APPLICATION)]
        {
            if let Some(module) =
                self.read_from(folders, &EXTENSIONS.map(|extension| format!("{name}.{extension}").into()))?
            {
                return Ok(Some((module, loader)));
            }
        }
        Ok(None)
    }

    /// Reads the first of `files` that lies in, or under, one of `folders`.
    fn read_from(&self, folders: &[PathBuf], files: &[PathBuf]) -> Result<Option<Arc<Module>>> {
        let stays_inside = |file: &&PathBuf| {
            file.components().all(|part| matches!(part, std::path::Component::Normal(_) | std::path::Component::CurDir))
        };
        let mut paths =
            folders.iter().flat_map(|folder| files.iter().filter(stays_inside).map(|file| folder.join(file)));
        let Some(path) = paths.find(|path| path.is_file()) else { return Ok(None) };
        let path: PathBuf = path.strip_prefix(".").unwrap_or(&path).components().collect();
        self.by_path
            .borrow_mut()
            .entry(path)
            .or_insert_with_key(|path| read(path).map_err(|error| error.without_folders(path)))
            .clone()
            .map(Some)
    }
}

impl Catalog for Shelf {
    fn find(&self, name: &str) -> Result<Found> {
        if let Some(known) = self.by_name.borrow().get(name) {
            return known.clone();
        }
        let found = self.search(name);
        self.by_name.borrow_mut().insert(name.to_owned(), found.clone());
        found
    }

    fn is_for_reading(&self) -> bool {
        self.is_for_reading
    }

    /// A program sees its own folder as `./`. `X.dll` also finds the text `X.il`.
    fn open(&self, path: &str) -> Result<Option<Arc<Module>>> {
        let file = Path::new(path.trim_start_matches("./"));
        let is_named = |module: &&Arc<Module>| file.with_extension("") == Path::new(&*module.name);
        if let Some(given) = self.program.given.iter().find(is_named) {
            return Ok(Some(given.clone()));
        }
        let folders = [&self.program.folders[..], &self.program.library_folders].concat();
        self.read_from(&folders, &EXTENSIONS.map(|extension| file.with_extension(extension)))
    }
}

pub fn built_in_library() -> Result<Arc<Module>> {
    static BUILT_IN: LazyLock<Result<Arc<Module>>> =
        LazyLock::new(|| binary::read(CORE_LIBRARY, library::IMAGE.into(), None).map(Arc::new));
    BUILT_IN.clone()
}

/// Whether an assembly of this name is part of the class library.
pub fn is_built_in(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    matches!(&*name, "mscorlib" | "netstandard" | "cilvm" | "system") || name.starts_with("system.")
}
