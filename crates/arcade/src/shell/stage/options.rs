//! How a view reads and changes the options of its modes.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use pentacade_core::Choice;
use pentacade_front::{Card, Command, Offer, Setting, Slot};

use super::mid_end::{Ask, MidEnd};
use super::view::Switch;
use crate::shell::step::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Pick>().add_message::<StartWith>().add_message::<Flip>();
    app.add_systems(Update, (pass_on, flip).after(Step::Respond).before(Step::Tick));
}

/// Reads the options of the games' modes.
#[derive(SystemParam)]
pub struct Options<'w> {
    mid_end: Res<'w, MidEnd>,
}

impl Options<'_> {
    /// What the option of this name offers in a game's mode.
    pub fn find(&self, game: &str, mode: &str, option: &str) -> Option<Offer> {
        let cards = Card::all_of(self.mid_end.catalog().find(game).ok()?);
        let card =
            cards.into_iter().find(|card| matches!(card.slot, Slot::Mode(own) if own == mode))?;
        self.mid_end.offers(card).into_iter().find(|offer| offer.option == option)
    }
}

/// Makes a choice for an option of a game's mode.
#[derive(Message, Clone, Debug)]
pub struct Pick {
    /// The game.
    pub game: &'static str,
    /// The mode.
    pub mode: &'static str,
    /// The option.
    pub option: &'static str,
    /// The name of the choice.
    pub choice: String,
}

/// Starts the mode being played again, with these setup keys besides its options. If they are
/// wrong, a notice says why and the run goes on.
#[derive(Message, Clone, Debug)]
pub struct StartWith(pub Choice);

/// Turns one of a game's switches on or off, as its row in the settings does.
#[derive(Message, Clone, Copy, Debug)]
pub struct Flip(pub Switch);

fn flip(mut flips: MessageReader<Flip>, mid_end: Res<MidEnd>, mut asks: MessageWriter<Ask>) {
    for &Flip(Switch(name)) in flips.read() {
        asks.write(Ask(Command::Set(Setting::Look(name, !mid_end.settings().is_on(name)))));
    }
}

fn pass_on(
    (mut picks, mut starts): (MessageReader<Pick>, MessageReader<StartWith>),
    mut asks: MessageWriter<Ask>,
) {
    for Pick { game, mode, option, choice } in picks.read().cloned() {
        asks.write(Ask(Command::Set(Setting::Option { game, mode, option, choice })));
    }
    asks.write_batch(starts.read().map(|StartWith(keys)| Ask(Command::StartWith(keys.clone()))));
}
