//! The coach: it says what dealt each wound, and plays the moment again to find a way out.

mod praise;
mod safety;
mod way_out;
mod wound;

use std::collections::VecDeque;

use pentacade_core::review::{Coach, Judgement, Safety, Spot, Thought};
use pentacade_core::{Game, Tick};

use crate::sim::{Book, Waves, Witness};
use crate::{Event, Phase, Rules, Scene, Snapshot, Sword, Vector};
use praise::Praise;
use way_out::{Rehearsal, Search};
use wound::Wound;

/// A new move begins this often, in ticks.
const MOVE_TICKS: u64 = 12;
/// A wound's move began at least this long before it, when its warning was new or yet to come.
const LEAD_TICKS: u64 = 44;
/// How many moves are remembered.
const MEMORY: usize = (LEAD_TICKS / MOVE_TICKS) as usize + 2;

/// The fight as a move began.
struct Glimpse {
    tick: Tick,
    scene: Scene,
    snapshot: Snapshot,
}

/// When the player last tried each answer.
#[derive(Default)]
struct Efforts {
    /// A bit for each tick, the latest lowest.
    walked: u64,
    dashed: u64,
    swung: u64,
}

impl Efforts {
    fn note(&mut self, walk: Vector, events: &[Event]) {
        let any = |test: fn(&Event) -> bool| u64::from(events.iter().any(test));
        self.walked = self.walked << 1 | u64::from(walk.length() > 0.25);
        self.dashed = self.dashed << 1 | any(|event| matches!(event, Event::Dash { .. }));
        self.swung = self.swung << 1 | any(praise::is_hero_swing);
    }
}

pub(crate) struct SwordCoach {
    now: Tick,
    /// Oldest first.
    glimpses: VecDeque<Glimpse>,
    efforts: Efforts,
    praise: Praise,
    /// In the order that they happened, each wound with the search for its way out.
    unspoken: VecDeque<(Judgement, Option<Search>)>,
    rehearsal: Rehearsal,
}

impl SwordCoach {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            now: Tick(0),
            glimpses: VecDeque::new(),
            efforts: Efforts::default(),
            praise: Praise::default(),
            unspoken: VecDeque::new(),
            rehearsal: Rehearsal::new(rules),
        }
    }

    /// The latest move that began at least `ticks` ago, or else the earliest remembered.
    fn glimpse(&self, ticks: u64) -> Option<&Glimpse> {
        let early_enough = self.glimpses.iter().rfind(|it| it.tick.0 + ticks <= self.now.0);
        early_enough.or(self.glimpses.front())
    }

    fn judge_wound(&self, game: &Sword, events: &[Event]) -> Option<(Judgement, Option<Search>)> {
        let blow = game.world.resource::<Witness>().blow.as_ref()?;
        let wound = Wound::of(blow, game.scene(), events)?;
        let (began, warned) = (self.glimpse(LEAD_TICKS)?, self.glimpse(wound::WARNING_TICKS)?);
        let judgement = wound.judge([began.tick, self.now], warned, &self.efforts);
        let revision = game.world.resource::<Book>().revision;
        Some((judgement, Search::new(&wound, warned, self.now, revision)))
    }
}

impl Coach<Sword> for SwordCoach {
    fn safety(&self, game: &Sword) -> Safety {
        safety::of(&game.scene())
    }

    /// Health is not won back within a fight, so to live on is to be clear.
    fn clear_safety(&self) -> Safety {
        Safety(1)
    }

    fn watch(&mut self, tick: Tick, game: &Sword, events: &[Event]) {
        self.now = tick;
        self.efforts.note(game.first_walk(), events);
        if let Some(wound) = self.judge_wound(game, events) {
            self.unspoken.push_back(wound);
            self.praise.note_wound();
        }
        let began = self.glimpse(LEAD_TICKS).map_or(tick, |glimpse| glimpse.tick);
        let remark = self.praise.watch([began, tick], game, events);
        self.unspoken.extend(remark.map(|judgement| (judgement, None)));

        let is_due = self.glimpses.back().is_none_or(|last| tick.0 >= last.tick.0 + MOVE_TICKS);
        if is_due && game.world.resource::<Waves>().phase == Phase::Fighting {
            if self.glimpses.len() == MEMORY {
                self.glimpses.pop_front();
            }
            self.glimpses.push_back(Glimpse {
                tick,
                scene: game.scene(),
                snapshot: game.snapshot(),
            });
        }
        if events.iter().any(|event| matches!(event, Event::WaveEnd { .. })) {
            self.glimpses.clear();
        }
    }

    fn is_new_move(&self) -> bool {
        self.glimpses.back().is_some_and(|glimpse| glimpse.tick == self.now)
    }

    fn think(&mut self) -> Thought {
        let Some((mut judgement, search)) = self.unspoken.pop_front() else { return Thought::Idle };
        if let Some(mut search) = search {
            judgement.better = search.try_next(&mut self.rehearsal);
            if judgement.better.is_none() && !search.is_spent() {
                self.unspoken.push_front((judgement, Some(search)));
                return Thought::Busy;
            }
        }
        Thought::Judged(Box::new(judgement))
    }
}

fn disc(centre: Vector, radius: f32) -> Spot {
    Spot::Disc { centre: centre.into(), radius }
}
