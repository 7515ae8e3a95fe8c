//! One run of Cubes.

mod history;
mod play;
mod position;
mod puzzle;
mod text;
mod timers;
mod versus;
mod view;

use std::sync::Arc;

use pentacade_core::review::Coach;
use pentacade_core::{
    AddedHandling, AddedKey, Attack, DropGuard, Files, Game, Hasher, Input, InputError, Mode,
    NoFiles, Player, PlayerStatus, Ranking, Rounds, Seat, Seed, SetupKey, Standing, Status,
};
use serde_json::{Value, json};

use self::history::History;
use self::position::Position;
use self::timers::Timers;
use self::versus::Duel;
pub use self::view::{FallingPiece, NextPiece};
use crate::coach::{CubesCoach, PuzzleCoach};
use crate::handling::Keys;
use crate::piece::Placement;
use crate::puzzles::Attempt;
use crate::versus::{Rising, Rival};
use crate::{Action, CubesBot, Event, Handling, PieceSet, Rules, modes, rules};

/// The work of a piece that enters, with all that led to it: a lock and a deal, or an undo.
const PIECE_WORK: u64 = 500;

/// The state of a run, and its first well. A duel has [another](Self::wells).
#[derive(Clone, Debug)]
pub struct Cubes {
    rules: Arc<Rules>,
    set: Arc<PieceSet>,
    position: Position,
    history: History,
    /// Where the position's current piece has got to.
    falling: Placement,
    timers: Timers,
    /// How many pieces have entered before this one, by undo and redo too.
    serial: u64,
    /// How this well stands, in this round.
    status: Status,
    keys: Keys,
    handling: Handling,
    guard: DropGuard,
    /// The layers cleared in earlier rounds, which bring no level in this one.
    earlier_layers: u32,
    layers_sent: u32,
    rising: Option<Rising>,
    duel: Option<Box<Duel>>,
    attempt: Option<Attempt>,
}

impl Game for Cubes {
    const NAME: &'static str = "cubes";
    // The second only adds handling, so a run need not know which it has.
    const REVISION: u16 = 3;
    const SETUP_KEYS: &'static [SetupKey] = rules::SETUP_KEYS;
    const ADDED_HANDLING: &'static [AddedKey] = DropGuard::KEYS;
    const DROP: Option<Action> = Some(Action::HardDrop);

    type Action = Action;
    type Rules = Rules;
    type Handling = Handling;
    type Event = Event;
    type Snapshot = Self;
    type Bot = CubesBot;

    fn modes() -> Vec<Mode<Self>> {
        modes::all()
    }

    fn resolve(rules: &mut Rules, files: &dyn Files) -> Result<(), InputError> {
        rules.resolve(files)
    }

    fn remove_wording(rules: &mut Rules) {
        rules.pieces.remove_names();
        rules.remove_puzzle_wording();
    }

    fn start(rules: &Rules, seed: Seed) -> Result<Self, InputError> {
        rules.check_pace()?;
        rules.check_versus()?;
        let puzzle = rules.load_puzzle(&NoFiles)?;
        let (well, set) = if let Some(puzzle) = &puzzle {
            rules.check_beside_puzzle()?;
            (puzzle.shape().emptied(), puzzle.set.clone())
        } else {
            let well = rules.empty_well()?;
            let set = rules.pieces.build(&well)?;
            (well, Arc::new(set))
        };
        let position = Position::new(well, &set, rules.randomizer, seed);
        let falling = set.spawn(position.current).at;
        let mut game = Self {
            rules: Arc::new(rules.clone()),
            set,
            position,
            history: History::default(),
            falling,
            timers: Timers::new(falling.pivot.y),
            serial: 0,
            status: Status::Playing,
            keys: Keys::default(),
            handling: Handling::default(),
            guard: DropGuard::default(),
            earlier_layers: 0,
            layers_sent: 0,
            rising: None,
            duel: None,
            attempt: puzzle.map(|puzzle| Attempt::new(Arc::new(puzzle))),
        };
        if !rules.rival.is_none() {
            game.meet_rival(seed);
        }
        game.take_up(game.puzzle().map(|attempt| attempt.in_hand), &mut Vec::new());
        Ok(game)
    }

    fn seats(rules: &Rules) -> Vec<Seat> {
        rules.rival.seats()
    }

    fn ranking(rules: &Rules) -> Ranking {
        match rules.rival {
            Rival::None if !rules.practice => Ranking::HighScore,
            Rival::Bot | Rival::Person => Ranking::Wins,
            Rival::None | Rival::Others => Ranking::Unranked,
        }
    }

    fn check_handling(handling: &Handling) -> Result<(), InputError> {
        handling.check()
    }

    fn set_handling(&mut self, player: Player, handling: &Handling) {
        self.well_mut(player).handling = *handling;
    }

