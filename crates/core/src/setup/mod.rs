//! From a mode, through options and a setup file, to the rules of a run.

mod id;
mod whole;

use serde::Serialize;

pub(crate) use self::id::RulesIds;
pub use self::whole::WholeSetup;
use crate::{Choice, Digest, Files, Game, InputError, Mode, NoFiles, TextFile, WholeHandling};

/// A key that a setup file may set.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct SetupKey {
    /// The key.
    pub name: &'static str,
    /// One line on what it does and what it takes.
    pub help: &'static str,
}

impl SetupKey {
    /// A key and its line of help.
    pub const fn new(name: &'static str, help: &'static str) -> Self {
        Self { name, help }
    }
}

/// Checked rules that name no outside file, and the handling that players start with. A
/// [`WholeSetup`] has the game's added handling too.
pub struct Setup<G: Game> {
    /// The mode that it was made from.
    pub mode: &'static str,
    /// What bests are kept by.
    pub rules: G::Rules,
    /// What each player may choose freely.
    pub handling: G::Handling,
}

impl<G: Game> Clone for Setup<G> {
    fn clone(&self) -> Self {
        Self { mode: self.mode, rules: self.rules.clone(), handling: self.handling.clone() }
    }
}

impl<G: Game> Setup<G> {
    /// A mode with options chosen on its screen.
    pub fn with_choices<'a>(
        mode: &Mode<G>,
        choices: impl IntoIterator<Item = &'a Choice>,
        files: &dyn Files,
    ) -> Result<Self, InputError> {
        WholeSetup::with_choices(mode, WholeHandling::default(), choices, files)?.into_plain()
    }

    /// A mode as it comes.
    pub fn of(mode: &Mode<G>) -> Result<Self, InputError> {
        Self::with_choices(mode, [], &NoFiles)
    }

    /// A mode and a player's `handling`, overridden by a setup file.
    pub fn with_file(
        mode: &Mode<G>,
        handling: G::Handling,
        file: &TextFile,
        files: &dyn Files,
    ) -> Result<Self, InputError> {
        let whole = WholeSetup::with_file(mode, WholeHandling::of(handling), file, files)?;
        whole.into_plain().map_err(|error| file.locate(error))
    }

    /// The named mode, overridden by the keys in `toml`. For tests and examples.
    pub fn parse(mode: &str, toml: &str) -> Result<Self, InputError> {
        let file = TextFile::new("setup", toml)?;
        Self::with_file(&Mode::find(Some(mode))?, G::Handling::default(), &file, &NoFiles)
    }

    /// What tells these rules from others when bests are compared. Built-in rules keep it in any
    /// wording; for a player's own, see [`Header::shares_rules_with`](crate::Header::shares_rules_with).
    pub fn rules_id(&self) -> Digest {
        RulesIds::of::<G>(&self.rules).main
    }
}
