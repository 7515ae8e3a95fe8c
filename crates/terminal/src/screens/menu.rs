//! Choosing a game, a mode and its options. `menu_page` draws it.

use pentacade_core::Seat;
use pentacade_front::{Card, Command, Front, Offer, OnlineCommand, Setting, Slot};
use ratatui::crossterm::event::KeyCode;

use super::{Destination, cycled, language_after, records};
use crate::input::{Key, MenuKey};

/// The game and mode are the mid-end's selection.
#[derive(Default)]
pub(crate) struct Menu {
    /// The place of the chosen option. While there is one, the arrows change options.
    pub(super) option: Option<usize>,
}

impl Menu {
    pub(crate) fn key(&mut self, key: Key, front: &mut Front) -> Option<Destination> {
        use MenuKey::{Back, Confirm, Down, Left, NewRun, Next, Options, Previous, Right, Up};
        if key.is_press() && key.code == KeyCode::Char('r') {
            self.option = None;
            return Some(Destination::Library);
        }
        if key.is_press() && key.code == KeyCode::Char('m') {
            self.option = None;
            front.apply(Command::Online(OnlineCommand::Open));
            return None;
        }
        if key.is_press() && key.code == KeyCode::Char('c') {
            self.option = None;
            records::open(front);
            return None;
        }
        let (key, card) = (key.in_menus()?, front.selection()?);
        let (offers, step) = (front.offers(card), key.step());
        let command = match (key, self.option) {
            (Up | Down, Some(option)) if !offers.is_empty() => {
                self.option = Some(cycled(0..offers.len(), &option, step));
                return None;
            }
            (Left | Right, Some(option)) => {
                let Slot::Mode(mode) = card.slot else { return None };
                let offer @ Offer { option, choices, .. } = offers.get(option)?;
                let choice = choices[offer.next_open(step)].name.clone();
                Command::Set(Setting::Option { game: card.game, mode, option, choice })
            }
            (Back, None) => return Some(Destination::Exit),
            (Options | Back, chosen) => {
                self.option = (chosen.is_none() && !offers.is_empty()).then_some(0);
                return None;
            }
            (Up | Down, _) => Command::Select(cycled(cards_beside(card, front), &card, step)),
            (Left | Right | Previous | Next, _) => {
                let firsts = front.catalog().entries().iter().map(Card::first_of);
                Command::Select(cycled(firsts, cards_beside(card, front).first()?, step))
            }
            (MenuKey::Language, _) => language_after(front.language()),
            (Confirm, None) if let Some(run) = front.saved(card) => {
                Command::Continue(run.id.clone())
            }
            // Options are for a new run, so that is what confirming one starts.
            (Confirm | NewRun, _) => Command::Start(Seat::Person),
        };
        self.option.take_if(|_| !matches!(command, Command::Set(_)));
        front.apply(command);
        None
    }
}

/// All the cards of `card`'s game.
pub(super) fn cards_beside(card: Card, front: &Front) -> Vec<Card> {
    front.catalog().find(card.game).map(Card::all_of).unwrap_or_default()
}