    fn set_added_handling(&mut self, player: Player, added: &AddedHandling) {
        self.well_mut(player).guard.tune(added, Self::TICK_RATE);
    }

    fn tick(&mut self, inputs: &[Input<Action>], events: &mut Vec<Event>) {
        let Some(mut duel) = self.duel.take() else { return self.tick_well(inputs, events) };
        self.tick_duel(&mut duel, inputs, events);
        self.duel = Some(duel);
    }

    fn tick_within(
        &mut self,
        inputs: &[Input<Action>],
        events: &mut Vec<Event>,
        _most: u64,
    ) -> u64 {
        let entered = |game: &Self| game.wells().map(|(_, well)| well.serial).sum::<u64>();
        let before = entered(self);
        self.tick(inputs, events);
        (entered(self) - before) * PIECE_WORK
    }

    fn status(&self) -> Status {
        if self.rounds().is_some_and(Rounds::is_paused) { Status::Playing } else { self.status }
    }

    fn score(&self) -> u64 {
        self.position.score
    }

    fn standing(&self, player: Player) -> Standing {
        let is_draw = self.status() == Status::Lost
            && self.duel.as_ref().is_some_and(|duel| duel.second.is_topped_out());
        let first = if is_draw { PlayerStatus::Drawn } else { self.status().into() };
        Standing::new(first.seen_by(player), self.well_of(player).score())
    }

    fn progress(&self) -> u64 {
        self.score() + if self.attempt.is_some() { self.cubes_placed() } else { 0 }
    }

    fn battle_rules(rules: &Rules) -> Option<Rules> {
        rules.against(Rival::Others)
    }

    fn attack_sent(event: &Event) -> Option<Attack> {
        if let Event::Sent { layers } = *event { Attack::of(layers) } else { None }
    }

    fn receive_attack(&mut self, attack: Attack) {
        if let Some(rising) = &mut self.rising {
            rising.queue(attack.strength(), &self.position.well, &self.rules);
        }
    }

    fn danger(&self) -> u8 {
        let layers = self.well().stack().len() + self.incoming().count();
        (100 * layers / self.well().size().height as usize).min(100) as u8
    }

    fn shared_rules(rules: &Rules, players: usize) -> Option<Rules> {
        rules.against(Rival::Person).filter(|_| Self::seats(rules).len() == players)
    }

    fn is_decisive(event: &Event) -> bool {
        matches!(event.by_well().1, Event::ToppedOut | Event::RoundEnded(_))
    }

    fn coach(rules: &Rules, player: Player) -> Option<Box<dyn Coach<Self>>> {
        Some(match rules.puzzle {
            Some(_) => Box::new(PuzzleCoach::default()),
            None => Box::new(CubesCoach::new(player)),
        })
    }

    fn decision(&self, player: Player) -> Option<u64> {
        let is_paused = self.rounds().is_some_and(Rounds::is_paused);
        self.well_of(player).piece().filter(|_| !is_paused).map(FallingPiece::serial)
    }

    fn sight(&self, player: Player) -> Value {
        text::report(self, player)
    }

    fn placements(&self, player: Player) -> Option<Vec<Value>> {
        let landings = self.well_of(player).landings().into_iter();
        Some(landings.map(|landing| json!({ "cells": landing.cells })).collect())
    }

    fn keys_to(&self, player: Player, placement: &Value) -> Option<Vec<Action>> {
        let mut landings = self.well_of(player).landings().into_iter();
        landings.find(|landing| json!(landing.cells) == placement["cells"]).map(|it| it.keys)
    }

    fn hash(&self, hasher: &mut Hasher) {
        self.falling.hash(hasher.bool(self.status == Status::Playing));
        self.position.hash(hasher);
        self.history.hash(hasher);
        self.timers.hash(hasher);
        self.keys.hash(hasher);
        self.rising.iter().for_each(|rising| rising.hash(hasher));
        self.attempt.iter().for_each(|attempt| attempt.hash(hasher));
        if let Some(duel) = &self.duel {
            duel.second.hash(hasher);
            duel.rounds.add_to(hasher);
        }
    }

    fn snapshot(&self) -> Self {
        self.clone()
    }

    fn restore(&mut self, snapshot: &Self) {
        self.clone_from(snapshot);
    }

    fn report(&self) -> Value {
        text::report(self, Player::ONE)
    }

    fn draw_text(&self) -> String {
        text::draw(self)
    }
}

#[cfg(test)]
impl Cubes {
    /// Changes all that a player cannot see.
    pub(crate) fn reseed(&mut self, seed: Seed) {
        self.position.dealer = crate::dealer::Dealer::new(self.rules.randomizer, seed);
        if !self.rules.preview {
            self.position.next = self.position.dealer.deal(&self.set);
        }
    }
}
