//! How a view declares its keys. They come in labelled rows, so every key that works is shown.

use std::marker::PhantomData;
use std::time::Duration;

use pentacade_core::{Action, Player};
use ratatui::crossterm::event::KeyCode;

/// One player's keys, the most needed first: a narrow terminal has no room to show them all.
pub struct Controls<A>(Vec<Row>, PhantomData<A>);

/// How long a key counts as down, in a terminal that does not say when it comes up.
#[derive(Clone, Copy, Debug)]
pub struct Hold {
    /// After a press.
    pub first: Duration,
    /// After each of the system's repeats, which are presses that come sooner than this.
    pub repeat: Duration,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Purpose {
    Button(Button),
    Hint,
}

/// An action of the rules, by its number.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Button {
    pub(crate) action: u8,
    /// For a direction: how it is held, and its opposite.
    pub(crate) steers: Option<(Hold, u8)>,
    /// Whether, where there are no releases, one press puts it down and the next lets it up.
    pub(crate) latches: bool,
}

struct Row {
    label: &'static str,
    bindings: Vec<(Purpose, Vec<KeyCode>)>,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<A: Action> Controls<A> {
    /// Adds actions that are tapped where there are no releases. `label` is a message's name.
    #[must_use]
    pub fn taps(self, label: &'static str, actions: &[(A, &[KeyCode])]) -> Self {
        self.row(label, actions, |_| None)
    }

    /// Adds directions, which are held for a time where there are no releases. They go once round
    /// the compass, so that each is half the list away from its opposite.
    #[must_use]
    pub fn steering(self, label: &'static str, hold: Hold, actions: &[(A, &[KeyCode])]) -> Self {
        self.row(label, actions, |place| {
            let (opposite, _) = actions[(place + actions.len() / 2) % actions.len()];
            Some((hold, opposite.number()))
        })
    }

    /// Adds keys that hold an action down. Where there are no releases, it stays down until any of
    /// its keys is pressed again.
    #[must_use]
    pub fn latch(mut self, label: &'static str, action: A, keys: &[KeyCode]) -> Self {
        let button = Button { action: action.number(), steers: None, latches: true };
        self.0.push(Row { label, bindings: vec![(Purpose::Button(button), keys.to_vec())] });
        self
    }

    /// Adds H, which switches [`Seen::wants_hint`](crate::kit::Seen::wants_hint).
    #[must_use]
    pub fn hint(mut self, label: &'static str) -> Self {
        self.0.push(Row { label, bindings: vec![(Purpose::Hint, vec![KeyCode::Char('h')])] });
        self
    }

    /// The same keys, called what those of another seat are.
    pub(crate) fn labelled_like(mut self, other: &Self) -> Self {
        if self.0.len() == other.0.len() {
            self.0.iter_mut().zip(&other.0).for_each(|(row, other)| row.label = other.label);
        }
        self
    }

    fn row(
        mut self,
        label: &'static str,
        actions: &[(A, &[KeyCode])],
        steers: impl Fn(usize) -> Option<(Hold, u8)>,
    ) -> Self {
        let bind = |(place, (action, keys)): (usize, &(A, &[KeyCode]))| {
            let button = Button { action: action.number(), steers: steers(place), latches: false };
            (Purpose::Button(button), keys.to_vec())
        };
        self.0.push(Row { label, bindings: actions.iter().enumerate().map(bind).collect() });
        self
    }
}

/// The keys of everyone at the keyboard.
pub(crate) struct Scheme(Vec<(Player, Vec<Row>)>, Option<Hint>);

/// The keys to show for something, and the name of its message.
pub(crate) type Hint = (Vec<KeyCode>, &'static str);

impl Scheme {
    /// The first player has the most keys, and gives way.
    pub(crate) fn of<A>(people: impl Iterator<Item = (Player, Controls<A>)>) -> Self {
        let mut scheme = Self(Vec::new(), None);
        for (player, Controls(rows, _)) in people {
            let taken = |key: &KeyCode| purpose(&rows, *key).is_some();
            for row in scheme.0.iter_mut().flat_map(|(_, earlier)| earlier) {
                row.bindings.iter_mut().for_each(|(_, keys)| keys.retain(|key| !taken(key)));
            }
            scheme.0.push((player, rows));
        }
        scheme
    }

    /// Ends the first person's hints with a key that is not for the game.
    pub(crate) fn showing(self, hint: Option<Hint>) -> Self {
        Self(self.0, hint)
    }

    pub(crate) fn route(&self, key: KeyCode) -> Option<(Player, Purpose)> {
        self.0.iter().find_map(|(player, rows)| Some((*player, purpose(rows, key)?)))
    }

    /// Each person's rows, with the first key of each action.
    pub(crate) fn hints(&self) -> Vec<Vec<Hint>> {
        let hint = |row: &Row| {
            (row.bindings.iter().filter_map(|(_, keys)| keys.first().copied()).collect(), row.label)
        };
        let mut last = self.1.clone();
        self.0.iter().map(|(_, rows)| rows.iter().map(hint).chain(last.take()).collect()).collect()
    }
}

fn purpose(rows: &[Row], key: KeyCode) -> Option<Purpose> {
    let mut bindings = rows.iter().flat_map(|row| &row.bindings);
    bindings.find(|(_, keys)| keys.contains(&key)).map(|(purpose, _)| *purpose)
}
