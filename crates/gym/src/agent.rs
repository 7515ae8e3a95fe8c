//! What each game must say for an agent to play it.

use pentacade_core::{Bot, Control, Game, Input, InputError, Player};

use crate::layout::Frame;
use crate::{Actions, Layout};

/// How many times a bot is asked for its next key before it is taken to be waiting.
const MOST_PONDERING: usize = 400;

/// One seat's hands and eyes.
pub(crate) trait Agent: Clone + Send + Sync + 'static {
    type Game: Game<Bot: Clone>;

    /// It is refused if `game` cannot be played by such actions.
    fn new(game: &Self::Game, player: Player, actions: Actions) -> Result<Self, InputError>;

    fn layout(&self, game: &Self::Game) -> Layout;

    /// The fewest ticks in a step, unless the user says otherwise.
    fn usual_ticks(&self) -> u32;

    /// Whether it has something to decide. A step goes on until some agent has.
    fn is_ready(&self, game: &Self::Game) -> bool;

    /// Whether it has lost, though the rules would let a person play on.
    fn is_stuck(&self, _game: &Self::Game) -> bool {
        false
    }

    /// Writes its fields, in the layout's order. It comes before every `act` and `advise`.
    fn observe(&mut self, game: &Self::Game, frame: &mut Frame);

    /// Gives the controls of a step's first tick.
    fn act(&mut self, game: &Self::Game, action: usize, keys: &mut Keys<Self::Game>) -> Then;

    /// Sees the tick that is about to be played, and says whether it must see every one.
    fn watch(&mut self, _game: &Self::Game) -> bool {
        false
    }

    /// The action that the game's bot would take.
    fn advise(&mut self, game: &Self::Game, rules: &<Self::Game as Game>::Rules) -> usize;
}

/// What is left to do in a step's last tick.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Then {
    Nothing,
    /// Dropping the piece, which has been steered and has hung there for people to see.
    Drop,
}

/// One player's part of a tick's inputs.
pub(crate) struct Keys<'a, G: Game> {
    pub(crate) player: Player,
    pub(crate) inputs: &'a mut Vec<Input<G::Action>>,
}

impl<G: Game> Keys<'_, G> {
    #[inline]
    pub(crate) fn send(&mut self, control: Control<G::Action>) {
        self.inputs.push(Input { player: self.player, control });
    }

    #[inline]
    pub(crate) fn tap(&mut self, action: G::Action) {
        let input = |control| Input { player: self.player, control };
        self.inputs.extend([input(Control::Press(action)), input(Control::Release(action))]);
    }
}

/// The first button that `bot` presses if time stands still, as an action: 0 is none, and the
/// rest are those of `buttons`.
pub(crate) fn next_key<G: Game>(mut bot: G::Bot, game: &G, buttons: &[G::Action]) -> usize {
    let mut controls = Vec::new();
    let mut ponder = |_| {
        bot.act(game, &mut controls);
        let place = |control| buttons.iter().position(|&it| Control::Press(it) == control);
        controls.drain(..).find_map(place)
    };
    (0..MOST_PONDERING).find_map(&mut ponder).map_or(0, |place| place + 1)
}

pub(crate) fn no_placements(what: &str) -> InputError {
    InputError::at_key("actions", format!("{what} can be played only by `keys`"))
}
