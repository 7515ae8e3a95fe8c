//! One run, played a step at a time.

use std::sync::Arc;

use pentacade_core::replay::{MAX_HOURS, Provenance};
use pentacade_core::{
    Bot, Control, Credit, Game, Hands, Input, Player, PlayerStatus, Replay, Rng, Seat, Seed,
    Status, Tick, WholeSetup,
};

use crate::agent::{Agent, Keys, Then};
use crate::layout::Frame;
use crate::sheet::{Stride, first};
use crate::{Ending, Reward, Sheet};

type ActionOf<A> = <<A as Agent>::Game as Game>::Action;
type CourseOf<A> = Course<A, <<A as Agent>::Game as Game>::Bot, ActionOf<A>>;

/// What every episode of a batch has in common.
pub(crate) struct Plan<A: Agent> {
    pub(crate) setup: WholeSetup<A::Game>,
    /// Each as it is before a run.
    pub(crate) agents: Vec<(Player, A)>,
    pub(crate) bot_seats: Vec<Player>,
    pub(crate) ticks_per_step: u32,
    pub(crate) most_steps: u64,
    pub(crate) reward: Reward,
    pub(crate) stride: Stride,
}

#[derive(Clone)]
struct Seated<A> {
    player: Player,
    agent: A,
    /// Its score at the last observation.
    score: u64,
    /// The decision whose piece it has yet to drop.
    dropping: Option<u64>,
}

#[derive(Clone)]
struct Rival<B, K> {
    player: Player,
    bot: B,
    hands: Hands<K>,
}

/// All of an episode but its game.
#[derive(Clone)]
struct Course<A, B, K> {
    seed: Seed,
    tick: u32,
    steps: u64,
    ending: Ending,
    seats: Vec<Seated<A>>,
    rivals: Vec<Rival<B, K>>,
    /// Each agent's in each step. With the seed they are the whole episode.
    actions: Vec<u32>,
}

/// What a tick works in. Episodes take turns with one, so that a tick allocates nothing.
pub(crate) struct Desk<G: Game> {
    inputs: Vec<Input<G::Action>>,
    controls: Vec<Control<G::Action>>,
    events: Vec<G::Event>,
    /// Each input with its tick, if a replay is being made.
    log: Option<Vec<(u32, Input<G::Action>)>>,
}

impl<G: Game> Default for Desk<G> {
    fn default() -> Self {
        Self { inputs: Vec::new(), controls: Vec::new(), events: Vec::new(), log: None }
    }
}

pub(crate) struct Copied<A: Agent>(<A::Game as Game>::Snapshot, CourseOf<A>);

pub(crate) struct Episode<A: Agent> {
    pub(crate) game: A::Game,
    plan: Arc<Plan<A>>,
    course: CourseOf<A>,
}

impl<A: Agent> Episode<A> {
    const LAST_TICK: u32 = MAX_HOURS as u32 * 60 * 60 * A::Game::TICK_RATE.hertz();

    /// `opening` is of any run of the plan's. Starting from it, episodes share all that never
    /// changes, and so many more of them fit in a cache.
    pub(crate) fn new(plan: Arc<Plan<A>>, opening: &<A::Game as Game>::Snapshot) -> Self {
        let seed = Seed::default();
        let mut game = A::Game::start(&plan.setup.rules, seed).expect("the setup is checked");
        game.restore(opening);
        let (seats, rivals, actions) = Default::default();
        let course =
            Course { seed, tick: 0, steps: 0, ending: Ending::None, seats, rivals, actions };
        let mut episode = Self { game, plan, course };
        episode.restart(seed, &mut Desk::default());
        episode
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.course.ending != Ending::None
    }

    /// The seed that follows its own, so that one seed gives a whole series of episodes.
    pub(crate) fn next_seed(&self) -> Seed {
        let mut rng = Rng::new(self.course.seed, "episodes", Player::ONE);
        Seed(u64::from(rng.next_u32()) << 32 | u64::from(rng.next_u32()))
    }

