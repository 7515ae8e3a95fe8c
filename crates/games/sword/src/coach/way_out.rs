//! Plays the moment before a wound again, with one plain answer after another.

use pentacade_core::review::{Line, Why};
use pentacade_core::{Aim, Control, Game, Input, Player, Seed, Stick, Tick};

use super::wound::Wound;
use super::{Glimpse, disc, safety};
use crate::sim::Witness;
use crate::{Cause, Rules, Snapshot, Sword, SwordAction, Vector};

/// The ways tried, in degrees from the blow's own: across it first, and into it last.
const TURNS: [f32; 8] = [90.0, -90.0, 45.0, -45.0, 0.0, 135.0, -135.0, 180.0];
/// How many ticks before the wound a dash or a slash is pressed.
const PRESS_LEAD: u64 = 8;
/// An answer works if nothing hits until this many ticks after the wound.
const SAFE_TICKS: u64 = 24;
/// Among more enemies and arrows, one answer would be too much work for a slice.
const MAX_CROWD: usize = 200;

/// A game to try things in, made when it is first needed.
pub(super) struct Rehearsal {
    rules: Rules,
    game: Option<Sword>,
}

impl Rehearsal {
    pub(super) fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), game: None }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Step,
    Dash,
    Slash,
}

pub(super) struct Search {
    start: Snapshot,
    revision: u16,
    is_fall: bool,
    /// From `start` to the wound.
    ticks: u64,
    /// Each with its direction. The last is next.
    answers: Vec<(Answer, Vector)>,
}

impl Search {
    pub(super) fn new(wound: &Wound, from: &Glimpse, now: Tick, revision: u16) -> Option<Self> {
        let (scene, along) = (&from.scene, wound.blow.direction);
        let ways = |answer| TURNS.map(|turn| (answer, along.turned(turn)));
        let dashes = ways(Answer::Dash).into_iter().filter(|_| scene.dash_in.is_some());
        let answers = ways(Answer::Step).into_iter().chain(dashes).chain([(Answer::Slash, -along)]);
        (scene.enemies.len() + scene.projectiles.len() <= MAX_CROWD).then(|| Self {
            start: from.snapshot.clone().for_a_trial(),
            revision,
            is_fall: wound.blow.cause == Cause::Pit,
            ticks: now.0 - from.tick.0,
            answers: answers.rev().collect(),
        })
    }

    pub(super) fn is_spent(&self) -> bool {
        self.answers.is_empty()
    }

    /// Plays the next answer, and gives it if it leaves the hero unhurt.
    pub(super) fn try_next(&mut self, rehearsal: &mut Rehearsal) -> Option<Line> {
        let Some(game) = &mut rehearsal.game else {
            // Making it is a slice's work.
            rehearsal.game = Sword::start_revision(&rehearsal.rules, Seed(0), self.revision).ok();
            self.answers.retain(|_| rehearsal.game.is_some());
            return None;
        };
        let (answer, way) = self.answers.pop()?;
        game.restore(&self.start);
        *game.world.resource_mut::<Witness>() = Witness::default();
        let (mut line, mut events) = (None, Vec::new());
        for tick in 0..self.ticks + SAFE_TICKS {
            let controls = self.controls(answer, way, tick).into_iter();
            let inputs: Vec<_> =
                controls.map(|control| Input { player: Player::ONE, control }).collect();
            game.tick(&inputs, &mut events);
            if game.world.resource::<Witness>().blow.is_some() {
                return None;
            }
            if tick + 1 == self.ticks {
                let scene = game.scene();
                let spots = vec![disc(scene.hero.position, scene.hero.radius)];
                line =
                    Some(Line { why: answer.why(self.is_fall), safety: safety::of(&scene), spots });
            }
        }
        line
    }

    fn controls(&self, answer: Answer, way: Vector, tick: u64) -> Vec<Control<SwordAction>> {
        let walk = Control::Stick(Stick::from_axes(way.x, way.y));
        let tap = |first, action| vec![first, Control::Press(action), Control::Release(action)];
        match answer {
            Answer::Step if tick == 0 => vec![walk],
            _ if tick != self.ticks.saturating_sub(PRESS_LEAD) => Vec::new(),
            Answer::Step => Vec::new(),
            Answer::Dash => tap(walk, SwordAction::Dash),
            Answer::Slash => tap(Control::Aim(Aim::from_units(way.degrees())), SwordAction::Attack),
        }
    }
}

impl Answer {
    fn why(self, is_fall: bool) -> Why {
        Why::new(match self {
            Self::Step if is_fall => "walk-round",
            Self::Step => "step-aside",
            Self::Dash => "dash-away",
            Self::Slash => "slash-first",
        })
    }
}
