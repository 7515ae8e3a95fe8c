//! Unified diffs of a whole crate.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use diffy::patch_set::{FileOperation, ParseOptions, PatchKind, PatchSet};
use diffy::{DiffOptions, Patch, PatchFormatter};

use super::Files;
use crate::checkout::join;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Create,
    Change,
    Delete,
}

pub(crate) struct Change<'a> {
    pub path: String,
    pub action: Action,
    pub patch: Patch<'a, str>,
}

pub(crate) fn changes(patch: &str) -> Result<Vec<Change<'_>>> {
    if patch.is_empty() {
        return Ok(Vec::new());
    }
    let mut changes = Vec::new();
    for file in PatchSet::parse(patch, ParseOptions::unidiff()) {
        let file = file?;
        let (action, path) = match file.operation().strip_prefix(1) {
            FileOperation::Create(path) => (Action::Create, join("", &path)),
            FileOperation::Delete(path) => (Action::Delete, join("", &path)),
            FileOperation::Modify { original, modified } if original == modified => {
                (Action::Change, join("", &original))
            }
            _ => bail!("it renames a file; delete one and create the other"),
        };
        ensure!(!path.starts_with(".."), "{path} is outside the crate");
        let PatchKind::Text(patch) = file.into_patch() else { bail!("{path} is not text") };
        changes.push(Change { path, action, patch });
    }
    Ok(changes)
}

pub(super) fn apply(mut files: Files, patch: &str) -> Result<Files> {
    for Change { path, action, patch } in changes(patch)? {
        let old = files.remove(&path);
        ensure!(old.is_none() || action != Action::Create, "{path} is there already");
        ensure!(old.is_some() || action == Action::Create, "there is no {path}");
        let new = diffy::apply(&old.unwrap_or_default(), &patch)
            .with_context(|| format!("it does not fit {path}"))?;
        if action != Action::Delete {
            files.insert(path, new);
        }
    }
    Ok(files)
}

pub(super) fn between(old: &Files, new: &Files) -> String {
    let paths: BTreeSet<_> = old.keys().chain(new.keys()).collect();
    let of_file = |path: &String| {
        let [(old_name, old), (new_name, new)] = [("a", old), ("b", new)].map(|(side, files)| {
            files.get(path).map_or(("/dev/null".into(), ""), |it| (format!("{side}/{path}"), it))
        });
        let mut options = DiffOptions::new();
        options.set_original_filename(old_name).set_modified_filename(new_name);
        let formatter = PatchFormatter::new().suppress_blank_empty(false);
        formatter.fmt_patch(&options.create_patch(old, new)).to_string()
    };
    paths.into_iter().filter(|path| old.get(*path) != new.get(*path)).map(of_file).collect()
}