    pub(crate) fn restart(&mut self, seed: Seed, desk: &mut Desk<A::Game>) {
        let (Plan { setup, agents, bot_seats, .. }, course) = (&*self.plan, &mut self.course);
        self.game.restart(&setup.rules, seed).expect("the setup is checked");
        (course.seed, course.tick, course.steps, course.ending) = (seed, 0, 0, Ending::None);
        course.actions.clear();
        course.seats.clear();
        for &(player, ref agent) in agents {
            setup.handling.give_to(&mut self.game, player);
            course.seats.push(Seated { player, agent: agent.clone(), score: 0, dropping: None });
        }
        course.rivals.clear();
        for &player in bot_seats {
            let whims = Seed(Rng::new(seed, "bot", player).next_u32().into());
            let bot = <A::Game as Game>::Bot::new(&setup.rules, player, whims);
            self.game.set_handling(player, bot.handling().as_ref().unwrap_or(&setup.handling.base));
            course.rivals.push(Rival { player, bot, hands: Hands::default() });
        }
        self.play_to(0, desk);
    }

    /// `actions` are in range.
    #[inline]
    pub(crate) fn step(&mut self, actions: &[i64], desk: &mut Desk<A::Game>) {
        for (seat, &action) in self.course.seats.iter_mut().zip(actions) {
            self.course.actions.push(action as u32);
            if self.plan.stride.agents == 1 || seat.agent.is_ready(&self.game) {
                let mut keys = Keys { player: seat.player, inputs: &mut desk.inputs };
                if seat.agent.act(&self.game, action as usize, &mut keys) == Then::Drop {
                    seat.dropping = self.game.decision(seat.player);
                }
            }
        }
        self.course.steps += 1;
        self.play_to(self.course.tick + self.plan.ticks_per_step, desk);
    }

    /// Plays to `end`, and on until an agent has something to decide.
    #[inline]
    fn play_to(&mut self, end: u32, desk: &mut Desk<A::Game>) {
        let is_dropping = self.course.seats.iter().any(|seat| seat.dropping.is_some());
        // The first tick has the step's inputs, and a bot or a teacher must see each one.
        let mut may_idle = end == 0 && self.course.rivals.is_empty();
        // Only a start, or a tick that is played in full, can end a run.
        let mut may_be_over = end == 0;
        self.course.ending = loop {
            let (tick, mut seats) = (self.course.tick, self.course.seats.iter());
            let is_stuck = |seat: &Seated<A>| seat.agent.is_stuck(&self.game);
            if may_be_over && (self.game.status() != Status::Playing || seats.clone().all(is_stuck))
            {
                break Ending::Terminated;
            } else if tick >= Self::LAST_TICK {
                break Ending::Truncated;
            } else if tick >= end && seats.any(|seat| seat.agent.is_ready(&self.game)) {
                let is_last = self.course.steps >= self.plan.most_steps;
                break if is_last { Ending::Truncated } else { Ending::None };
            }
            let until = if tick < end { end - u32::from(is_dropping) } else { Self::LAST_TICK };
            let most = until.min(Self::LAST_TICK) - tick;
            let idled = if may_idle && most > 0 { self.game.idle(most.into()) } else { 0 };
            may_be_over = idled == 0;
            match idled {
                0 => may_idle = self.play_tick(is_dropping && tick + 1 == end, desk),
                ticks => self.course.tick += ticks as u32,
            }
        };
    }

    /// Returns whether nobody needs to see the next.
    #[inline]
    fn play_tick(&mut self, is_time_to_drop: bool, desk: &mut Desk<A::Game>) -> bool {
        let (Self { game, course, .. }, mut is_watched) = (self, false);
        let Desk { inputs, controls, events, log } = desk;
        for seat in &mut course.seats {
            is_watched |= seat.agent.watch(game);
            let dropping = seat.dropping.take_if(|_| is_time_to_drop);
            // A piece that has locked by itself must not cost the next.
            if dropping.is_some() && dropping == game.decision(seat.player) {
                let mut keys = Keys::<A::Game> { player: seat.player, inputs };
                A::Game::DROP.into_iter().for_each(|drop| keys.tap(drop));
            }
        }
        for &mut Rival { player, ref mut bot, ref mut hands } in &mut course.rivals {
            bot.act(game, controls);
            controls.drain(..).for_each(|control| hands.push(control));
            hands.take_tick(|control| inputs.push(Input { player, control }));
        }
        if course.seats.len() + course.rivals.len() > 1 {
            // As a replay plays them.
            inputs.sort_by_key(|input| input.player);
        }
        events.clear();
        game.tick(inputs, events);
        if let Some(log) = log {
            log.extend(inputs.iter().map(|&input| (course.tick, input)));
        }
        inputs.clear();
        course.tick += 1;
        !is_watched && course.rivals.is_empty()
    }

