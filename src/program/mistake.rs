//! Explains a path that does not lead to a program.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::EXTENSIONS;
use crate::diagnostic::Diagnostic;

const BUILD_FIRST: &str = "run `dotnet build`, and name the `.dll` that it puts under `bin`";

pub fn unreadable(path: &Path, error: &io::Error) -> Diagnostic {
    let diagnostic = Diagnostic::error(format!("cannot read `{}`: {error}", path.display()));
    if path.is_dir() {
        return diagnostic.help(format!("name an `.il` file or an assembly; for a .NET project, {BUILD_FIRST}"));
    }
    let (ErrorKind::NotFound, Some(name)) = (error.kind(), path.file_name()) else { return diagnostic };
    if let Some(whole) = EXTENSIONS.iter().map(|it| path.with_added_extension(it)).find(|it| it.is_file()) {
        return diagnostic.help(format!("did you mean `{}`?", whole.display()));
    }
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    let mut neighbours: Vec<_> =
        folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name()).collect();
    neighbours.sort();
    diagnostic.suggest(&name.to_string_lossy(), neighbours.iter().map(|name| name.to_string_lossy()))
}

/// For a file that did not parse as IL: says more than a syntax error would, if its extension tells what it is.
pub fn wrong_kind(path: &Path) -> Option<Diagnostic> {
    let (kind, help) = match path.extension()?.to_str()? {
        "cs" | "fs" | "vb" => ("source code", BUILD_FIRST),
        "csproj" | "fsproj" | "vbproj" | "sln" | "slnx" => ("a project", BUILD_FIRST),
        "pdb" => ("debugging information", "name the `.dll` beside it, and this file is read too"),
        "toml" => ("a settings file", "a policy file goes after `--policy`"),
        "trace" => ("a snapshot", "name its program, or check the two with `cilvm test`"),
        _ => return None,
    };
    Some(Diagnostic::error(format!("`{}` is {kind}, not IL or a compiled assembly", path.display())).help(help))
}
