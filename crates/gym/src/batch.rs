//! Many episodes of one setup, with their game's types hidden.

use std::any::Any;
use std::sync::Arc;

use pentacade_catalog::SetupFile;
use pentacade_core::replay::Provenance;
use pentacade_core::{
    Digest, Game, InputError, Mode, NoFiles, Player, Replay, Seed, Standing, WholeHandling,
    WholeSetup,
};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::agent::Agent;
use crate::episode::{Copied, Episode, Plan};
use crate::play::Desk;
use crate::sheet::Stride;
use crate::{AtEnd, Layout, Options, Reward, Sheet};

const MOST_EPISODES: usize = 1 << 16;
const MOST_THREADS: usize = 1024;
const MOST_TICKS_PER_STEP: u32 = 10_000;
/// Episodes differ in cost, so each thread has several shares for the others to take from.
const SHARES_A_THREAD: usize = 4;

/// What a reset does to one episode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restart {
    /// Nothing.
    No,
    /// It begins the next of its series.
    Next,
    /// It begins a series with this seed.
    On(Seed),
}

/// An episode as it was at some step.
pub struct Saved {
    /// Only a batch with the same can go back to it.
    identity: Arc<str>,
    episode: Box<dyn Any + Send + Sync>,
}

/// Episodes that step together. A method that takes an index panics if there is no such episode.
pub trait Batch: Send + Sync {
    /// The shapes of one agent's observations and actions.
    fn layout(&self) -> &Layout;
    /// The agents' seats.
    fn seats(&self) -> &[Player];
    /// How many episodes there are.
    fn episodes(&self) -> usize;

    /// Does to each episode what its place in `restarts` says.
    fn reset(&mut self, restarts: &[Restart], sheet: Sheet) -> Result<(), InputError>;
    /// Plays an action for each agent of each episode. If any is out of range, none is played.
    fn step(&mut self, actions: &[i64], sheet: Sheet) -> Result<(), InputError>;
    /// The actions that the game's bot would take.
    fn advise(&mut self) -> Vec<i64>;

    /// A copy of an episode, with all that is hidden in it.
    fn save(&self, index: usize) -> Saved;
    /// Makes an episode what a copy was.
    fn restore(&mut self, index: usize, saved: &Saved) -> Result<(), InputError>;

    /// An episode so far, with its agents under this name.
    fn replay(&self, index: usize, name: &str, provenance: &Provenance) -> Replay;
    /// Its [`Game::sight`].
    fn sight(&self, index: usize, player: Player) -> serde_json::Value;
    /// Its [`Game::standing`].
    fn standing(&self, index: usize, player: Player) -> Standing;
    /// Its [`Game::digest`].
    fn digest(&self, index: usize) -> Digest;
    /// Its [`Game::draw_text`].
    fn text(&self, index: usize) -> String;
}

struct Typed<A: Agent> {
    episodes: Vec<Episode<A>>,
    layout: Layout,
    seats: Vec<Player>,
    stride: Stride,
    at_end: AtEnd,
    identity: Arc<str>,
    /// There is none if the caller's thread does it all.
    pool: Option<ThreadPool>,
}

pub(crate) fn make<A: Agent>(options: Options) -> Result<Box<dyn Batch>, InputError> {
    let (mode, handling) = (Mode::<A::Game>::find(options.mode)?, WholeHandling::default());
    let setup = match options.setup {
        Some(SetupFile { text, files }) => WholeSetup::with_file(&mode, handling, text, files)?,
        None => WholeSetup::with_choices(&mode, handling, [], &NoFiles)?,
    };
    let players = Vec::from_iter(Player::all().take(A::Game::seats(&setup.rules).len()));
    let mut seats = options.seats.unwrap_or(players.clone());
    seats.sort_unstable();
    seats.dedup();
    InputError::check_length("seats", seats.len(), 1..=players.len())?;
    InputError::check_range("seat", seats[seats.len() - 1].index(), 0..=players.len() - 1)?;

    let game = A::Game::start(&setup.rules, Seed::default())?;
    let agent = |&player| Ok((player, A::new(&game, player, options.actions)?));
    let agents = seats.iter().map(agent).collect::<Result<Vec<_>, InputError>>()?;
    let layout = agents[0].1.layout(&game);
    let ticks_per_step = options.ticks_per_step.unwrap_or(agents[0].1.usual_ticks());
    let (count, most_steps) =
        (options.episodes.unwrap_or(1), options.most_steps.unwrap_or(u64::MAX));
    InputError::check_range("ticks_per_step", ticks_per_step, 1..=MOST_TICKS_PER_STEP)?;
    InputError::check_range("max_episode_steps", most_steps, 1..=u64::MAX)?;
    InputError::check_range("num_envs", count, 1..=MOST_EPISODES)?;

    let has_rivals = players.len() > 1 && !A::Game::is_cooperative(&setup.rules);
    let reward = options.reward.unwrap_or(if has_rivals { Reward::Result } else { Reward::Score });
    let stride = Stride { agents: seats.len(), bytes: layout.bytes(), floats: layout.floats() };
    let identity =
        format!("{:?}", (&setup.rules, setup.handling.to_table()?, &seats, &layout)).into();
    let bot_seats = players.into_iter().filter(|player| !seats.contains(player)).collect();
    let plan =
        Arc::new(Plan { setup, agents, bot_seats, ticks_per_step, most_steps, reward, stride });
    let opening = game.snapshot();
    let episodes = (0..count).map(|_| Episode::new(plan.clone(), &opening)).collect();
    let (at_end, pool) = (options.at_end, pool(options.threads, count)?);
    Ok(Box::new(Typed::<A> { episodes, layout, seats, stride, at_end, identity, pool }))
}

