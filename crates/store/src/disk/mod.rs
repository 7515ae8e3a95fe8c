//! Every use of the file system, or of the browser's storage in its place.

#[cfg(not(target_family = "wasm"))]
mod drafts;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod system;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub(crate) use self::system::*;

/// Creates the first of `name(1)`, `name(2)`… that is free, which claims it even against another
/// copy of the program.
pub(crate) fn claim_free(name: impl Fn(u64) -> PathBuf) -> io::Result<PathBuf> {
    let mut number = 1;
    while let Err(error) = create_new(&name(number)) {
        if error.kind() != ErrorKind::AlreadyExists {
            return Err(error);
        }
        number += 1;
    }
    Ok(name(number))
}

pub(crate) fn rename_to_free(path: &Path, name: impl Fn(u64) -> PathBuf) -> io::Result<PathBuf> {
    let free = claim_free(name)?;
    rename(path, &free).inspect_err(|_| drop(remove_file(&free)))?;
    Ok(free)
}
