//! A version of a lesson as a crate to run and edit, and the way back to patches.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};

use super::{Files, Lesson, Version, patch};
use crate::Checkout;

pub fn write(lesson: &Lesson, version: &Version, folder: &Path) -> Result<()> {
    ensure!(!folder.exists(), "{} is there already; name a new folder", folder.display());
    write_files(&lesson.files(version)?, &Checkout::at(folder))
}

pub(super) fn write_files(files: &Files, folder: &Checkout) -> Result<()> {
    files.iter().try_for_each(|(path, text)| folder.write(path, text))
}

/// Makes `edited` what is in `folder`, and carries the change into all that is made from it.
/// Gives the files that were left as they were, since they change the same lines.
pub fn save(lesson: &Lesson, edited: &Version, folder: &Path) -> Result<Vec<String>> {
    let mut changed = vec![(edited.clone(), read_files(&Checkout::at(folder))?)];
    let mut patches = vec![(edited.clone(), lesson.files_before(edited)?)];
    let mut left = Vec::new();
    for version in lesson.versions() {
        let base = lesson.base(&version)?;
        let Some((_, new_base)) = changed.iter().find(|(it, _)| Some(it) == base.as_ref()) else {
            continue;
        };
        let (old_base, mut files) = (lesson.files_before(&version)?, lesson.files(&version)?);
        let clashes = carry(&old_base, new_base, &mut files);
        left.extend(clashes.iter().map(|path| format!("{path} of {version}")));
        patches.push((version.clone(), new_base.clone()));
        changed.push((version, files));
    }
    for ((version, before), (_, after)) in patches.iter().zip(&changed) {
        lesson.checkout.write(&lesson.patch_path(version)?, patch::between(before, after))?;
    }
    Ok(left)
}

fn read_files(folder: &Checkout) -> Result<Files> {
    folder.read("Cargo.toml")?;
    let mut paths = folder.files_under("");
    paths.retain(|path| path != "Cargo.lock" && !path.starts_with('.'));
    paths.iter().map(|path| Ok((path.clone(), folder.read(path)?))).collect()
}

/// Makes in `files` the change from `old` to `new`, and gives the paths where it cannot.
fn carry(old: &Files, new: &Files, files: &mut Files) -> Vec<String> {
    let paths: BTreeSet<_> = old.keys().chain(new.keys()).collect();
    let mut clashes = Vec::new();
    for path in paths.into_iter().filter(|path| old.get(*path) != new.get(*path)) {
        let [old, new, own] = [old, new, files].map(|it| it.get(path).map_or("", String::as_str));
        match diffy::merge(old, new, own) {
            Ok(merged) if merged.is_empty() => drop(files.remove(path)),
            Ok(merged) => drop(files.insert(path.clone(), merged)),
            Err(_) => clashes.push(path.clone()),
        }
    }
    clashes
}
