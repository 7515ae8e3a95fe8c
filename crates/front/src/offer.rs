//! What each option of a mode offers, the player's own files included, and what is chosen.

use std::path::{Path, PathBuf};

use pentacade_core::{Choice, ModeOption, printable};
use pentacade_store::{Store, is_file};

use crate::{Feat, Words};

/// What an option offers. A file's choice is named by its path.
#[non_exhaustive]
pub struct Offer {
    /// The option's name.
    pub option: &'static str,
    /// The built-in choices, then the player's files.
    pub choices: Vec<Choice>,
    /// How many of them are built in.
    pub built_in: usize,
    /// The place of the chosen one.
    pub chosen: usize,
    /// The place of the one that its mode comes with.
    default: usize,
    /// The places of those whose feats are still to be earned.
    locked: Vec<usize>,
}

impl Offer {
    /// `saved` names the choice in the settings, which like those `dropped` may be a file from
    /// anywhere.
    pub fn new(
        (option, default): &(ModeOption, usize),
        saved: Option<&str>,
        store: &Store,
        dropped: &[PathBuf],
    ) -> Self {
        let mut choices = option.choices.clone();
        if let Some(kind) = option.files {
            let is_of_kind = |path: &&Path| has_extension(path, kind.extension) && is_file(path);
            let elsewhere = dropped.iter().map(PathBuf::as_path).chain(saved.map(Path::new));
            let own = store.content(kind);
            for path in own.iter().map(PathBuf::as_path).chain(elsewhere.filter(is_of_kind)) {
                let path = path.to_string_lossy();
                if choices.iter().all(|choice| choice.name != path) {
                    choices.push(Choice::new(path.clone()).set(option.name, path));
                }
            }
        }
        let chosen = choices.iter().position(|choice| Some(choice.name.as_str()) == saved);
        let (built_in, chosen) = (option.choices.len(), chosen.unwrap_or(*default));
        Self {
            option: option.name,
            choices,
            built_in,
            chosen,
            default: *default,
            locked: Vec::new(),
        }
    }

    /// Locks the choices whose feats are not earned. A saved one gives way to the mode's own.
    pub(crate) fn with_locks(mut self, is_earned: impl Fn(&str) -> bool) -> Self {
        let is_locked =
            |&place: &usize| self.choices[place].feat().is_some_and(|it| !is_earned(it));
        self.locked = (0..self.choices.len()).filter(is_locked).collect();
        if self.is_locked(self.chosen) {
            self.chosen = self.default;
        }
        self
    }

    /// Whether the choice at `place` cannot be made until a feat is earned.
    pub fn is_locked(&self, place: usize) -> bool {
        self.locked.contains(&place)
    }

    /// How to unlock the choice at `place`, if it is locked.
    pub fn lock(&self, place: usize, game: &str, words: &Words) -> Option<String> {
        let feat = self.choices.get(place)?.feat().filter(|_| self.is_locked(place))?;
        Some(Feat::new(game, feat).as_lock(words))
    }

    /// The place of the next open choice after the chosen one, or before it for a `step` of -1, going
    /// round. If all others are locked it is the very next, so that choosing it says what unlocks it.
    pub fn next_open(&self, step: isize) -> usize {
        let count = self.choices.len().max(1) as isize;
        let at = |steps: isize| (self.chosen as isize + step * steps).rem_euclid(count) as usize;
        (1..count).map(at).find(|&place| !self.is_locked(place)).unwrap_or(at(1))
    }

    /// Whether the chosen one is not what its mode comes with.
    pub fn is_changed(&self) -> bool {
        self.chosen != self.default
    }

    /// The chosen one.
    pub fn choice(&self) -> Option<&Choice> {
        self.choices.get(self.chosen)
    }

    /// What each choice is called on screen.
    pub fn labels(&self, game: &str, words: &Words) -> Vec<String> {
        let label = |(index, Choice { name, .. }): (usize, &Choice)| match index < self.built_in {
            true => words.get_or(&format!("{game}-option-{}-{name}", self.option), name),
            false => printable(&Path::new(name).file_stem().unwrap_or_default().to_string_lossy()),
        };
        self.choices.iter().enumerate().map(label).collect()
    }
}

/// Whether a file's name ends in a dot and `extension`, in any case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
