//! The ranked run that a socket is playing.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use pentacade_core::{Digest, Seed};
use pentacade_net::Witness;
use pentacade_net::protocol::{Answer, DAILY, Placed, ServerMessage, Unranked};

use super::clerk::Errand;
use crate::hub::{Hub, lock};
use crate::judges::Runner;
use crate::outbox::Outbox;

/// A run belongs to the socket that it was dealt to, so its seed is of no use on another.
pub(super) struct Attempt {
    hub: Arc<Hub>,
    outbox: Arc<Outbox>,
    run: Mutex<Option<(Witness, Runner, Option<Seal>)>>,
}

impl Attempt {
    pub(super) fn new(hub: Arc<Hub>, outbox: Arc<Outbox>) -> Self {
        Self { hub, outbox, run: Mutex::default() }
    }

    pub(super) fn begin(&self, witness: Witness, runner: Runner) {
        let (deal, hub) = (witness.deal(), Arc::clone(&self.hub));
        let seal =
            (deal.mode == DAILY).then(|| Seal { hub, game: deal.rules.game.clone(), runner });
        *lock(&self.run) = Some((witness, runner, seal));
    }

    /// Returns whether a run is still under way. With none, what is heard is left unanswered: it
    /// was sent before the client learnt of the ruling.
    pub(super) fn hear(
        &self,
        hear: impl FnOnce(&mut Witness, Duration) -> Result<(), Unranked>,
    ) -> bool {
        let mut run = lock(&self.run);
        if let Some((witness, ..)) = run.as_mut()
            && let Err(cause) = hear(witness, self.hub.now())
        {
            self.announce(witness.deal().seed, Err(cause));
            *run = None;
        }
        run.is_some()
    }

    pub(super) fn finish(&self, hash: u64) -> Option<Errand> {
        let (mut witness, runner, _seal) = lock(&self.run).take()?;
        let testimony = witness.finish(Digest(hash), self.hub.now());
        let testimony = testimony.map_err(|cause| self.announce(witness.deal().seed, Err(cause)));
        Some(Errand::Judge(Box::new(testimony.ok()?), runner))
    }

    pub(super) fn announce(&self, seed: Seed, ruling: Result<Placed, Unranked>) {
        self.hub.metrics.count_ruling(&ruling);
        self.outbox.post(&ServerMessage::Answer(Answer::Ruled(seed, ruling)));
    }
}

/// Keeps today's replays from a player while their own daily run lasts, or they could copy the best.
struct Seal {
    hub: Arc<Hub>,
    game: String,
    runner: Runner,
}

impl Drop for Seal {
    fn drop(&mut self) {
        let (hub, game, runner) =
            (Arc::clone(&self.hub), std::mem::take(&mut self.game), self.runner);
        tokio::spawn(async move {
            _ = hub.consult(hub.database.end_daily(runner.player, &game, runner.dealt)).await;
        });
    }
}
