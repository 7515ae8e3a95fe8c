//! A folder's files, by paths from its root with `/` between their parts, as in a link.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

const NOT_SOURCE: [&str; 4] = [".git", "__pycache__", "node_modules", "target"];

pub struct Checkout(PathBuf);

impl Checkout {
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self(root.into())
    }

    /// The one that this program was built in.
    pub fn own() -> Self {
        Self::at(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.join(path)
    }

    pub fn has(&self, path: &str) -> bool {
        self.path(path).exists()
    }

    pub fn read(&self, path: &str) -> Result<String> {
        fs::read_to_string(self.path(path)).with_context(|| format!("cannot read {path}"))
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) -> Result<()> {
        let file = self.path(path);
        fs::create_dir_all(file.parent().unwrap_or(&self.0))
            .and_then(|()| fs::write(&file, content))
            .with_context(|| format!("cannot write {}", file.display()))
    }

    pub fn copy(&self, from: &Path, to: &str) -> Result<()> {
        self.write(to, fs::read(from).with_context(|| format!("cannot read {}", from.display()))?)
    }

    /// The names in a folder, in order. There are none if it is not there.
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        let mut names: Vec<_> =
            entries.filter_map(|it| it.file_name().into_string().ok()).collect();
        names.retain(|name| !NOT_SOURCE.contains(&name.as_str()));
        names.sort();
        names
    }

    /// Every file in a folder and below it, or the file itself.
    pub fn files_under(&self, path: &str) -> Vec<String> {
        if self.path(path).is_file() {
            return vec![path.to_owned()];
        }
        self.names_in(path).iter().flat_map(|name| self.files_under(&join(path, name))).collect()
    }
}

pub(crate) fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

pub(crate) fn name_of(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// Where `link` leads from `folder`. It starts with `..` if that is outside the root.
pub(crate) fn join(folder: &str, link: &str) -> String {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(link.split('/')) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// The link that leads from the file `from` to the root.
pub(crate) fn to_root(from: &str) -> String {
    "../".repeat(from.matches('/').count())
}
