//! The ticks from one of an episode's decisions to the next.

use pentacade_core::replay::MAX_HOURS;
use pentacade_core::{Bot, Control, Game, Hands, Input, Player, Status};

use crate::Ending;
use crate::agent::{Agent, Keys, Then};
use crate::episode::Plan;

#[derive(Clone)]
pub(crate) struct Seated<A> {
    pub(crate) player: Player,
    pub(crate) agent: A,
    /// Its score at the last observation.
    pub(crate) score: u64,
    /// The decision whose piece it has yet to drop.
    pub(crate) dropping: Option<u64>,
}

#[derive(Clone)]
pub(crate) struct Rival<B, K> {
    pub(crate) player: Player,
    pub(crate) bot: B,
    pub(crate) hands: Hands<K>,
}

/// How far an episode has got.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    pub(crate) tick: u32,
    steps: u64,
    pub(crate) ending: Ending,
}

impl Clock {
    pub(crate) const START: Self = Self { tick: 0, steps: 0, ending: Ending::None };
}

/// What a tick works in. Episodes take turns with one, so that a tick allocates nothing.
pub(crate) struct Desk<G: Game> {
    inputs: Vec<Input<G::Action>>,
    controls: Vec<Control<G::Action>>,
    events: Vec<G::Event>,
    /// Each input with its tick, if a replay is being made.
    pub(crate) log: Option<Vec<(u32, Input<G::Action>)>>,
}

impl<G: Game> Default for Desk<G> {
    fn default() -> Self {
        Self { inputs: Vec::new(), controls: Vec::new(), events: Vec::new(), log: None }
    }
}

/// An episode in play.
pub(crate) struct Play<'a, A: Agent<Game = G>, G: Game> {
    pub(crate) game: &'a mut G,
    pub(crate) plan: &'a Plan<A>,
    pub(crate) clock: &'a mut Clock,
    pub(crate) seats: &'a mut [Seated<A>],
    pub(crate) rivals: &'a mut [Rival<G::Bot, G::Action>],
    pub(crate) desk: &'a mut Desk<G>,
}

impl<A: Agent<Game = G>, G: Game> Play<'_, A, G> {
    const LAST_TICK: u32 = MAX_HOURS as u32 * 60 * 60 * G::TICK_RATE.hertz();

    /// Plays until an agent first has something to decide.
    pub(crate) fn open(mut self) {
        self.play_to(0, self.rivals.is_empty());
    }

    /// `actions` are in range, and the episode has not ended.
    #[inline(always)]
    pub(crate) fn step(mut self, actions: &[i64]) {
        // Most episodes have one player, and so are compiled apart, with no loop over the seats.
        if let ([seat], []) = (&mut *self.seats, &*self.rivals) {
            let seats = std::slice::from_mut(seat);
            Play { seats, rivals: &mut [], ..self }.act_and_play(actions);
        } else {
            self.act_and_play(actions);
        }
    }

    #[inline(always)]
    fn act_and_play(&mut self, actions: &[i64]) {
        let is_alone = self.seats.len() == 1;
        for (seat, &action) in self.seats.iter_mut().zip(actions) {
            if is_alone || seat.agent.is_ready(self.game) {
                let mut keys = Keys { player: seat.player, inputs: &mut self.desk.inputs };
                if seat.agent.act(self.game, action as usize, &mut keys) == Then::Drop {
                    seat.dropping = self.game.decision(seat.player);
                }
            }
        }
        self.clock.steps += 1;
        let end = self.clock.tick + self.plan.ticks_per_step;
        let may_idle = self.play_tick(end);
        self.play_to(end, may_idle);
    }

    /// Plays to `end`, and on until an agent has something to decide.
    #[inline(always)]
    fn play_to(&mut self, end: u32, mut may_idle: bool) {
        let is_dropping = self.seats.iter().any(|seat| seat.dropping.is_some());
        // Only a start, or a tick that is played in full, can end a run.
        let mut may_be_over = true;
        self.clock.ending = loop {
            let (tick, mut seats) = (self.clock.tick, self.seats.iter());
            let is_stuck = |seat: &Seated<A>| seat.agent.is_stuck(self.game);
            if may_be_over && (self.game.status() != Status::Playing || seats.clone().all(is_stuck))
            {
                break Ending::Terminated;
            } else if tick >= Self::LAST_TICK {
                break Ending::Truncated;
            } else if tick >= end && seats.any(|seat| seat.agent.is_ready(self.game)) {
                let is_last = self.clock.steps >= self.plan.most_steps;
                break if is_last { Ending::Truncated } else { Ending::None };
            }
            let until = if tick < end { end - u32::from(is_dropping) } else { Self::LAST_TICK };
            let most = until.min(Self::LAST_TICK) - tick;
            let idled = if may_idle && most > 0 { self.game.idle(most.into()) } else { 0 };
            may_be_over = idled == 0;
            match idled {
                0 => may_idle = self.play_tick(end),
                ticks => self.clock.tick += ticks as u32,
            }
        };
    }

    /// Plays a tick of a step that is due to `end`. Returns whether nobody needs to see the next,
    /// as a bot or a teacher does.
    #[inline(always)]
    fn play_tick(&mut self, end: u32) -> bool {
        let Self { game, clock, seats, rivals, desk, .. } = self;
        let (Desk { inputs, controls, events, log }, mut is_watched) = (&mut **desk, false);
        for seat in seats.iter_mut() {
            is_watched |= seat.agent.watch(game);
            let dropping = seat.dropping.take_if(|_| clock.tick + 1 == end);
            // A piece that has locked by itself must not cost the next.
            if dropping.is_some() && dropping == game.decision(seat.player) {
                let mut keys = Keys::<G> { player: seat.player, inputs };
                G::DROP.into_iter().for_each(|drop| keys.tap(drop));
            }
        }
        for &mut Rival { player, ref mut bot, ref mut hands } in rivals.iter_mut() {
            bot.act(game, controls);
            controls.drain(..).for_each(|control| hands.push(control));
            hands.take_tick(|control| inputs.push(Input { player, control }));
        }
        if seats.len() + rivals.len() > 1 {
            // As a replay plays them.
            inputs.sort_by_key(|input| input.player);
        }
        events.clear();
        game.tick(inputs, events);
        if let Some(log) = log {
            log.extend(inputs.iter().map(|&input| (clock.tick, input)));
        }
        inputs.clear();
        clock.tick += 1;
        !is_watched && rivals.is_empty()
    }
}
