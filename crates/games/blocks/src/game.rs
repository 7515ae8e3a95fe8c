//! A run: the wells, the attacks between them, and who has won.

use std::sync::Arc;

use pentacade_core::review::Coach;
use pentacade_core::{
    AddedHandling, AddedKey, Attack, DropGuard, Files, Game, Hasher, Input, InputError, Mode,
    NoFiles, Player, PlayerStatus, Ranking, Seat, Seed, SetupKey, Standing, Status, TickRate,
};
use serde::Deserialize;
use serde_json::Value;

use crate::drills::{Attempt, Tracker};
use crate::fading::Stack;
use crate::revision::Revision;
use crate::rules::{Rival, ticks_in};
use crate::well::Opening;
use crate::{
    BlocksAction, BlocksBot, BlocksEvent, Board, Handling, Happening, Landing, Rounds, Rules, Well,
    modes, report, rounds, text,
};

/// The work of a lock, at worst: the search that judges its finesse is made once for each place.
const LOCK_WORK: u64 = 1000;
/// With undo every lock is kept for good, so this stands for its memory.
const KEPT_LOCK_WORK: u64 = 25_000;

/// Far more than tops a well out. It bounds the work of a tick, whatever a replay says.
const MAX_WAITING_ROWS: u32 = 200;

/// A run of Blocks.
#[derive(Clone)]
pub struct Blocks {
    pub(crate) rules: Arc<Rules>,
    opening: Arc<Opening>,
    wells: Vec<Well>,
    rounds: Option<Rounds>,
    pub(crate) ticks: u64,
}

impl Blocks {
    /// Whether the rules give the second well to the bot.
    pub fn is_against_bot(&self) -> bool {
        self.rules.rival == Rival::Bot
    }

    /// Whether it is one world of a battle.
    pub fn is_in_battle(&self) -> bool {
        self.rules.rival == Rival::Others
    }

    /// Each player's well, in the order of their seats.
    pub fn wells(&self) -> &[Well] {
        &self.wells
    }

    /// How the rounds stand, if there are two wells.
    pub fn rounds(&self) -> Option<&Rounds> {
        self.rounds.as_ref()
    }

    /// How the drill stands, if the run is one.
    pub fn drill(&self) -> Option<Attempt<'_>> {
        self.wells[0].drill()
    }

    /// The ticks until time is up, if there is a limit.
    pub fn ticks_left(&self) -> Option<u64> {
        let limit = self.rules.time_limit_ms;
        (limit > 0).then(|| ticks_in(limit).saturating_sub(self.ticks))
    }

    /// Attacks cross at the end of a tick, so neither player gains by being first in it.
    fn exchange_attacks(&mut self) {
        if let [one, two] = &mut self.wells[..] {
            let (from_one, from_two) = (one.take_attacks(), two.take_attacks());
            from_one.into_iter().for_each(|rows| two.receive_attack(rows));
            from_two.into_iter().for_each(|rows| one.receive_attack(rows));
        }
    }
}

impl Game for Blocks {
    const NAME: &'static str = "blocks";
    const TICK_RATE: TickRate = TickRate::new(240);
    const REVISION: u16 = 3;
    const SETUP_KEYS: &'static [SetupKey] = modes::SETUP_KEYS;
    const ADDED_HANDLING: &'static [AddedKey] = DropGuard::KEYS;
    const DROP: Option<BlocksAction> = Some(BlocksAction::HardDrop);

    type Action = BlocksAction;
    type Rules = Rules;
    type Handling = Handling;
    type Event = BlocksEvent;
    type Snapshot = Self;
    type Bot = BlocksBot;

    fn modes() -> Vec<Mode<Self>> {
        modes::all()
    }

    fn resolve(rules: &mut Rules, files: &dyn Files) -> Result<(), InputError> {
        rules.drill.iter_mut().try_for_each(|drill| drill.resolve(files))?;
        rules.respell()
    }

    fn remove_wording(rules: &mut Rules) {
        rules.drill.iter_mut().for_each(|drill| drill.remove_wording());
    }

