//! The operating system's files.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use directories::{ProjectDirs, UserDirs};

/// On Windows a virus scanner or an indexer holds a new file open for a moment.
const RENAME_WAITS_MILLIS: &[u64] = &[10, 30, 100, 300, 600];

pub(crate) fn open(path: &Path) -> io::Result<impl Read> {
    let file = File::open(path)?;
    // Unix opens a folder and fails only on reading it, which would look like a damaged file.
    if file.metadata()?.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    Ok(BufReader::new(file))
}

/// The files directly in `folder`, sorted. A folder that is not there has none.
pub(crate) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.is_file());
    paths.sort();
    Ok(paths)
}

pub(crate) fn create_folder_of(path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))
}

/// Replaces the file at `path` so that a crash at any moment leaves the old content or the new.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would put a plain file in the place of a device, a pipe or a link.
    if fs::metadata(path).is_ok_and(|target| !target.is_file()) {
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = folder_of(&path);

    let mut draft = super::drafts::begin(folder)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    // Unlocked before it has its name, it could be cleared away by another copy of the program.
    let (lock, draft) = draft.into_parts();
    rename(&draft, &path)?;
    drop(lock);
    // It has gone, so there is nothing to remove.
    let _ = draft.keep();
    // This makes the rename outlast a power cut. Not every system can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Fails if there is a file already, even one that another copy of the program has just made.
pub(crate) fn create_new(path: &Path) -> io::Result<()> {
    File::create_new(path).map(drop)
}

pub(crate) fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub(crate) fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to), if cfg!(windows) { RENAME_WAITS_MILLIS } else { &[] })
}

/// Tries again after each wait, for as long as another program is what stands in the way.
fn patiently(mut attempt: impl FnMut() -> io::Result<()>, waits: &[u64]) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    for &wait in waits {
        match attempt() {
            Err(error)
                if error.kind() == ErrorKind::PermissionDenied
                    || error.raw_os_error() == Some(SHARING_VIOLATION) =>
            {
                std::thread::sleep(Duration::from_millis(wait));
            }
            result => return result,
        }
    }
    attempt()
}

/// The platform's folders for settings and for data.
pub(crate) fn own_folders() -> Option<[PathBuf; 2]> {
    let folders = ProjectDirs::from("", "", "Pentacade")?;
    Some([folders.config_dir().into(), folders.data_dir().into()])
}

pub(crate) fn downloads_folder() -> Option<PathBuf> {
    UserDirs::new()?.download_dir().map(Path::to_owned)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_that_is_held_is_waited_for_and_not_for_ever() {
        for (kind, failures, tries, is_done) in [
            (ErrorKind::PermissionDenied, 2, 3, true),
            (ErrorKind::PermissionDenied, 9, 4, false),
            (ErrorKind::NotFound, 2, 1, false),
        ] {
            let mut tried = 0;
            let attempt = || {
                tried += 1;
                if tried > failures { Ok(()) } else { Err(kind.into()) }
            };
            assert_eq!((patiently(attempt, &[0; 3]).is_ok(), tried), (is_done, tries));
        }
    }
}
