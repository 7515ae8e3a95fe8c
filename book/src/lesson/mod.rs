//! A lesson: patches that lead from an empty folder to a finished program, with mistakes and
//! solutions that branch from them.

mod bevy;
mod cargo;
mod check;
mod edit;
pub(crate) mod patch;
mod trial;

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

pub use self::bevy::Libraries;
pub use self::check::check;
pub use self::edit::{save, write};
use crate::Checkout;

/// A reader's crate: each file's text by its path.
pub(crate) type Files = BTreeMap<String, String>;

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Engine {
    Bevy,
    None,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Failure {
    Build,
    Run,
    Test,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mistake {
    step: usize,
    pub fails: Failure,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    engine: Engine,
    finished: BTreeMap<String, String>,
    #[serde(default)]
    mistakes: BTreeMap<String, Mistake>,
}

/// One state of the reader's crate, and the patch that leads to it.
#[derive(Clone, Debug, PartialEq)]
pub enum Version {
    /// From 1.
    Step(usize),
    Mistake(String),
    Solution(String),
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(number) => write!(f, "steps/{number}"),
            Self::Mistake(name) => write!(f, "mistakes/{name}"),
            Self::Solution(name) => write!(f, "exercises/{name}"),
        }
    }
}

pub struct Lesson<'a> {
    checkout: &'a Checkout,
    pub name: String,
    manifest: Manifest,
    /// Their files' names, without `.diff`.
    steps: Vec<String>,
}

impl<'a> Lesson<'a> {
    pub fn names(checkout: &Checkout) -> Vec<String> {
        let mut names = checkout.names_in("examples");
        names.retain(|name| checkout.has(&format!("examples/{name}/lesson.toml")));
        names
    }

    pub fn open(checkout: &'a Checkout, name: &str) -> Result<Self> {
        let names = Self::names(checkout);
        ensure!(names.iter().any(|it| it == name), "no lesson is named {name}: {names:?}");
        let path = format!("examples/{name}/lesson.toml");
        let manifest = toml::from_str(&checkout.read(&path)?).context(path)?;
        let mut lesson = Self { checkout, name: name.to_owned(), manifest, steps: Vec::new() };
        lesson.steps = lesson.patches_in("steps");
        lesson.steps.sort_by_key(|step| step.split('-').next()?.parse::<usize>().ok());
        ensure!(!lesson.steps.is_empty(), "examples/{name}/steps has no patch");
        for (number, step) in (1..).zip(&lesson.steps) {
            let is_in_place = step.starts_with(&format!("{number}-"));
            ensure!(is_in_place, "examples/{name}/steps has {step}.diff where {number} should be");
        }
        Ok(lesson)
    }

    pub(crate) fn engine(&self) -> Engine {
        self.manifest.engine
    }

    pub(crate) fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// Each comes after the one that it is made from.
    pub(crate) fn versions(&self) -> Vec<Version> {
        let steps = (1..=self.steps.len()).map(Version::Step);
        let mistakes = self.patches_in("mistakes").into_iter().map(Version::Mistake);
        let solutions = self.patches_in("exercises").into_iter().map(Version::Solution);
        steps.chain(mistakes).chain(solutions).collect()
    }

    /// The one named as `steps/3`, `mistakes/NAME` or `exercises/NAME`.
    pub fn version(&self, name: &str) -> Result<Version> {
        let names: Vec<_> = self.versions().iter().map(Version::to_string).collect();
        let found = self.versions().into_iter().find(|version| version.to_string() == name);
        found.with_context(|| format!("{} has no {name}, only {}", self.name, names.join(", ")))
    }

    pub(crate) fn mistake(&self, name: &str) -> Result<&Mistake> {
        self.manifest.mistakes.get(name).with_context(|| format!("lesson.toml has no {name}"))
    }

    /// What a mistake is recorded to print.
    pub(crate) fn message(&self, name: &str) -> Result<String> {
        self.checkout.read(&format!("examples/{}/mistakes/{name}.txt", self.name))
    }

    pub(crate) fn patch(&self, version: &Version) -> Result<String> {
        self.checkout.read(&self.patch_path(version)?)
    }

    pub(crate) fn files(&self, version: &Version) -> Result<Files> {
        let path = self.patch_path(version)?;
        patch::apply(self.files_before(version)?, &self.patch(version)?).context(path)
    }

    fn files_before(&self, version: &Version) -> Result<Files> {
        self.base(version)?.map_or(Ok(Files::new()), |base| self.files(&base))
    }

    fn base(&self, version: &Version) -> Result<Option<Version>> {
        let step = match version {
            Version::Step(number) => number - 1,
            Version::Mistake(name) => self.mistake(name)?.step,
            Version::Solution(_) => self.steps.len(),
        };
        Ok((step > 0).then_some(Version::Step(step)))
    }

    fn patch_path(&self, version: &Version) -> Result<String> {
        let stem = match version {
            Version::Step(number) => {
                let step = self.steps.get(number.wrapping_sub(1));
                format!("steps/{}", step.with_context(|| format!("there is no step {number}"))?)
            }
            _ => version.to_string(),
        };
        Ok(format!("examples/{}/{stem}.diff", self.name))
    }

    fn patches_in(&self, folder: &str) -> Vec<String> {
        let names = self.checkout.names_in(&format!("examples/{}/{folder}", self.name));
        names.iter().filter_map(|name| Some(name.strip_suffix(".diff")?.to_owned())).collect()
    }
}
