//! The screens, none of which names a game. Each turns keys into the mid-end's commands, and its
//! state into a picture.

pub(crate) mod bars;
pub(crate) mod bout;
mod breakdown;
mod buttons;
pub(crate) mod course;
mod dialogs;
pub(crate) mod library;
mod library_page;
pub(crate) mod menu;
mod menu_page;
pub(crate) mod notices;
pub(crate) mod online;
pub(crate) mod pictures;
pub(crate) mod play;
pub(crate) mod prompt;
pub(crate) mod records;
mod review;
mod trial;
pub(crate) mod viewer;

use pentacade_front::{Command, Language, Setting};

/// Where a key leads, among the places that the mid-end knows nothing of.
pub(crate) enum Destination {
    Menu,
    Library,
    /// The annex behind the door that has this key.
    Annex(char),
    Exit,
}

/// The one that is `steps` on from `current` in a list that goes round.
pub(crate) fn cycled<T: PartialEq>(
    list: impl IntoIterator<Item = T>,
    current: &T,
    steps: isize,
) -> T {
    let mut list: Vec<T> = list.into_iter().collect();
    let place = list.iter().position(|item| item == current).unwrap_or(0) as isize;
    list.swap_remove((place + steps).rem_euclid(list.len() as isize) as usize)
}

fn language_after(current: Language) -> Command {
    Command::Set(Setting::Language(Some(cycled(Language::ALL.iter().copied(), &current, 1))))
}
