//! Released items whose work `pentacade-catalog` does.

#![expect(deprecated)]

use pentacade_catalog::{ModeInfo, Overrides};
use pentacade_core::{Choice, Files, Game, InputError, ModeOption, Setup, TextFile};

/// What a mode screen needs of a mode, without its game's types.
#[deprecated = "use `pentacade_catalog::ModeInfo`"]
#[non_exhaustive]
pub struct ModeCard {
    /// The mode's name.
    pub name: &'static str,
    /// Each with the place of its default choice.
    pub options: Vec<(ModeOption, usize)>,
}

impl ModeCard {
    /// One for each of a game's modes.
    pub fn all<G: Game>() -> Vec<Self> {
        let card = |mode: ModeInfo| Self { name: mode.name, options: mode.options };
        ModeInfo::all::<G>().into_iter().map(card).collect()
    }
}

/// How a run's rules differ from its mode's.
#[deprecated = "use `pentacade_catalog::Overrides`"]
#[derive(Clone, Copy)]
pub enum Changes<'a> {
    /// The options chosen on the mode's screen.
    Choices(&'a [Choice]),
    /// A setup file.
    File(&'a TextFile),
}

impl Changes<'_> {
    /// The named mode, or the default one, with these changes and a player's `handling`.
    pub fn setup<G: Game>(
        self,
        mode: Option<&str>,
        handling: G::Handling,
        files: &dyn Files,
    ) -> Result<Setup<G>, InputError> {
        match self {
            Self::Choices(choices) => Overrides::Choices(choices),
            Self::File(file) => Overrides::File(file),
        }
        .setup(mode, handling, files)
    }
}
