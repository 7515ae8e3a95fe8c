//! What fills a seat.

use crate::{Bot, Control, Game, Tick};

/// Something that plays a seat tick by tick, such as a bot or a script. Give it to
/// [`Session::fill_seat`](crate::Session::fill_seat).
///
/// What cannot answer when asked needs no source: a device calls
/// [`Session::queue`](crate::Session::queue), and a socket
/// [`Session::queue_at`](crate::Session::queue_at).
pub trait Source<G: Game>: Send + Sync {
    /// Adds what it does in `tick`, which `game` is about to play, to `controls`. They are thinned
    /// as a device's are. It is asked once for each tick: after a rollback, its answers stand.
    fn act(&mut self, tick: Tick, game: &G, controls: &mut Vec<Control<G::Action>>);
}

/// A game's own bot in a seat.
pub(crate) struct SeatedBot<G: Game>(pub(crate) G::Bot);

impl<G: Game> Source<G> for SeatedBot<G> {
    fn act(&mut self, _: Tick, game: &G, controls: &mut Vec<Control<G::Action>>) {
        self.0.act(game, controls);
    }
}