fn pool(threads: Option<usize>, episodes: usize) -> Result<Option<ThreadPool>, InputError> {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let threads = threads.unwrap_or_else(cores);
    InputError::check_range("threads", threads, 1..=MOST_THREADS)?;
    let pool = || ThreadPoolBuilder::new().num_threads(threads.min(episodes)).build();
    (threads.min(episodes) > 1).then(pool).transpose().map_err(InputError::new)
}

impl<A: Agent> Typed<A> {
    /// Does `work` to each episode, given its index, and then observes it. `work` says whether it stepped.
    fn each(
        &mut self,
        mut sheet: Sheet,
        work: impl Fn(usize, &mut Episode<A>, &mut Desk<A::Game>) -> bool + Sync,
    ) {
        let (stride, episodes) = (self.stride, &mut self.episodes);
        let run = &|first: usize, share: &mut [Episode<A>], mut sheet: Sheet| {
            let mut desk = Desk::default();
            for (place, episode) in share.iter_mut().enumerate() {
                let has_stepped = work(first + place, episode, &mut desk);
                episode.observe(&mut sheet, place, has_stepped);
            }
        };
        let Some(pool) = &self.pool else { return run(0, episodes, sheet) };
        let size = episodes.len().div_ceil(pool.current_num_threads() * SHARES_A_THREAD);
        pool.in_place_scope(|scope| {
            for (number, share) in episodes.chunks_mut(size).enumerate() {
                let sheet = sheet.take(share.len(), stride);
                scope.spawn(move |_| run(number * size, share, sheet));
            }
        });
    }
}

impl<A: Agent> Batch for Typed<A> {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn seats(&self) -> &[Player] {
        &self.seats
    }

    fn episodes(&self) -> usize {
        self.episodes.len()
    }

    fn reset(&mut self, restarts: &[Restart], sheet: Sheet) -> Result<(), InputError> {
        InputError::check_length("seed", restarts.len(), self.episodes()..=self.episodes())?;
        self.each(sheet, |index, episode, desk| {
            match restarts[index] {
                Restart::No => {}
                Restart::Next => episode.restart(episode.next_seed(), desk),
                Restart::On(seed) => episode.restart(seed, desk),
            }
            false
        });
        Ok(())
    }

    fn step(&mut self, actions: &[i64], sheet: Sheet) -> Result<(), InputError> {
        let (agents, at_end, range) =
            (self.seats.len(), self.at_end, 0..=self.layout.actions() as i64 - 1);
        let count = agents * self.episodes();
        InputError::check_length("actions", actions.len(), count..=count)?;
        let wrong = actions.iter().find(|action| !range.contains(action));
        wrong.map_or(Ok(()), |&action| InputError::check_range("action", action, range))?;
        self.each(sheet, |index, episode, desk| {
            let has_ended = episode.has_ended();
            match at_end {
                _ if !has_ended => episode.step(&actions[index * agents..][..agents], desk),
                AtEnd::Restart => episode.restart(episode.next_seed(), desk),
                AtEnd::Stay => {}
            }
            !has_ended
        });
        Ok(())
    }

    fn advise(&mut self) -> Vec<i64> {
        let mut actions = vec![0; self.seats.len() * self.episodes.len()];
        let each = self.episodes.iter_mut().zip(actions.chunks_mut(self.seats.len()));
        match &self.pool {
            Some(pool) => pool.in_place_scope(|scope| {
                each.for_each(|(episode, own)| scope.spawn(|_| episode.advise(own)));
            }),
            None => each.for_each(|(episode, own)| episode.advise(own)),
        }
        actions
    }

    fn save(&self, index: usize) -> Saved {
        Saved { identity: self.identity.clone(), episode: Box::new(self.episodes[index].copy()) }
    }

    fn restore(&mut self, index: usize, saved: &Saved) -> Result<(), InputError> {
        let copy =
            saved.episode.downcast_ref::<Copied<A>>().filter(|_| saved.identity == self.identity);
        let unlike =
            || InputError::new("that copy is of another game, setup, seat or kind of action");
        copy.map(|copy| self.episodes[index].restore(copy)).ok_or_else(unlike)
    }

    fn replay(&self, index: usize, name: &str, provenance: &Provenance) -> Replay {
        self.episodes[index].replay(name, provenance)
    }

    fn sight(&self, index: usize, player: Player) -> serde_json::Value {
        self.episodes[index].game.sight(player)
    }

    fn standing(&self, index: usize, player: Player) -> Standing {
        self.episodes[index].game.standing(player)
    }

    fn digest(&self, index: usize) -> Digest {
        self.episodes[index].game.digest()
    }

    fn text(&self, index: usize) -> String {
        self.episodes[index].game.draw_text()
    }
}
