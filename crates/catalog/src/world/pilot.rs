//! What plays a seat of a world with nobody at the controls.

use pentacade_core::{Action, Bot, Control, Game, Source, Tick, WholeHandling};

use super::World;
use crate::Run;

/// A bot or a script, with its game's types hidden.
pub trait Pilot: Send + Sync {
    /// The [`tuning`](crate::Entry::tuning) that it plays with, if it needs its own.
    fn tuning(&self) -> Option<&str>;
    /// Gives what it does in the tick that `world` is about to play.
    fn act(&mut self, world: &dyn World, give: &mut dyn FnMut(Control<u8>));
}

pub(super) struct TypedPilot<G: Game> {
    source: Box<dyn Source<G>>,
    tuning: Option<String>,
    controls: Vec<Control<G::Action>>,
}

pub(crate) struct OwnBot<G: Game>(pub(crate) G::Bot);

impl<G: Game> Source<G> for OwnBot<G> {
    fn act(&mut self, _: Tick, game: &G, controls: &mut Vec<Control<G::Action>>) {
        self.0.act(game, controls);
    }
}

impl<G: Game> TypedPilot<G> {
    pub(super) fn of(source: impl Source<G> + 'static) -> Self {
        Self { source: Box::new(source), tuning: None, controls: Vec::new() }
    }

    pub(super) fn of_bot(bot: G::Bot) -> Self {
        let handling = bot.handling().unwrap_or_default();
        Self::of(OwnBot(bot)).tuned(handling)
    }

    pub(super) fn tuned(self, handling: G::Handling) -> Self {
        Self { tuning: Some(super::rules::json(&WholeHandling::<G>::of(handling))), ..self }
    }
}

impl<G: Game> Pilot for TypedPilot<G> {
    fn tuning(&self) -> Option<&str> {
        self.tuning.as_deref()
    }

    fn act(&mut self, world: &dyn World, give: &mut dyn FnMut(Control<u8>)) {
        if let Some(game) = (world as &dyn Run).game::<G>().filter(|_| !world.is_at_end()) {
            self.source.act(world.tick(), game, &mut self.controls);
            let numbered = |control: Control<G::Action>| control.try_map(|it| Some(it.number()));
            self.controls.drain(..).filter_map(numbered).for_each(give);
        }
    }
}
