//! A run of Snake, tick by tick.

mod play;
mod twisted;
mod view;

use std::sync::Arc;

use pentacade_core::review::Coach;
use pentacade_core::{
    Files, Game, Hasher, Input, InputError, Mode, NoFiles, NoHandling, Player, Ranking, Rng, Seat,
    Seed, SetupKey, Standing, Status,
};

use crate::coach::SnakeCoach;
use crate::field::Field;
use crate::pace::Timer;
use crate::rounds::Tally;
use crate::rules::Rival;
use crate::twists::{History, Mix};
use crate::{Direction, Event, Phase, Rules, Serpent, SnakeBot, Twist};
use crate::{level, modes, report, setup_keys};

/// From this revision of the rules on, food falls only where a snake can go.
const FOOD_IN_REACH_FROM: u16 = 2;
const CELLS_A_UNIT_OF_WORK: u64 = 8;
/// A search of the board costs as much as this many plain passes over it.
const PASSES_A_SEARCH: u32 = 40;

/// A run of Snake.
#[derive(Clone, Debug)]
pub struct Snake {
    rules: Arc<Rules>,
    is_plain: bool,
    /// What every round starts from.
    opening: Arc<Field>,
    pub(crate) field: Field,
    food_rng: Rng,
    step_timer: Timer,
    /// How long the next step takes. Only a step changes it.
    step_ms: u32,
    food_timer: Timer,
    eaten_this_round: u32,
    steps: u64,
    tally: Tally,
    status: Status,
    ticks: u64,
    history: History,
    /// How many times the latest tick searched the board.
    searches: u32,
    is_latest_revision: bool,
}

