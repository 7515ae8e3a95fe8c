//! One run, played a step at a time.

use std::sync::Arc;

use pentacade_core::replay::Provenance;
use pentacade_core::{
    Bot, Credit, Game, Hands, Input, Player, PlayerStatus, Replay, Rng, Seat, Seed, Tick,
    WholeSetup,
};

use crate::agent::Agent;
use crate::layout::Frame;
use crate::play::{Clock, Desk, Play, Rival, Seated};
use crate::sheet::Stride;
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

/// All of an episode but its game.
#[derive(Clone)]
struct Course<A, B, K> {
    seed: Seed,
    clock: Clock,
    seats: Vec<Seated<A>>,
    rivals: Vec<Rival<B, K>>,
    /// Each agent's in each step. With the seed they are the whole episode.
    actions: Vec<u32>,
}

pub(crate) struct Copied<A: Agent>(<A::Game as Game>::Snapshot, CourseOf<A>);

pub(crate) struct Episode<A: Agent> {
    pub(crate) game: A::Game,
    plan: Arc<Plan<A>>,
    course: CourseOf<A>,
}

impl<A: Agent> Episode<A> {
    /// `opening` is of any run of the plan's. Starting from it, episodes share all that never
    /// changes, and so many more of them fit in a cache.
    pub(crate) fn new(plan: Arc<Plan<A>>, opening: &<A::Game as Game>::Snapshot) -> Self {
        let seed = Seed::default();
        let mut game = A::Game::start(&plan.setup.rules, seed).expect("the setup is checked");
        game.restore(opening);
        let (seats, rivals, actions) = Default::default();
        let course = Course { seed, clock: Clock::START, seats, rivals, actions };
        let mut episode = Self { game, plan, course };
        episode.restart(seed, &mut Desk::default());
        episode
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.course.clock.ending != Ending::None
    }

    /// The seed that follows its own, so that one seed gives a whole series of episodes.
    pub(crate) fn next_seed(&self) -> Seed {
        let mut rng = Rng::new(self.course.seed, "episodes", Player::ONE);
        Seed(u64::from(rng.next_u32()) << 32 | u64::from(rng.next_u32()))
    }

    pub(crate) fn restart(&mut self, seed: Seed, desk: &mut Desk<A::Game>) {
        let (Plan { setup, agents, bot_seats, .. }, course) = (&*self.plan, &mut self.course);
        self.game.restart(&setup.rules, seed).expect("the setup is checked");
        (course.seed, course.clock) = (seed, Clock::START);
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
        self.play(desk).open();
    }

    /// `actions` are in range.
    #[inline]
    pub(crate) fn step(&mut self, actions: &[i64], desk: &mut Desk<A::Game>) {
        actions.iter().for_each(|&action| self.course.actions.push(action as u32));
        self.play(desk).step(actions);
    }

    #[inline(always)]
    fn play<'a>(&'a mut self, desk: &'a mut Desk<A::Game>) -> Play<'a, A, A::Game> {
        let Self { game, plan, course: Course { clock, seats, rivals, .. } } = self;
        Play { game, plan, clock, seats, rivals, desk }
    }

    /// Fills its `place` on a sheet. Only the first look after a step has its rewards.
    #[inline(always)]
    pub(crate) fn observe(&mut self, sheet: &mut Sheet, place: usize, has_stepped: bool) {
        let (stride, ending) = (self.plan.stride, self.course.clock.ending);
        sheet.endings[place] = ending as u8;
        for (index, seat) in (place * stride.agents..).zip(&mut self.course.seats) {
            let bytes = &mut sheet.bytes[index * stride.bytes..][..stride.bytes];
            let floats = &mut sheet.floats[index * stride.floats..][..stride.floats];
            seat.agent.observe(&self.game, &mut Frame { bytes, floats });
            let score = self.game.standing(seat.player).score;
            let before = std::mem::replace(&mut seat.score, score);
            sheet.scores[index] = score;
            sheet.rewards[index] = match self.plan.reward {
                _ if !has_stepped => 0.0,
                Reward::Score => score.wrapping_sub(before) as i64 as f32,
                // Asked apart, so that the status is not worked out where only the score is used.
                Reward::Result => match self.game.standing(seat.player).status {
                    PlayerStatus::Won => 1.0,
                    PlayerStatus::Lost => -1.0,
                    _ => 0.0,
                },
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
        let mut desk = Desk::default();
        desk.log = Some(Vec::new());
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
        session.play_to(Tick(course.clock.tick.into()));
        let mut replay = Replay::of(&session, provenance);
        replay.header.bots = agents.iter().map(|&(player, _)| Credit::new(player, name)).collect();
        replay
    }
}
