//! The ways in which inputs and handling reach a seat.

use super::{Session, TooLate};
use crate::recording::HandlingChange;
use crate::source::SeatedBot;
use crate::{Bot, Game, Input, InputError, Player, Recording, Seed, Source, Tick, WholeHandling};

/// Whatever is meant for a seat that does not exist is dropped. A tick plays its inputs seat by
/// seat, and each seat's in the order that they were queued, those for a stated tick first.
impl<G: Game> Session<G> {
    /// Adds a device's input to the next tick that has never been played. Motion is thinned to one
    /// aim and one stick a tick, and only on change; a second aim after a button waits a tick, with
    /// that player's later inputs.
    pub fn queue(&mut self, input: Input<G::Action>) {
        self.queue.push(input);
    }

    /// Adds an input, just as it is, to the tick that follows `tick` played ticks. For one that has
    /// been played, [`roll_back`](Self::roll_back) first.
    pub fn queue_at(&mut self, tick: Tick, input: Input<G::Action>) -> Result<(), TooLate> {
        TooLate::check(tick, self.tick()).map(|()| self.queue.book(tick, input))
    }

    /// Takes back `player`'s inputs for `tick`: those of [`queue_at`](Self::queue_at), and those
    /// that a rollback has undone.
    pub fn withdraw(&mut self, tick: Tick, player: Player) -> Result<(), TooLate> {
        TooLate::check(tick, self.tick()).map(|()| self.queue.withdraw(tick, player))
    }

    /// Queues the release of everything that `player` holds. Inputs for later ticks still come.
    pub fn release_all(&mut self, player: Player) {
        self.queue.release_all(player);
    }

    /// Lets `source` play for `player`, in place of any other. What a replay says of who played
    /// is for [`with_seats`](Self::with_seats) to choose.
    pub fn fill_seat(&mut self, player: Player, source: impl Source<G> + 'static) {
        self.vacate_seat(player);
        self.sources.push((player, Box::new(source)));
    }

    /// Removes `player`'s bot or other source, so that only what is queued plays that seat.
    pub fn vacate_seat(&mut self, player: Player) {
        self.sources.retain(|(seated, _)| *seated != player);
    }

    /// Has `player` do from now on what `recorded` did in `recording`, handling included, in place
    /// of any source.
    pub fn follow(&mut self, player: Player, recording: &Recording<G>, recorded: Player) {
        self.vacate_seat(player);
        let now = self.tick();
        for &(tick, input) in &recording.inputs {
            if input.player == recorded && tick >= now {
                self.queue.book(tick, Input { player, ..input });
            }
        }
        for change in recording.handling.iter().filter(|change| change.player == recorded) {
            let (tick, handling) = (change.tick.max(now), change.handling.clone());
            self.book_handling(HandlingChange { tick, player, handling });
        }
    }

    /// Changes a player's handling from now on, with every added key left out.
    pub fn set_handling(
        &mut self,
        player: Player,
        handling: &G::Handling,
    ) -> Result<(), InputError> {
        self.set_handling_at(self.tick(), player, handling)
    }

    /// Changes a player's handling once `tick` ticks have been played. For a tick that is past,
    /// [`roll_back`](Self::roll_back) first.
    pub fn set_handling_at(
        &mut self,
        tick: Tick,
        player: Player,
        handling: &G::Handling,
    ) -> Result<(), InputError> {
        self.set_whole_handling_at(tick, player, &WholeHandling::of(handling.clone()))
    }

    /// Like [`set_handling_at`](Self::set_handling_at), with the added keys that this run's
    /// revision has.
    pub fn set_whole_handling_at(
        &mut self,
        tick: Tick,
        player: Player,
        handling: &WholeHandling<G>,
    ) -> Result<(), InputError> {
        TooLate::check(tick, self.tick()).map_err(InputError::new)?;
        G::check_handling(&handling.base)?;
        self.book_handling(HandlingChange { tick, player, handling: handling.clone() });
        Ok(())
    }

    /// Gives a seat to the bot that plays a review's escapes.
    pub(crate) fn seat_bot_at_human_pace(&mut self, player: Player) -> Result<(), InputError> {
        let handling = self.seat_bot(player, G::Bot::at_human_pace);
        self.set_handling(player, &handling.unwrap_or_default())
    }

    /// Seats the game's own bot, and returns the handling that it needs.
    pub(super) fn seat_bot(
        &mut self,
        player: Player,
        make: fn(&G::Rules, Player, Seed) -> G::Bot,
    ) -> Option<G::Handling> {
        let bot = make(&self.recording.rules, player, self.recording.bot_seed(player));
        let handling = bot.handling();
        self.fill_seat(player, SeatedBot::<G>(bot));
        handling
    }

    pub(super) fn ask_sources(&mut self) {
        let tick = self.tick();
        for (player, source) in self.sources.iter_mut() {
            source.act(tick, &self.game, &mut self.controls);
            for control in self.controls.drain(..) {
                self.queue.push(Input { player: *player, control });
            }
        }
    }

    pub(super) fn apply_booked_handling(&mut self) {
        let now = self.tick();
        while let Some(change) = self.booked_handling.pop_front_if(|change| change.tick == now) {
            let latest = self.recording.handling.iter().rfind(|past| past.player == change.player);
            if latest.is_none_or(|latest| latest.handling != change.handling) {
                change.handling.give_to(&mut self.game, change.player);
                self.recording.handling.push(change);
            }
        }
    }

    fn book_handling(&mut self, mut change: HandlingChange<WholeHandling<G>>) {
        change.handling.added.keep_to_revision(G::ADDED_HANDLING, self.recording.revision);
        if change.player.index() < self.seats.len() {
            let place = self.booked_handling.partition_point(|booked| booked.tick <= change.tick);
            self.booked_handling.insert(place, change);
            self.apply_booked_handling();
        }
    }
}