    fn remarks(rules: &Rules) -> Vec<InputError> {
        Board::remark_on_fumen(&rules.fumen).into_iter().collect()
    }

    fn start(rules: &Rules, seed: Seed) -> Result<Self, InputError> {
        Self::start_revision(rules, seed, Self::REVISION)
    }

    fn start_revision(rules: &Rules, seed: Seed, revision: u16) -> Result<Self, InputError> {
        rules.check()?;
        let drill = rules.drill.as_ref().map(|drill| drill.load(&NoFiles)).transpose()?;
        let applied = drill.as_ref().map_or_else(|| rules.clone(), |drill| drill.applied_to(rules));
        let opening = Arc::new(Opening::new(applied, seed)?);
        let tracker = drill.map(|drill| Tracker::new(Arc::new(drill)));
        let well =
            |player| Well::new(&opening, Revision(revision), Player(player), tracker.clone());
        let wells: Vec<_> = (0..Self::seats(rules).len() as u8).map(well).collect();
        let rounds = (wells.len() > 1).then(|| Rounds::new(rules.rounds, Self::TICK_RATE));
        Ok(Self { rules: opening.rules.clone(), opening, wells, rounds, ticks: 0 })
    }

    fn restart(&mut self, rules: &Rules, seed: Seed) -> Result<(), InputError> {
        let ([well], None) = (&mut self.wells[..], &rules.drill) else {
            return Self::start(rules, seed).map(|fresh| *self = fresh);
        };
        Arc::make_mut(&mut self.opening).seed = seed;
        *well = Well::new(&self.opening, Revision(Self::REVISION), Player::ONE, None);
        self.ticks = 0;
        Ok(())
    }

    fn seats(rules: &Rules) -> Vec<Seat> {
        rules.rival.seats()
    }

    fn ranking(rules: &Rules) -> Ranking {
        rules.ranking()
    }

    fn check_handling(handling: &Handling) -> Result<(), InputError> {
        handling.check()
    }

    fn set_handling(&mut self, player: Player, handling: &Handling) {
        if let Some(well) = self.wells.get_mut(player.index()) {
            well.set_handling(*handling);
        }
    }

    fn set_added_handling(&mut self, player: Player, added: &AddedHandling) {
        if let Some(well) = self.wells.get_mut(player.index()) {
            well.guard.tune(added, Self::TICK_RATE);
        }
    }

    fn tick(&mut self, inputs: &[Input<BlocksAction>], events: &mut Vec<BlocksEvent>) {
        self.wells[0].happenings.borrow_room(events);
        for input in inputs {
            self.wells[input.player.index()].control(input.control);
        }
        if let Some(rounds) = self.rounds.as_mut().filter(|rounds| rounds.is_paused()) {
            rounds::wait(rounds, &mut self.wells, &self.opening);
        } else {
            self.wells.iter_mut().for_each(Well::tick);
            self.exchange_attacks();
            self.rounds.iter_mut().for_each(|rounds| rounds::judge(rounds, &mut self.wells));
        }
        self.ticks += 1;
        if self.rules.stack != Stack::Visible && self.status() != Status::Playing {
            self.wells.iter_mut().for_each(Well::reveal);
        }
        for well in &mut self.wells {
            well.announce_changes();
            well.happenings.hand_over(events);
        }
    }

    fn tick_within(
        &mut self,
        inputs: &[Input<BlocksAction>],
        events: &mut Vec<BlocksEvent>,
        _most: u64,
    ) -> u64 {
        self.tick(inputs, events);
        let locks = events.iter().filter(|event| matches!(event.what, Happening::Locked { .. }));
        locks.count() as u64 * if self.rules.undo { KEPT_LOCK_WORK } else { LOCK_WORK }
    }

    #[inline(always)]
    fn idle(&mut self, most: u64) -> u64 {
        let most = self.ticks_left().map_or(most, |left| most.min(left.saturating_sub(1)));
        let [well] = &mut self.wells[..] else { return 0 };
        let ticks = well.hang(most);
        self.ticks += ticks;
        ticks
    }

