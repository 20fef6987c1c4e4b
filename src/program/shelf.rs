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
    by_name: RefCell<FxHashMap<String, Result<Found>>>,
    by_path: RefCell<FxHashMap<PathBuf, Result<Arc<Module>>>>,
}

impl Shelf {
    pub fn new(program: Program) -> Self {
        Self { program, by_name: RefCell::default(), by_path: RefCell::default() }
    }

    /// The parent loader is asked first.
    fn search(&self, name: &str) -> Result<Found> {
        let program = &self.program;
        if let Some(given) = program.given.iter().find(|module| module.name.eq_ignore_ascii_case(name)) {
            return Ok(Some((given.clone(), LoaderId::APPLICATION)));
        }
        if is_built_in(name) {
            return Ok(Some((built_in_library()?, LoaderId::BOOTSTRAP)));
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
        self.by_path.borrow_mut().entry(path).or_insert_with_key(|path| read(path)).clone().map(Some)
    }
}

impl Catalog for Shelf {
    fn find(&self, name: &str) -> Result<Found> {
        if let Some(known) = self.by_name.borrow().get(name) {
            return known.clone();
        }
        self.by_name.borrow_mut().entry(name.to_owned()).or_insert_with(|| self.search(name)).clone()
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

fn is_built_in(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    matches!(&*name, "mscorlib" | "netstandard" | "cilvm" | "system") || name.starts_with("system.")
}
