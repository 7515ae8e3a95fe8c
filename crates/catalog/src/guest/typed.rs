//! A guest as a [`Source`] of one game.

use pentacade_core::{Action, Control, Game, InputError, Player, Session, Source, Standing, Tick};
use serde_json::Value;

use super::{Badge, Briefing, Guest, Inviter, Paced, Post};
use crate::Description;

struct TypedPost<'a, G>(&'a G, Player);

impl<G: Game> Post for TypedPost<'_, G> {
    fn decision(&self) -> Option<u64> {
        self.0.decision(self.1)
    }

    fn standing(&self) -> Standing {
        self.0.standing(self.1)
    }

    fn sight(&self) -> Value {
        self.0.sight(self.1)
    }

    fn placements(&self) -> Option<Vec<Value>> {
        self.0.placements(self.1)
    }

    fn keys_to(&self, placement: &Value) -> Option<Vec<u8>> {
        let keys = self.0.keys_to(self.1, placement)?;
        Some(keys.into_iter().chain(G::DROP).map(Action::number).collect())
    }
}

pub(crate) struct Seated {
    guest: Box<dyn Guest>,
    player: Player,
    controls: Vec<Control<u8>>,
}

impl<G: Game> Source<G> for Seated {
    fn act(&mut self, tick: Tick, game: &G, controls: &mut Vec<Control<G::Action>>) {
        self.guest.act(tick, &TypedPost(game, self.player), &mut self.controls);
        let typed = |control: Control<u8>| control.try_map(G::Action::from_number);
        controls.extend(self.controls.drain(..).filter_map(typed));
    }
}

/// Starts a guest for one of `session`'s seats.
pub(crate) fn invite<G: Game>(
    session: &Session<G>,
    player: Player,
    inviter: &dyn Inviter,
    badge: Badge,
) -> Result<Paced<G, Seated>, InputError> {
    let briefing = Briefing {
        game: Description::of::<G>(),
        mode: session.recording().mode().to_owned(),
        seat: player,
        seats: session.seats().len(),
        beat: G::TICK_RATE.ticks_in_millis(G::BEAT_MS),
    };
    InputError::check_range("player", player.index() + 1, 1..=briefing.seats)?;
    let guest = inviter.invite(briefing, &TypedPost(session.game(), player), badge)?;
    Ok(Paced::new(Seated { guest, player, controls: Vec::new() }, player, inviter.pace()))
}