impl Game for Snake {
    const NAME: &'static str = "snake";
    const REVISION: u16 = 3;
    const WAITS_FOR_FIRST_PRESS: bool = true;
    /// One decision a step is all that there is to make.
    const BEAT_MS: u32 = 60_000;
    const SETUP_KEYS: &'static [SetupKey] = setup_keys::SETUP_KEYS;
    const LISTS: &'static [(&'static str, &'static [&'static str])] = &[("twists", Twist::NAMES)];

    type Action = Direction;
    type Rules = Rules;
    type Handling = NoHandling;
    type Event = Event;
    type Snapshot = Self;
    type Bot = SnakeBot;

    fn modes() -> Vec<Mode<Self>> {
        modes::all()
    }

    fn resolve(rules: &mut Rules, files: &dyn Files) -> Result<(), InputError> {
        rules.resolve(files)
    }

    fn remove_wording(rules: &mut Rules) {
        rules.level_number = None;
        rules.par_ms.clear();
    }

    fn start(rules: &Rules, seed: Seed) -> Result<Self, InputError> {
        Self::start_revision(rules, seed, Self::REVISION)
    }

    fn start_revision(rules: &Rules, seed: Seed, revision: u16) -> Result<Self, InputError> {
        rules.check_numbers()?;
        let mut rules = rules.clone();
        rules.resolve(&NoFiles)?;
        let mut field = Field::new(&rules, Mix::deal(&rules, seed))?;
        if revision >= FOOD_IN_REACH_FROM {
            field.drop_walled_off_floor();
        }
        if let Some(goal) = rules.goal {
            let longest = field.serpents.iter().map(Serpent::length).max().unwrap_or(0);
            level::check_goal(goal, longest, &field.board)?;
        }
        if rules.has_dealt_places() {
            let places = field.serpents.len() as u32;
            field.rotate_places(Rng::new(seed, "places", Player::ONE).below(places) as usize);
        }
        let mut game = Self {
            is_plain: rules.is_plain(),
            rules: Arc::new(rules),
            opening: Arc::new(field.clone()),
            field,
            food_rng: Rng::new(seed, "food", Player::ONE),
            step_timer: Timer::default(),
            step_ms: 0,
            food_timer: Timer::default(),
            eaten_this_round: 0,
            steps: 0,
            tally: Tally::START,
            status: Status::Playing,
            ticks: 0,
            history: History::default(),
            searches: 0,
            is_latest_revision: revision == Self::REVISION,
        };
        game.lay_the_table();
        Ok(game)
    }

    fn restart(&mut self, rules: &Rules, seed: Seed) -> Result<(), InputError> {
        // The seed may deal twists and places.
        if !self.is_plain || !self.is_latest_revision {
            return Self::start(rules, seed).map(|fresh| *self = fresh);
        }
        self.field.copy_from(&self.opening);
        (self.step_timer, self.food_timer, self.history) = Default::default();
        (self.eaten_this_round, self.steps, self.ticks, self.searches) = Default::default();
        (self.tally, self.status) = (Tally::START, Status::Playing);
        self.food_rng = Rng::new(seed, "food", Player::ONE);
        self.lay_the_table();
        Ok(())
    }

    fn seats(rules: &Rules) -> Vec<Seat> {
        match rules.rival {
            None => rules.party_seats().unwrap_or(vec![Seat::Person]),
            Some(Rival::Bot) => vec![Seat::Person, Seat::Bot],
            Some(Rival::Person) => vec![Seat::Person, Seat::Person],
        }
    }

    fn ranking(rules: &Rules) -> Ranking {
        if rules.has_rivals() {
            Ranking::Wins
        } else if rules.goal.is_some() || rules.level.is_some() {
            Ranking::FastestWin
        } else {
            Ranking::HighScore
        }
    }

    fn tick(&mut self, inputs: &[Input<Direction>], events: &mut Vec<Event>) {
        inputs.iter().for_each(|&input| self.steer(input, events));
        (self.ticks, self.searches) = (self.ticks + 1, 0);
        self.tally.ticks_in_phase += u32::from(self.is_timed());
        match self.phase() {
            Phase::Playing => self.play(events),
            _ if !self.is_time_up() => {}
            Phase::RoundOver { .. } => self.start_round(events),
            Phase::Ready => self.tally.enter(Phase::Playing),
        }
    }

    fn tick_within(
        &mut self,
        inputs: &[Input<Direction>],
        events: &mut Vec<Event>,
        _most: u64,
    ) -> u64 {
        self.tick(inputs, events);
        let passes_over_board = |event: &Event| match event {
            Event::FoodAppeared(_) | Event::Ate { .. } => 1,
            Event::RoundStarted { .. } => 1 + self.rules.foods,
            Event::Stepped if !self.is_plain => 2,
            _ => 0,
        };
        let passes =
            events.iter().map(passes_over_board).sum::<u32>() + self.searches * PASSES_A_SEARCH;
        u64::from(passes) * self.board().area() as u64 / CELLS_A_UNIT_OF_WORK
    }

    #[inline]
    fn idle(&mut self, most: u64) -> u64 {
        let serving = Some(self.rules.food_ms).filter(|&ms| ms > 0);
        let Some(step) = self.next_step_in() else { return 0 };
        let due = serving.map_or(step, |ms| self.food_timer.left(ms).min(step));
        let due = self.ticks_left().map_or(due, |left| left.min(due));
        let ticks = most.min(due.saturating_sub(1).into()) as u32;
        self.step_timer.pass(ticks);
        self.food_timer.pass(serving.map_or(0, |_| ticks));
        self.tally.ticks_in_phase += if self.is_timed() { ticks } else { 0 };
        self.ticks += u64::from(ticks);
        ticks.into()
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> u64 {
        self.serpents()[0].score
    }

    #[inline]
    fn standing(&self, player: Player) -> Standing {
        let is_match_over = self.rules.has_rivals() && self.status != Status::Playing;
        let status = if is_match_over { self.tally.result(player) } else { self.status.into() };
        Standing::new(status, self.serpents()[player.index()].score)
    }

    fn shared_rules(rules: &Rules, players: usize) -> Option<Rules> {
        if rules.snakes.is_some() {
            return rules.party_of(players);
        }
        let is_duel = rules.rival.is_some() && players == 2;
        is_duel.then(|| Rules { rival: Some(Rival::Person), ..rules.clone() })
    }

    fn is_decisive(event: &Event) -> bool {
        matches!(event, Event::Crashed { .. } | Event::RoundOver { .. })
    }

    fn coach(rules: &Rules, player: Player) -> Option<Box<dyn Coach<Self>>> {
        Some(Box::new(SnakeCoach::new(player, rules.goal)))
    }

    fn decision(&self, player: Player) -> Option<u64> {
        let is_alive = self.serpents()[player.index()].crash.is_none();
        (is_alive && self.phase() == Phase::Playing).then_some(self.steps)
    }

    fn sight(&self, player: Player) -> serde_json::Value {
        report::sight(self, player)
    }

    fn hash(&self, hasher: &mut Hasher) {
        self.serpents().iter().for_each(|serpent| serpent.add_to(hasher));
        hasher.count(self.foods().len());
        self.foods().iter().for_each(|food| food.add_to(hasher));
        hasher.rng(&self.food_rng).u32(self.eaten_this_round).u64(self.steps);
        self.step_timer.add_to(hasher);
        self.food_timer.add_to(hasher);
        self.tally.add_to(hasher);
        if !self.is_plain {
            self.field.add_extras_to(hasher);
            self.tally.wins.iter().for_each(|&wins| _ = hasher.u32(wins));
        }
    }

    fn snapshot(&self) -> Self {
        self.clone()
    }

    fn restore(&mut self, snapshot: &Self) {
        self.clone_from(snapshot);
    }

    fn report(&self) -> serde_json::Value {
        report::json(self)
    }

    fn draw_text(&self) -> String {
        report::text(self)
    }
}
