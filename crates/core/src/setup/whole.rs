//! Everything that a mode, its options and a setup file say.

use toml::{Table, Value};

use super::Setup;
use crate::text::{from_table, is_about_a_number, spelled_as, to_table};
use crate::{
    Choice, Files, Game, InputError, Mode, NoFiles, Player, Seat, Seed, Session, TextFile,
    WholeHandling,
};

/// A [`Setup`] with its [added handling](Game::ADDED_HANDLING) and its [remarks](Game::remarks).
#[non_exhaustive]
pub struct WholeSetup<G: Game> {
    /// The mode that it was made from.
    pub mode: &'static str,
    /// What bests are kept by.
    pub rules: G::Rules,
    /// What the players start with.
    pub handling: WholeHandling<G>,
    /// What to tell whoever wrote it.
    pub remarks: Vec<InputError>,
}

impl<G: Game> WholeSetup<G> {
    /// Rules that have been checked already.
    pub fn new(mode: &'static str, rules: G::Rules, handling: WholeHandling<G>) -> Self {
        Self { mode, rules, handling, remarks: Vec::new() }
    }

    /// A mode and a player's `handling`, with options chosen on the mode's screen.
    pub fn with_choices<'a>(
        mode: &Mode<G>,
        handling: WholeHandling<G>,
        choices: impl IntoIterator<Item = &'a Choice>,
        files: &dyn Files,
    ) -> Result<Self, InputError> {
        let choices: Vec<_> = choices.into_iter().collect();
        let mut keys: Table = choices.iter().flat_map(|choice| choice.keys.clone()).collect();
        for (key, value) in choices.iter().flat_map(|choice| &choice.additions) {
            if let Value::Array(list) = keys.entry(key).or_insert(Value::Array(Vec::new())) {
                list.push(value.clone());
            }
        }
        Self::build(mode, handling, keys, files)
    }

    /// A mode and a player's `handling`, overridden by a setup file.
    pub fn with_file(
        mode: &Mode<G>,
        handling: WholeHandling<G>,
        file: &TextFile,
        files: &dyn Files,
    ) -> Result<Self, InputError> {
        let built = Self::build(mode, handling, file.parse_toml()?, files);
        let mut setup = built.map_err(|error| file.locate(error))?;
        setup.remarks = setup.remarks.into_iter().map(|remark| file.locate(remark)).collect();
        Ok(setup)
    }

    /// A mode's name and a player's `handling`, with whole rules written as a replay holds them.
    pub fn from_json(
        mode: &Mode<G>,
        handling: WholeHandling<G>,
        json: &str,
        files: &dyn Files,
    ) -> Result<Self, InputError> {
        let mut rules = serde_json::from_str(json).map_err(InputError::new)?;
        G::resolve(&mut rules, files)?;
        G::start(&rules, Seed::default())?;
        Ok(Self::new(mode.name, rules, handling))
    }

    /// The named mode, overridden by the keys in `toml`. For tests and examples.
    pub fn parse(mode: &str, toml: &str) -> Result<Self, InputError> {
        let file = TextFile::new("setup", toml)?;
        Self::with_file(&Mode::find(Some(mode))?, WholeHandling::default(), &file, &NoFiles)
    }

    /// A run at tick 0. `choose` is given each seat of the rules, and says who takes it.
    pub fn start(
        &self,
        seed: Seed,
        choose: impl Fn(Player, Seat) -> Seat,
    ) -> Result<Session<G>, InputError> {
        let (rules, handling) = (self.rules.clone(), self.handling.base.clone());
        let plain = Setup { mode: self.mode, rules, handling };
        Session::with_handling(&plain, &self.handling, seed, choose)
    }

    /// Refuses to lose a key without a word.
    pub(super) fn into_plain(self) -> Result<Setup<G>, InputError> {
        match to_table(&self.handling.added)?.keys().next() {
            Some(key) => {
                Err(InputError::at_key(key, "is handling that this program does not take"))
            }
            None => Ok(Setup { mode: self.mode, rules: self.rules, handling: self.handling.base }),
        }
    }

    fn build(
        mode: &Mode<G>,
        handling: WholeHandling<G>,
        keys: Table,
        files: &dyn Files,
    ) -> Result<Self, InputError> {
        let known: Vec<_> = G::SETUP_KEYS.iter().map(|known| known.name).collect();
        let keys = spelled_as(&known, keys)?;
        if let Some(unknown) = keys.keys().find(|key| !known.contains(&key.as_str())) {
            let known = known.join(", ");
            let cause = format!("unknown key; {}'s keys are {known}", G::NAME);
            return Err(InputError::at_key(unknown, cause));
        }
        let written: Vec<_> = keys.keys().cloned().collect();
        Self::build_from_known(mode, handling, keys, files)
            .map_err(|error| with_help::<G>(blame_written_key(error, &written)))
    }

    fn build_from_known(
        mode: &Mode<G>,
        handling: WholeHandling<G>,
        keys: Table,
        files: &dyn Files,
    ) -> Result<Self, InputError> {
        let (mut rules, of_handling) = (to_table(&mode.rules)?, handling.to_table()?);
        let (handling_keys, rules_keys): (Table, Table) =
            keys.into_iter().partition(|(key, _)| of_handling.contains_key(key));
        rules.extend(rules_keys);
        let (mut rules, handling) = (from_table(rules)?, handling.overridden(handling_keys)?);
        let remarks = G::remarks(&rules);
        G::resolve(&mut rules, files)?;
        G::start(&rules, Seed::default())?;
        Ok(Self { mode: mode.name, rules, handling, remarks })
    }
}

/// Of two keys that clash one may be the mode's. If the cause names one that was written, that is
/// the one to blame.
fn blame_written_key(error: InputError, written: &[String]) -> InputError {
    let blamed = error.key.as_deref().and_then(|path| path.split(['.', '[']).next());
    if blamed.is_none_or(|blamed| written.iter().any(|key| key == blamed)) {
        return error;
    }
    match written.iter().find(|key| error.cause.contains(&format!("`{key}`"))) {
        Some(key) => error.or_at_key(key),
        None => error,
    }
}

/// A number that cannot be read never meets the game's check of its range. Its key's help has that.
fn with_help<G: Game>(mut error: InputError) -> InputError {
    let key = G::SETUP_KEYS.iter().find(|key| Some(key.name) == error.key.as_deref());
    if let Some(key) = key.filter(|_| error.file.is_none() && is_about_a_number(&error)) {
        error.cause += &format!(" ({})", key.help);
    }
    error
}
