//! What a game and its bot must provide.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::review::Coach;
use crate::xray::Probe;
use crate::{
    Action, AddedHandling, AddedKey, Attack, Control, Digest, Earnings, Files, Hasher, Input,
    InputError, Mode, Player, PlayerStatus, Ranking, Seed, SetupKey, Standing, Status, TickRate,
};

/// The state of one run of a game. It knows no window, clock, file or thread.
pub trait Game: Sized + Send + Sync + 'static {
    /// The lower-case name used on the command line and in replays.
    const NAME: &'static str;
    /// How often [`tick`](Self::tick) runs.
    const TICK_RATE: TickRate = TickRate::new(60);
    /// Goes up when the rules gain something that an older program would play differently. A
    /// run keeps the revision that it began with: see [`start_revision`](Self::start_revision).
    const REVISION: u16 = 1;
    /// Every key of [`Rules`](Self::Rules) and [`Handling`](Self::Handling).
    const SETUP_KEYS: &'static [SetupKey];
    /// Names that a setup may use, each list under a name of its own, for `list` to show.
    const LISTS: &'static [(&'static str, &'static [&'static str])] = &[];
    /// What an [`Aim`](crate::Aim) means, if the game takes one.
    const AIM: Option<&'static str> = None;
    /// Keeps the `rules_id` of built-in rules when they are reworded. Each pair is the hash of the
    /// rules after [`remove_wording`](Self::remove_wording), and the id that they were released
    /// with. Only rules released before the game had `remove_wording` need one.
    const RELEASED_RULES_IDS: &'static [(Digest, Digest)] = &[];
    /// The handling keys that [`Handling`](Self::Handling) has no field for, each also one of the
    /// [`SETUP_KEYS`](Self::SETUP_KEYS). A bot plays with all of them left out.
    const ADDED_HANDLING: &'static [AddedKey] = &[];
    /// Whether a run that one person plays alone stands at tick 0 until they press something, in
    /// place of a countdown. The rules never see the wait.
    const WAITS_FOR_FIRST_PRESS: bool = false;
    /// The button that lets go of a piece. An outside bot may press it only so often.
    const DROP: Option<Self::Action> = None;
    /// The longest that an outside bot goes unasked while it faces one
    /// [`decision`](Self::decision).
    const BEAT_MS: u32 = 50;

    /// The buttons.
    type Action: Action;
    /// Everything that a mode decides, as a struct whose fields are setup keys. Bests are kept by
    /// its JSON, so a field added after a release must default to the old behaviour and be left
    /// out (`skip_serializing_if`) while it has that value.
    type Rules: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// What each player may tune without affecting bests, or [`NoHandling`].
    type Handling: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// Something that happened in a tick, for sounds and effects.
    type Event: Clone + Debug + Send + Sync + 'static;
    /// The whole state as plain data.
    type Snapshot: Clone + Send + Sync;
    /// The computer player.
    type Bot: Bot<Self>;

    /// The named setups. The first is the default.
    fn modes() -> Vec<Mode<Self>>;

    /// Replaces each name of a file or built-in in `rules` with its content, so that a replay
    /// needs nothing else. Rules that are already whole are left as they are.
    fn resolve(_rules: &mut Self::Rules, _files: &dyn Files) -> Result<(), InputError> {
        Ok(())
    }

    /// What a person should be told of `rules` that play, but perhaps not as they meant. It is
    /// asked before they are resolved.
    fn remarks(_rules: &Self::Rules) -> Vec<InputError> {
        Vec::new()
    }

    /// Blanks whatever in resolved `rules` is only shown, such as names and descriptions, so that
    /// bests are kept by what affects play. Replays store the hash of the result, so what it does
    /// to released rules must never change.
    fn remove_wording(_rules: &mut Self::Rules) {}

    /// The state at tick 0. `rules` may come from any file, so this checks every value, against
    /// its limit too, before allocating for it.
    fn start(rules: &Self::Rules, seed: Seed) -> Result<Self, InputError>;

    /// The state at tick 0 under `revision`, from 1 to [`REVISION`](Self::REVISION). Every session
    /// and playback starts here, so a game whose logic has changed keeps the revision in its state
    /// and plays old runs the old way.
    fn start_revision(rules: &Self::Rules, seed: Seed, _revision: u16) -> Result<Self, InputError> {
        Self::start(rules, seed)
    }

    /// Becomes what [`start`](Self::start) gives for the `rules` that it has and another seed. A
    /// game of short runs can do so without checking them again.
    fn restart(&mut self, rules: &Self::Rules, seed: Seed) -> Result<(), InputError> {
        Self::start(rules, seed).map(|fresh| *self = fresh)
    }

    /// Who plays, in order: from 1 to 16 players.
    fn seats(_rules: &Self::Rules) -> Vec<Seat> {
        vec![Seat::Person]
    }

    /// What makes one run better than another.
    fn ranking(_rules: &Self::Rules) -> Ranking {
        Ranking::HighScore
    }

    /// Checks handling that came from a file.
    fn check_handling(_handling: &Self::Handling) -> Result<(), InputError> {
        Ok(())
    }

    /// Gives a player checked handling. This can happen between any two ticks.
    fn set_handling(&mut self, _player: Player, _handling: &Self::Handling) {}

    /// Gives a player their values for [`ADDED_HANDLING`](Self::ADDED_HANDLING), likewise.
    fn set_added_handling(&mut self, _player: Player, _added: &AddedHandling) {}

    /// Plays one tick: applies `inputs` in order and adds what happened to `events`. It is called
    /// only while the status is [`Status::Playing`], and only with seated players.
    fn tick(&mut self, inputs: &[Input<Self::Action>], events: &mut Vec<Self::Event>);

    /// Plays one [`tick`](Self::tick) into empty `events`, and counts the work that grows with the
    /// rules or the state, in units of roughly 10 ns. The count is the same on every machine. Once
    /// it passes `most` the tick may be cut short, since the run is then refused.
    fn tick_within(
        &mut self,
        inputs: &[Input<Self::Action>],
        events: &mut Vec<Self::Event>,
        _most: u64,
    ) -> u64 {
        self.tick(inputs, events);
        0
    }

    /// Plays at once up to `most` ticks that have no input and would have no event, and says how
    /// many. It may always play none.
    fn idle(&mut self, _most: u64) -> u64 {
        0
    }

    /// How the run stands for the first player. A draw is [`Status::Lost`].
    fn status(&self) -> Status;

    /// The first player's score.
    fn score(&self) -> u64;

    /// How the run stands for a seated player. Unless a game says otherwise, the other players are
    /// rivals of the first who score nothing, and there are no draws.
    fn standing(&self, player: Player) -> Standing {
        let score = if player == Player::ONE { self.score() } else { 0 };
        Standing::new(PlayerStatus::from(self.status()).seen_by(player), score)
    }

    /// How far the first player has got, which places them in a race until they win it.
    fn progress(&self) -> u64 {
        self.score()
    }

    /// Checked `rules` as one player's world of a battle, if the game has battles. They have one
    /// seat, and are their own battle rules. Only such rules send and receive attacks.
    fn battle_rules(_rules: &Self::Rules) -> Option<Self::Rules> {
        None
    }

    /// The attack that `event` sends out of its world, if it does.
    fn attack_sent(_event: &Self::Event) -> Option<Attack> {
        None
    }

    /// Takes an attack from another world, before the inputs of a tick.
    fn receive_attack(&mut self, _attack: Attack) {}

    /// How near the first player is to losing a battle, from 0 to 100.
    fn danger(&self) -> u8 {
        0
    }

    /// Checked `rules` as a world that this many `players` share, if they can.
    fn shared_rules(rules: &Self::Rules, players: usize) -> Option<Self::Rules> {
        (Self::seats(rules).len() == players).then(|| rules.clone())
    }

    /// Whether those who [share](Self::shared_rules) a world of `rules` are on one side,
    /// and so win and lose together.
    fn is_cooperative(_rules: &Self::Rules) -> bool {
        false
    }

    /// Whether `event` is one such as a death, which a shared world never shows on a guess.
    fn is_decisive(_event: &Self::Event) -> bool {
        false
    }

    /// What judges `player`'s moves in a review. Without one, a review has only what the bot
    /// finds by playing.
    fn coach(_rules: &Self::Rules, _player: Player) -> Option<Box<dyn Coach<Self>>> {
        None
    }

    /// The way in for X-ray, if the rules are an ECS. Without one, it shows the game's view.
    fn probe(&mut self) -> Option<&mut dyn Probe> {
        None
    }

    /// A number that changes when `player` has something new to decide, such as the next piece.
    /// There is none while it has nothing to steer.
    fn decision(&self, _player: Player) -> Option<u64> {
        Some(0)
    }

    /// What an outside bot is shown: the [`report`](Self::report) from `player`'s seat, without
    /// what a person there could not know.
    fn sight(&self, _player: Player) -> serde_json::Value {
        self.report()
    }

    /// Every place that `player`'s piece can be put now, if the rules are played by placing.
    fn placements(&self, _player: Player) -> Option<Vec<serde_json::Value>> {
        None
    }

    /// The taps, all for one tick, after which [`DROP`](Self::DROP) plays `placement`. There are
    /// none if it cannot be reached now.
    fn keys_to(
        &self,
        _player: Player,
        _placement: &serde_json::Value,
    ) -> Option<Vec<Self::Action>> {
        None
    }

    /// What this run of `rules` has earned so far, for its player to keep.
    fn earnings(&self, _rules: &Self::Rules) -> Earnings {
        Earnings::default()
    }

    /// Adds the fields that decide the run, listed by hand so that a new field changes no hash.
    fn hash(&self, hasher: &mut Hasher);

    /// Copies the state, handling included.
    fn snapshot(&self) -> Self::Snapshot;

    /// Goes back, or forward, to a snapshot of a run with the same rules and seed.
    fn restore(&mut self, snapshot: &Self::Snapshot);

    /// The `state` of a JSON report.
    fn report(&self) -> serde_json::Value;

    /// The board drawn as lines of text.
    fn draw_text(&self) -> String;

    /// The hash of the state.
    fn digest(&self) -> Digest {
        let mut hasher = Hasher::default();
        self.hash(&mut hasher);
        hasher.finish()
    }
}