    /// Fills its part of a sheet. Only the first look after a step has its rewards.
    #[inline(always)]
    pub(crate) fn observe(&mut self, mut sheet: Sheet, has_stepped: bool) {
        let (stride, ending) = (self.plan.stride, self.course.ending);
        sheet.endings[0] = ending as u8;
        for (index, seat) in self.course.seats.iter_mut().enumerate() {
            let (bytes, floats) =
                (first(&mut sheet.bytes, stride.bytes), first(&mut sheet.floats, stride.floats));
            seat.agent.observe(&self.game, &mut Frame { bytes, floats });
            let standing = self.game.standing(seat.player);
            let before = std::mem::replace(&mut seat.score, standing.score);
            sheet.scores[index] = standing.score;
            sheet.rewards[index] = match (self.plan.reward, standing.status) {
                _ if !has_stepped => 0.0,
                (Reward::Score, _) => standing.score.wrapping_sub(before) as i64 as f32,
                (Reward::Result, PlayerStatus::Won) => 1.0,
                (Reward::Result, PlayerStatus::Lost) => -1.0,
                (Reward::Result, _) => 0.0,
            };
        }
    }

    pub(crate) fn advise(&mut self, actions: &mut [i64]) {
        let is_on = !self.has_ended();
        for (seat, action) in self.course.seats.iter_mut().zip(actions) {
            let is_asked = is_on && seat.agent.is_ready(&self.game);
            let advice = is_asked.then(|| seat.agent.advise(&self.game, &self.plan.setup.rules));
            *action = advice.unwrap_or(0) as i64;
        }
    }

    pub(crate) fn copy(&self) -> Copied<A> {
        Copied(self.game.snapshot(), self.course.clone())
    }

    pub(crate) fn restore(&mut self, Copied(snapshot, course): &Copied<A>) {
        if course.seed != self.course.seed {
            self.restart(course.seed, &mut Desk::default());
        }
        self.game.restore(snapshot);
        self.course.clone_from(course);
    }

    /// Plays its actions again, and gives the inputs that they came to.
    fn inputs(&self) -> Vec<(u32, Input<ActionOf<A>>)> {
        let (Stride { agents, bytes, floats }, course) = (self.plan.stride, &self.course);
        let mut desk = Desk { log: Some(Vec::new()), ..Desk::default() };
        let mut again = Self::new(self.plan.clone(), &self.game.snapshot());
        again.restart(course.seed, &mut desk);
        for actions in course.actions.chunks(agents) {
            for seat in &mut again.course.seats {
                let (bytes, floats) = (&mut vec![0; bytes], &mut vec![0.0; floats]);
                seat.agent.observe(&again.game, &mut Frame { bytes, floats });
            }
            again.step(&Vec::from_iter(actions.iter().map(|&it| it.into())), &mut desk);
        }
        desk.log.unwrap_or_default()
    }

    /// Plays its inputs again, as any run is recorded.
    pub(crate) fn replay(&self, name: &str, provenance: &Provenance) -> Replay {
        let (Plan { setup, agents, bot_seats, .. }, course) = (&*self.plan, &self.course);
        let mut session = setup.start(course.seed, |_, _| Seat::Bot).expect("the setup is checked");
        bot_seats.iter().for_each(|&player| session.vacate_seat(player));
        for &(player, _) in agents {
            session.vacate_seat(player);
            session.set_whole_handling_at(Tick(0), player, &setup.handling).expect("it is checked");
        }
        for (tick, input) in self.inputs() {
            session.play_to(Tick(tick.into()));
            session.queue_at(Tick(tick.into()), input).expect("the log is in order");
        }
        session.play_to(Tick(course.tick.into()));
        let mut replay = Replay::of(&session, provenance);
        replay.header.bots = agents.iter().map(|&(player, _)| Credit::new(player, name)).collect();
        replay
    }
}
