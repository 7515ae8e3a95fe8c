//! From a mode, through options and a setup file, to the rules of a run.

mod id;

use serde::Serialize;

pub(crate) use self::id::RulesIds;
use crate::text::from_table;
use crate::{Choice, Digest, Files, Game, InputError, Mode, NoFiles, Seed, TextFile};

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

/// Checked rules that name no outside file, and the handling that players start with.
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
        let keys = choices.into_iter().flat_map(|choice| choice.keys.clone()).collect();
        Self::build(mode, G::Handling::default(), keys, files)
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
        Self::build(mode, handling, file.parse_toml()?, files).map_err(|error| file.locate(error))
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

    fn build(
        mode: &Mode<G>,
        handling: G::Handling,
        keys: toml::Table,
        files: &dyn Files,
    ) -> Result<Self, InputError> {
        let (mut rules, mut handling) = (to_table(&mode.rules)?, to_table(&handling)?);
        for (key, value) in keys {
            if !G::SETUP_KEYS.iter().any(|known| known.name == key) {
                let known: Vec<_> = G::SETUP_KEYS.iter().map(|known| known.name).collect();
                let cause = format!("unknown key; {}'s keys are {}", G::NAME, known.join(", "));
                return Err(InputError::at_key(key, cause));
            }
            let part = if handling.contains_key(&key) { &mut handling } else { &mut rules };
            part.insert(key, value);
        }
        let (mut rules, handling) = (from_table(rules)?, from_table(handling)?);
        G::check_handling(&handling)?;
        G::resolve(&mut rules, files)?;
        G::start(&rules, Seed::default())?;
        Ok(Self { mode: mode.name, rules, handling })
    }
}

/// The game's default handling, overridden by `keys` from a player's settings.
pub fn read_handling<G: Game>(keys: &toml::Table) -> Result<G::Handling, InputError> {
    let mut whole = to_table(&G::Handling::default())?;
    for (key, value) in keys {
        if whole.insert(key.clone(), value.clone()).is_none() {
            return Err(InputError::at_key(key, format!("{} has no such handling", G::NAME)));
        }
    }
    let handling = from_table(whole)?;
    G::check_handling(&handling).map(|()| handling)
}

fn to_table(value: &impl Serialize) -> Result<toml::Table, InputError> {
    toml::Table::try_from(value).map_err(InputError::new)
}