/// A computer player.
///
/// It uses only what a person could see: to look ahead it copies the state and reseeds the hidden
/// randomness. It can start at any tick of any run, and does a bounded amount of work in each.
pub trait Bot<G: Game>: Send + Sync {
    /// A bot for `player`. `seed` is for its own choices, and says nothing of the run's.
    fn new(rules: &G::Rules, player: Player, seed: Seed) -> Self;

    /// Like [`new`](Self::new), but no faster with its hands than a person. A review's escapes are
    /// played by this one, so that a player could follow them.
    fn at_human_pace(rules: &G::Rules, player: Player, seed: Seed) -> Self
    where
        Self: Sized,
    {
        Self::new(rules, player, seed)
    }

    /// Like [`new`](Self::new), but as strong as it can be, whatever the rules ask of a rival.
    /// Tournaments are played by this one, with its drops held to their pace.
    fn strongest(rules: &G::Rules, player: Player, seed: Seed) -> Self
    where
        Self: Sized,
    {
        Self::new(rules, player, seed)
    }

    /// The handling that it plays with, if it needs its own.
    fn handling(&self) -> Option<G::Handling> {
        None
    }

    /// Adds what it does in the coming tick to `controls`.
    fn act(&mut self, game: &G, controls: &mut Vec<Control<G::Action>>);
}

/// The handling of a game with nothing to tune.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoHandling {}

/// Who sends a player's inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    /// Someone at the controls.
    Person,
    /// The game's bot.
    Bot,
    /// A script.
    Script,
}