    #[inline(always)]
    fn status(&self) -> Status {
        let own = &self.wells[0];
        if self.rounds().is_some_and(Rounds::is_paused) {
            Status::Playing
        } else if own.has_reached_goal() {
            Status::Won
        } else if own.is_topped_out() && !own.can_undo() || own.has_lost_drill() {
            Status::Lost
        } else if self.ticks_left() == Some(0) {
            if own.goal().is_some() || own.drill().is_some() { Status::Lost } else { Status::Won }
        } else if self.wells.get(1).is_some_and(Well::is_topped_out) {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn score(&self) -> u64 {
        self.wells[0].score()
    }

    #[inline(always)]
    fn standing(&self, player: Player) -> Standing {
        let is_decided = self.rounds().is_some_and(|rounds| !rounds.is_paused());
        let is_draw = is_decided && self.wells.iter().all(Well::is_topped_out);
        let first = if is_draw { PlayerStatus::Drawn } else { self.status().into() };
        Standing::new(first.seen_by(player), self.wells[player.index()].score())
    }

    /// Its lines where those are all that counts, and else its score.
    fn progress(&self) -> u64 {
        let well = &self.wells[0];
        let goal = well.goal().filter(|_| well.level_progress().is_none());
        let goal = goal.or(well.drill().map(|attempt| attempt.progress()));
        goal.map_or(self.score(), |goal| goal.done.into())
    }

    fn battle_rules(rules: &Rules) -> Option<Rules> {
        Some(rules.against(Rival::Others))
    }

    fn attack_sent(event: &BlocksEvent) -> Option<Attack> {
        if let Happening::Attacked { rows } = event.what { Attack::of(rows) } else { None }
    }

    fn receive_attack(&mut self, attack: Attack) {
        let well = &mut self.wells[0];
        let room = MAX_WAITING_ROWS.saturating_sub(well.incoming_rows());
        if room > 0 {
            well.receive_attack(attack.strength().min(room));
        }
    }

    fn danger(&self) -> u8 {
        let well = &self.wells[0];
        (well.rows_threatened() as usize * 100 / well.visible_height()).min(100) as u8
    }

    fn shared_rules(rules: &Rules, players: usize) -> Option<Rules> {
        (Self::seats(rules).len() == players).then(|| rules.against(Rival::Person))
    }

    fn is_decisive(event: &BlocksEvent) -> bool {
        matches!(event.what, Happening::ToppedOut | Happening::RoundEnded(_))
    }

    fn coach(rules: &Rules, player: Player) -> Option<Box<dyn Coach<Self>>> {
        crate::coach::new(rules, player)
    }

    fn decision(&self, player: Player) -> Option<u64> {
        let well = &self.wells[player.index()];
        (well.in_play().is_some() || well.can_undo()).then_some(well.tally().pieces)
    }

    fn sight(&self, player: Player) -> Value {
        report::sight(self, player)
    }

    fn placements(&self, player: Player) -> Option<Vec<Value>> {
        report::placements(&self.wells[player.index()])
    }

    fn keys_to(&self, player: Player, placement: &Value) -> Option<Vec<BlocksAction>> {
        let (landing, mut keys) = (Landing::deserialize(placement).ok()?, Vec::new());
        self.wells[player.index()].keys_to(landing, &mut keys).map(|()| keys)
    }

    fn hash(&self, hasher: &mut Hasher) {
        hasher.u64(self.ticks);
        self.wells.iter().for_each(|well| well.hash(hasher));
        self.rounds.iter().for_each(|rounds| rounds.add_to(hasher));
    }

    fn snapshot(&self) -> Self {
        self.clone()
    }

    fn restore(&mut self, snapshot: &Self) {
        self.clone_from(snapshot);
    }

    fn report(&self) -> Value {
        report::report(self)
    }

    fn draw_text(&self) -> String {
        text::draw(self)
    }
}
