//! Everything needed to play a run again.

use serde::{Deserialize, Serialize};

use crate::{Attack, Game, Input, InputError, Player, Rng, Seed, Tick, WholeHandling};

/// A checkpoint is kept after each stretch of this many seconds.
const CHECKPOINT_SECONDS: u64 = 10;

/// What has been cut from a recording.
pub(crate) struct Cut<G: Game> {
    pub(crate) inputs: Vec<(Tick, Input<G::Action>)>,
    pub(crate) attacks: Vec<(Tick, Attack)>,
    pub(crate) handling: Vec<HandlingChange<WholeHandling<G>>>,
}

/// A run's rules, seed and inputs.
pub struct Recording<G: Game> {
    pub(crate) mode: String,
    pub(crate) rules: G::Rules,
    pub(crate) revision: u16,
    pub(crate) seed: Seed,
    /// In order; each with the number of ticks played before it.
    pub(crate) inputs: Vec<(Tick, Input<G::Action>)>,
    /// Likewise. Each hits before the inputs of its tick.
    pub(crate) attacks: Vec<(Tick, Attack)>,
    pub(crate) handling: Vec<HandlingChange<WholeHandling<G>>>,
    /// The low 32 bits of the state's hash, which show where a replay first goes astray.
    pub(crate) checkpoints: Vec<u32>,
    pub(crate) length: Tick,
}

/// A player's handling from a tick on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct HandlingChange<H> {
    pub(crate) tick: Tick,
    pub(crate) player: Player,
    pub(crate) handling: H,
}

impl<G: Game> Clone for Recording<G> {
    fn clone(&self) -> Self {
        Self {
            mode: self.mode.clone(),
            rules: self.rules.clone(),
            inputs: self.inputs.clone(),
            attacks: self.attacks.clone(),
            handling: self.handling.clone(),
            checkpoints: self.checkpoints.clone(),
            ..*self
        }
    }
}

impl<G: Game> Recording<G> {
    pub(crate) const CHECKPOINT_TICKS: u64 = CHECKPOINT_SECONDS * G::TICK_RATE.hertz() as u64;

    /// The name of the mode that it was played in.
    pub fn mode(&self) -> &str {
        &self.mode
    }

    /// Its rules.
    pub fn rules(&self) -> &G::Rules {
        &self.rules
    }

    /// The revision of the game's logic that it is played by.
    pub fn revision(&self) -> u16 {
        self.revision
    }

    /// Its seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// How many ticks were played.
    pub fn length(&self) -> Tick {
        self.length
    }

    /// Every input in order, with the number of ticks played before it.
    pub fn inputs(&self) -> &[(Tick, Input<G::Action>)] {
        &self.inputs
    }

    /// Every attack that hit it in order, with the number of ticks played before it.
    pub fn attacks(&self) -> &[(Tick, Attack)] {
        &self.attacks
    }

    /// Whether it is a world of a battle.
    pub(crate) fn takes_attacks(&self) -> bool {
        G::battle_rules(&self.rules).is_some_and(|battle| battle == self.rules)
    }

    /// The state at tick 0.
    pub(crate) fn start(&self) -> Result<G, InputError> {
        let mut game = G::start_revision(&self.rules, self.seed, self.revision)?;
        self.apply_handling(&mut game, Tick(0));
        Ok(game)
    }

    /// The seed of the bot in `player`'s seat, which tells it nothing of the run's.
    pub(crate) fn bot_seed(&self, player: Player) -> Seed {
        Seed(Rng::new(self.seed, "bot", player).next_u32().into())
    }

    /// Applies the changes of handling that were made once `tick` had been reached.
    pub(crate) fn apply_handling(&self, game: &mut G, tick: Tick) {
        let first = self.handling.partition_point(|change| change.tick < tick);
        for change in self.handling[first..].iter().take_while(|change| change.tick == tick) {
            change.handling.give_to(game, change.player);
        }
    }

    /// How many inputs were played before `tick`.
    pub(crate) fn inputs_before(&self, tick: Tick) -> usize {
        self.inputs.partition_point(|&(played, _)| played < tick)
    }

    /// How many attacks hit before `tick`.
    pub(crate) fn attacks_before(&self, tick: Tick) -> usize {
        self.attacks.partition_point(|&(hit, _)| hit < tick)
    }

    /// Makes the recording as it stood at `tick`, and returns what came after.
    pub(crate) fn cut_at(&mut self, tick: Tick) -> Cut<G> {
        self.length = tick;
        self.checkpoints.truncate((tick.0 / Self::CHECKPOINT_TICKS) as usize);
        let changes = self.handling.partition_point(|change| change.tick <= tick);
        Cut {
            inputs: self.inputs.split_off(self.inputs_before(tick)),
            attacks: self.attacks.split_off(self.attacks_before(tick)),
            handling: self.handling.split_off(changes),
        }
    }

    /// Becomes a copy of `other`, whose inputs it shares up to `agreed`.
    pub(crate) fn follow(&mut self, other: &Self, agreed: Tick) {
        self.inputs.truncate(self.inputs_before(agreed));
        self.inputs.extend_from_slice(&other.inputs[other.inputs_before(agreed)..]);
        self.attacks.clone_from(&other.attacks);
        self.handling.clone_from(&other.handling);
        self.checkpoints.clone_from(&other.checkpoints);
        self.length = other.length;
    }
}
