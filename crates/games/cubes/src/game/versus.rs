//! A well with a rival: what it sends and takes, and a duel's second well.

use pentacade_core::{Game, Input, Player, PlayerStatus, Rng, Rounds, Seed, Status};

use super::{Cubes, Position};
use crate::versus::{Incoming, Rising, Rival};
use crate::{Action, Cell, Event};

/// What the first well of two carries.
#[derive(Clone, Debug)]
pub(super) struct Duel {
    pub(super) second: Cubes,
    pub(super) rounds: Rounds,
    /// Gives the seed of each round after the first.
    seeds: Rng,
}

impl Cubes {
    /// Each player's well, in the order of their seats. Whatever can be asked of a run's own well
    /// can be asked of these, and the first is the run itself.
    pub fn wells(&self) -> impl Iterator<Item = (Player, &Self)> + Clone {
        let second = self.duel.iter().map(|duel| (Player::TWO, &duel.second));
        std::iter::once((Player::ONE, self)).chain(second)
    }

    /// One of those. A player who has no seat is given the first.
    pub fn well_of(&self, player: Player) -> &Self {
        self.wells().nth(player.index()).map_or(self, |(_, well)| well)
    }

    /// How the rounds stand, if there are two wells. Ask the first.
    pub fn rounds(&self) -> Option<&Rounds> {
        self.duel.as_ref().map(|duel| &duel.rounds)
    }

    /// Whether layers are sent and received, in a duel or a battle.
    pub fn has_rival(&self) -> bool {
        self.rising.is_some()
    }

    /// Whether the rules give the second well to the bot.
    pub fn is_against_bot(&self) -> bool {
        self.rules.rival == Rival::Bot
    }

    /// Whether this well has run out of room.
    pub fn is_topped_out(&self) -> bool {
        self.status == Status::Lost
    }

    /// Each layer that is on its way, oldest first.
    pub fn incoming(&self) -> impl Iterator<Item = Incoming> {
        self.rising.iter().flat_map(|rising| rising.incoming(&self.rules))
    }

    /// Whether there is a cube here that rose from the floor, and was not placed.
    pub fn is_raised(&self, cell: Cell) -> bool {
        self.well().is_filled(cell) && self.rising.iter().any(|rising| rising.has_raised(cell))
    }

    /// How many layers it has sent, in all its rounds.
    pub fn layers_sent(&self) -> u32 {
        self.layers_sent
    }

    /// How many layers a clear now sends beyond its own. It grows as a round goes on.
    pub fn surge(&self) -> u32 {
        self.rising.as_ref().map_or(0, |rising| self.rules.surge_after(rising.clock))
    }

    /// Gives a new run its rival. Both wells are dealt the same pieces.
    pub(super) fn meet_rival(&mut self, seed: Seed) {
        self.rising = Some(Rising::new(seed, Player::ONE));
        if self.rules.rival.has_board() {
            let second = Self { rising: Some(Rising::new(seed, Player::TWO)), ..self.clone() };
            let rounds = Rounds::new(self.rules.rounds(), Self::TICK_RATE);
            let seeds = Rng::new(seed, "rounds", Player::ONE);
            self.duel = Some(Box::new(Duel { second, rounds, seeds }));
        }
    }

    pub(super) fn well_mut(&mut self, player: Player) -> &mut Self {
        if player == Player::ONE || self.duel.is_none() {
            return self;
        }
        &mut self.duel.as_mut().expect("it has just been seen").second
    }

    pub(super) fn tick_duel(
        &mut self,
        duel: &mut Duel,
        inputs: &[Input<Action>],
        events: &mut Vec<Event>,
    ) {
        let mut wells = [(Player::ONE, self), (Player::TWO, &mut duel.second)];
        let mut news = [Vec::new(), Vec::new()];
        for ((player, well), news) in wells.iter_mut().zip(&mut news) {
            well.tick_well(inputs.iter().filter(|input| input.player == *player), news);
        }
        // Attacks cross at the end of a tick, so neither player gains by being first in it.
        for ((_, well), news) in wells.iter_mut().zip(news.iter().rev()) {
            news.iter().filter_map(Self::attack_sent).for_each(|sent| well.receive_attack(sent));
        }
        if !duel.rounds.is_paused() {
            let is_out = [0, 1].map(|index| wells[index].1.is_topped_out());
            if let Some(first) = duel.rounds.judge(is_out) {
                for ((player, well), news) in wells.iter_mut().zip(&mut news) {
                    well.end_round(first.seen_by(*player), news);
                }
            }
        } else if duel.rounds.wait() {
            let seed = Seed(duel.seeds.next_u32().into());
            for ((player, well), news) in wells.iter_mut().zip(&mut news) {
                well.start_round(seed, *player, news);
            }
        }
        let [first, second] = news;
        events.extend(first);
        events.extend(second.into_iter().map(|event| Event::Rival(Box::new(event))));
    }

    /// Lets a tick pass for the layers that wait.
    pub(super) fn age_round(&mut self, events: &mut Vec<Event>) {
        let before = self.surge();
        self.rising.iter_mut().for_each(|rising| rising.clock = rising.clock.saturating_add(1));
        events.extend((self.surge() > before).then(|| Event::Surged(self.surge())));
    }

    /// Follows a lock that cleared the layers whose bits are set in `full`. False if the stack is
    /// pushed through the ceiling.
    pub(super) fn trade_layers(&mut self, full: u32, events: &mut Vec<Event>) -> bool {
        let surge = self.surge();
        let Some(rising) = &mut self.rising else { return true };
        if full == 0 {
            let overflows = rising.overflows(&self.position.well);
            let layers = rising.raise(&mut self.position.well);
            events.extend((layers > 0).then_some(Event::Rose { layers }));
            return !overflows;
        }
        rising.note_cleared(full);
        let attack = 2 * full.count_ones() - 1;
        let cancelled = rising.cancel(attack);
        // The surge cancels nothing, or equals would go on cancelling for ever.
        let sent = attack - cancelled + surge;
        self.layers_sent = self.layers_sent.saturating_add(sent);
        events.extend((cancelled > 0).then_some(Event::Cancelled { layers: cancelled }));
        events.extend((sent > 0).then_some(Event::Sent { layers: sent }));
        true
    }

    fn end_round(&mut self, status: PlayerStatus, events: &mut Vec<Event>) {
        if status == PlayerStatus::Won {
            self.status = Status::Won;
        }
        events.push(Event::RoundEnded(status));
    }

    /// The score and the counts go on, and the level starts again.
    fn start_round(&mut self, seed: Seed, player: Player, events: &mut Vec<Event>) {
        let fresh = Position::new(self.well().emptied(), &self.set, self.rules.randomizer, seed);
        let Position { score, layers, pieces_placed, cubes_placed, .. } = self.position;
        self.position = Position { score, layers, pieces_placed, cubes_placed, ..fresh };
        (self.earlier_layers, self.status) = (layers, Status::Playing);
        self.rising = Some(Rising::new(seed, player));
        events.push(Event::RoundStarted);
        self.spawn(events);
    }
}
