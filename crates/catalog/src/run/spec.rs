//! What a run is started from.

use pentacade_core::{
    Choice, Files, Game, InputError, Mode, ModeOption, NoFiles, Seat, Seed, Setup, TextFile,
    WholeHandling, WholeSetup,
};

/// A mode, without its game's types.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ModeInfo {
    /// Its name.
    pub name: &'static str,
    /// Each with the place of its default choice.
    pub options: Vec<(ModeOption, usize)>,
}

impl ModeInfo {
    /// One for each of a game's modes.
    pub fn all<G: Game>() -> Vec<Self> {
        let describe = |mode: Mode<G>| {
            let with_default =
                |option: &ModeOption| (option.clone(), mode.default_choice(option).unwrap_or(0));
            Self { name: mode.name, options: mode.options.iter().map(with_default).collect() }
        };
        G::modes().into_iter().map(describe).collect()
    }
}

/// How a run's rules differ from its mode's.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Overrides<'a> {
    /// The options chosen on the mode's screen.
    Choices(&'a [Choice]),
    /// A setup file.
    File(&'a TextFile),
    /// Whole rules, as [`Entry::resolve`](crate::Entry::resolve) gives them.
    Resolved(&'a str),
}

impl Overrides<'_> {
    /// The named mode, or the default one, with these overrides and a player's `handling`.
    pub fn setup<G: Game>(
        self,
        mode: Option<&str>,
        handling: G::Handling,
        files: &dyn Files,
    ) -> Result<Setup<G>, InputError> {
        let mode = Mode::find(mode)?;
        match self {
            Self::Choices(choices) => {
                Ok(Setup { handling, ..Setup::with_choices(&mode, choices, files)? })
            }
            Self::File(file) => Setup::with_file(&mode, handling, file, files),
            Self::Resolved(json) => {
                let whole = WholeSetup::from_json(&mode, WholeHandling::default(), json, files)?;
                Ok(Setup { mode: whole.mode, rules: whole.rules, handling })
            }
        }
    }

    pub(crate) fn whole_setup<G: Game>(
        self,
        mode: Option<&str>,
        handling: WholeHandling<G>,
        files: &dyn Files,
    ) -> Result<WholeSetup<G>, InputError> {
        let mode = Mode::find(mode)?;
        match self {
            Self::Choices(choices) => WholeSetup::with_choices(&mode, handling, choices, files),
            Self::File(file) => WholeSetup::with_file(&mode, handling, file, files),
            Self::Resolved(json) => WholeSetup::from_json(&mode, handling, json, files),
        }
    }
}

/// A run to start.
#[non_exhaustive]
pub struct RunSpec<'a> {
    /// The mode, if not the default one.
    pub mode: Option<&'a str>,
    /// What differs from the mode.
    pub overrides: Overrides<'a>,
    /// Where the files that those name are.
    pub files: &'a dyn Files,
    /// The keys that override the game's default handling.
    pub handling: toml::Table,
    /// The seed.
    pub seed: Seed,
    /// Who takes the seats that the rules give to people.
    pub people: Seat,
}

impl RunSpec<'_> {
    /// The default mode as it comes.
    pub fn new(seed: Seed, people: Seat) -> Self {
        let (overrides, handling) = (Overrides::Choices(&[]), toml::Table::new());
        Self { mode: None, overrides, files: &NoFiles, handling, seed, people }
    }
}
