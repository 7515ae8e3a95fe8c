//! What a view or a bot may ask of a run.

use pentacade_core::Player;

use crate::pace::ticks;
use crate::{Board, Cell, Phase, Serpent, Snake, Twist};

impl Snake {
    /// The size, edges, walls and portals.
    pub fn board(&self) -> &Board {
        &self.field.board
    }

    /// Each player's snake, in order: one, two in a duel, or up to eight in a party.
    pub fn serpents(&self) -> &[Serpent] {
        &self.field.serpents
    }

    /// The food, oldest first.
    pub fn foods(&self) -> &[Cell] {
        &self.field.foods
    }

    /// How many steps have been taken in all rounds, a fatal one included.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Ticks since the latest step. It stands still between rounds and when the run is over.
    fn ticks_since_step(&self) -> u32 {
        self.step_timer.elapsed()
    }

    /// Ticks from the latest step to the next: at least one.
    pub fn step_ticks(&self) -> u32 {
        self.step_timer.wait(self.step_ms)
    }

    /// In how many ticks the snakes next step, counting that one, while a round is being played.
    #[inline]
    pub fn next_step_in(&self) -> Option<u32> {
        (self.phase() == Phase::Playing).then(|| self.step_timer.left(self.step_ms))
    }

    /// How far the wait for the next step has got, from 0 to 1. `overstep` is the part of a tick
    /// that a display has run ahead by.
    pub fn step_progress(&self, overstep: f32) -> f32 {
        ((self.ticks_since_step() as f32 + overstep) / self.step_ticks() as f32).min(1.0)
    }

    /// The speed to show, from 1.
    pub fn speed(&self) -> u32 {
        self.rules.speed(self.eaten_this_round)
    }

    /// The length that wins, if any does short of filling the board.
    pub fn goal(&self) -> Option<u32> {
        self.rules.goal
    }

    /// Which built-in level this is, from 1.
    pub fn level_number(&self) -> Option<u32> {
        self.rules.level_number
    }

    /// The round of a duel or a party, from 1.
    pub fn round(&self) -> u32 {
        self.tally.round
    }

    /// How many rounds each of the first two players has won.
    pub fn wins(&self) -> [u32; 2] {
        [Player::ONE, Player::TWO].map(|player| self.wins_of(player))
    }

    /// How many rounds a seated player has won.
    pub fn wins_of(&self, player: Player) -> u32 {
        self.tally.wins[player.index()]
    }

    /// How many rounds win a duel or a party.
    pub fn wins_needed(&self) -> u32 {
        self.rules.first_to.unwrap_or(self.rules.rounds / 2 + 1)
    }

    /// Whether a round is being played.
    pub fn phase(&self) -> Phase {
        self.tally.phase
    }

    /// Ticks since the phase began. Only a run with a time limit counts them.
    pub fn ticks_in_phase(&self) -> u32 {
        self.tally.ticks_in_phase
    }

    /// How many ticks this phase lasts at most: the round's time limit, or the pause.
    pub fn phase_ticks(&self) -> u32 {
        let is_playing = self.phase() == Phase::Playing;
        ticks(if is_playing { self.rules.round_ms } else { self.rules.pause_ms })
    }

    /// The ticks left in a round, or in a run that ends by the clock.
    pub fn ticks_left(&self) -> Option<u32> {
        let is_running = self.is_timed() && self.phase() == Phase::Playing;
        is_running.then(|| self.phase_ticks().saturating_sub(self.ticks_in_phase()))
    }

    /// Whether it is a party, where the dead leave the board and the round goes on.
    pub fn is_party(&self) -> bool {
        self.rules.snakes.is_some()
    }

    /// How many of a party's snakes are people's. They have the first seats.
    pub fn people(&self) -> usize {
        self.rules.people.unwrap_or(1) as usize
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.is_plain
    }

    pub(crate) fn rules(&self) -> &crate::Rules {
        &self.rules
    }

    pub(crate) fn is_duel(&self) -> bool {
        self.rules.rival.is_some()
    }

    /// A run that nothing can end, having no death and no goal, is given a time limit.
    pub(super) fn is_timed(&self) -> bool {
        self.rules.has_rivals() || (self.has_twist(Twist::Peace) && self.goal().is_none())
    }
}
