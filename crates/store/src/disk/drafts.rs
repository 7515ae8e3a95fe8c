//! The hidden file that a save is written to before it takes its name.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use pentacade_core::{Header, ReplayError};
use tempfile::NamedTempFile;

const PREFIX: &str = ".pentacade-";
/// What release 0.1 began a draft's name with, as other programs do too.
const OLD_PREFIX: &str = ".tmp";
const SUFFIX: &str = ".tmp";
/// Far longer than any save takes.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// Listing a folder of thousands of runs is not worth doing at every save.
static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// A new draft, locked for as long as this process has it. A process's first in each folder clears
/// away those that killed ones left there.
pub(super) fn begin(folder: &Path) -> io::Result<NamedTempFile> {
    if SWEPT.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.to_owned()) {
        sweep(folder);
    }
    // `make_in` gives the permissions of any new file, where `tempfile_in` gives private ones.
    let draft = tempfile::Builder::new()
        .prefix(PREFIX)
        .suffix(SUFFIX)
        .make_in(folder, |name| File::create_new(name))?;
    // A sweep may hold the lock for a moment. Where there are no locks, a draft's age tells instead.
    let _ = draft.as_file().lock();
    Ok(draft)
}

/// A draft that cannot be removed is no reason not to save.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_file && is_abandoned(&entry.path()).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(path: &Path) -> io::Result<bool> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_named = |prefix| name.starts_with(prefix) && name.ends_with(SUFFIX);
    if !is_named(PREFIX) && !is_named(OLD_PREFIX) {
        return Ok(false);
    }
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    let is_old = metadata.modified()?.elapsed().is_ok_and(|age| age > ABANDONED_AFTER);
    let is_begun = metadata.len() > 0;
    if is_named(OLD_PREFIX) {
        return Ok(is_old && is_begun && is_replay(&file));
    }
    Ok(match file.try_lock() {
        // An empty one may be about to be locked.
        Ok(()) => is_begun || is_old,
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(_)) => is_old,
    })
}

fn is_replay(file: impl Read) -> bool {
    Header::read(file) != Err(ReplayError::NotAReplay)
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn a_sweep_never_takes_the_draft_of_a_save_under_way() {
        let folder = tempfile::tempdir().unwrap();
        let save = |_| crate::disk::write(&folder.path().join("run.replay"), b"run");
        thread::scope(|scope| {
            let saver = scope.spawn(|| (0..1000).try_for_each(save));
            while !saver.is_finished() {
                sweep(folder.path());
            }
            saver.join().unwrap().unwrap();
        });
    }
}
