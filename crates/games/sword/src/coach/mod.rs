//! The coach: it says what dealt each wound, and plays the moment again to find a way out.

mod praise;
mod safety;
mod way_out;
mod wound;

use std::collections::VecDeque;

use bevy_ecs::component::Component;
use pentacade_core::review::{Coach, Judgement, Safety, Spot, Thought};
use pentacade_core::{Game, Player, Tick};

use crate::rulebook::Hitbox;
use crate::sim::{Book, Health, Heroes, Pose, Terrain, Waves, Witness};
use crate::{Activity, Event, Id, Phase, Rules, Scene, Snapshot, Sword, Team, Vector};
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
    fn note(&mut self, game: &Sword, events: &[Event]) {
        // Friends dash too, and mages blink.
        let has_dashed = first::<Pose>(game).at.activity == Activity::Dash
            && events.iter().any(|event| matches!(event, Event::Dash { .. }));
        self.walked = self.walked << 1 | u64::from(game.first_walk().length() > 0.25);
        self.dashed = self.dashed << 1 | u64::from(has_dashed);
        self.swung = self.swung << 1 | u64::from(events.iter().any(|it| is_own_blow(game, it)));
    }
}

/// A part of the hero whom it coaches.
fn first<C: Component>(game: &Sword) -> &C {
    let hero = game.world.resource::<Heroes>().of(Player::ONE);
    hero.and_then(|hero| game.world.get(hero)).expect("every run has a first hero")
}

fn is_standing(game: &Sword) -> bool {
    first::<Health>(game).left > 0
}

/// A hammer's blow is a slam.
fn is_own_blow(game: &Sword, event: &Event) -> bool {
    match *event {
        Event::Swing { body, .. } => body == *first::<Id>(game),
        Event::Slam { team: Team::Hero, .. } => {
            matches!(first::<Pose>(game).frame.hit, Some(Hitbox::Blast(_)))
        }
        _ => false,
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
        let wound = Wound::of(blow, game, events)?;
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
        self.efforts.note(game, events);
        if let Some(wound) = self.judge_wound(game, events) {
            self.unspoken.push_back(wound);
            self.praise.note_wound();
        }
        let began = self.glimpse(LEAD_TICKS).map_or(tick, |glimpse| glimpse.tick);
        let remark = self.praise.watch([began, tick], game, events);
        self.unspoken.extend(remark.map(|judgement| (judgement, None)));

        if events.iter().any(|it| matches!(it, Event::WaveStart { .. } | Event::WaveEnd { .. })) {
            self.glimpses.clear();
        }
        // A pit can hurt when the fight is over.
        let is_risky = match game.world.resource::<Waves>().phase {
            Phase::Cleared => !game.world.resource::<Terrain>().pits.is_empty(),
            phase => phase == Phase::Fighting,
        };
        let is_due = self.glimpses.back().is_none_or(|last| tick.0 >= last.tick.0 + MOVE_TICKS);
        if is_due && is_risky {
            if self.glimpses.len() == MEMORY {
                self.glimpses.pop_front();
            }
            self.glimpses.push_back(Glimpse {
                tick,
                scene: game.scene(),
                snapshot: game.snapshot(),
            });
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
