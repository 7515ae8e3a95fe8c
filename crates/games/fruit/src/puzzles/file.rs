//! A puzzle as it is written, its checks, and the jar that it makes.

use pentacade_core::{InputError, one_line};
use serde::{Deserialize, Serialize};

use super::{Goal, Puzzle};
use crate::body::Stage;
use crate::pile::Pile;
use crate::rules::Placed;
use crate::vec2::Vec2;
use crate::{Rules, Stone, Tier};

const MAX_NAME_CHARS: usize = 40;
const MAX_TIP_CHARS: usize = 200;
const MAX_PILE: usize = 100;
/// The player is shown the whole queue.
const MAX_QUEUE: usize = 12;

/// The keys of a file, which a replay's rules hold too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PuzzleFile {
    pub(super) name: String,
    #[serde(default)]
    pub(super) tip: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    width: Option<f32>,
    #[serde(default)]
    pile: Vec<Thing>,
    pub(super) queue: Vec<Tier>,
    pub(super) goal: Goal,
    /// The most drops for two stars, and for three.
    #[serde(default)]
    pub(super) stars: Vec<u32>,
    #[serde(default)]
    pub(super) solution: Vec<f32>,
}

/// A fruit or a stone. With no `y`, it is set down on those before it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Thing {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tier: Option<Tier>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stone: Option<Stone>,
    x: f32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    y: Option<f32>,
}

impl PuzzleFile {
    /// Checks what does not depend on the rules.
    pub(super) fn check(mut self) -> Result<Puzzle, InputError> {
        self.name = one_line("name", &self.name, MAX_NAME_CHARS)?;
        self.tip = one_line("tip", &self.tip, MAX_TIP_CHARS)?;
        if self.name.is_empty() {
            return Err(InputError::at_key("name", "is empty"));
        }
        InputError::check_length("pile", self.pile.len(), 0..=MAX_PILE)?;
        InputError::check_length("queue", self.queue.len(), 1..=MAX_QUEUE)?;
        InputError::check_length("solution", self.solution.len(), 0..=self.queue.len())?;
        let is_unclear = |thing: &Thing| thing.tier.is_some() == thing.stone.is_some();
        if let Some(index) = self.pile.iter().position(is_unclear) {
            let cause = "needs either a `tier` or a `stone`";
            return Err(InputError::at_key(format!("pile[{index}]"), cause));
        }
        self.check_goal()?;
        self.check_stars()?;
        Ok(Puzzle { file: self })
    }

    fn check_goal(&self) -> Result<(), InputError> {
        let stones = self.pile.iter().filter(|thing| thing.stone.is_some()).count() as u32;
        match self.goal {
            Goal::Make(_) => Ok(()),
            Goal::Leave(most) => InputError::check_range("goal.leave", most, 0..=MAX_PILE as u32),
            Goal::Chain(least) => InputError::check_range("goal.chain", least, 1..=MAX_PILE as u32),
            Goal::Break(_) if stones == 0 => {
                Err(InputError::at_key("goal", "needs a `pile` with a `stone` in it"))
            }
            Goal::Break(least) => InputError::check_range("goal.break", least, 1..=stones),
        }
    }

    /// Unless the file says, the solution earns three stars and one more drop two.
    fn check_stars(&mut self) -> Result<(), InputError> {
        let queue = self.queue.len() as u32;
        if self.stars.is_empty() {
            let par = if self.solution.is_empty() { queue } else { self.solution.len() as u32 };
            self.stars = vec![queue.min(par + 1), par];
        }
        InputError::check_length("stars", self.stars.len(), 2..=2)?;
        InputError::check_range("stars[0]", self.stars[0], 1..=queue)?;
        InputError::check_range("stars[1]", self.stars[1], 1..=self.stars[0])
    }
}

impl Puzzle {
    /// Checked `rules` with its width and queue, if it fits them.
    pub(crate) fn applied_to(&self, rules: &Rules) -> Result<Rules, InputError> {
        let (width, queue) = (self.file.width.unwrap_or(rules.width), self.queue().to_vec());
        let rules = Rules { width, queue, ..rules.clone() };
        self.check_fit(&rules).map(|()| rules)
    }

    fn check_fit(&self, rules: &Rules) -> Result<(), InputError> {
        InputError::check_range("width", rules.width, 2.0 * rules.biggest_radius()..=1000.0)?;
        rules.check_queue()?;
        if let Goal::Make(tier) = self.goal() {
            rules.check_tier("goal.make", tier)?;
        }
        for (index, &x) in self.solution().iter().enumerate() {
            InputError::check_range(format_args!("solution[{index}]"), x, 0.0..=rules.width)?;
        }
        self.file.pile.iter().enumerate().try_for_each(|(index, &Thing { tier, x, y, .. })| {
            let (key, y) = (format!("pile[{index}]"), y.unwrap_or(rules.height));
            match tier {
                Some(tier) => rules.check_placed(&key, &Placed { tier, x, y }),
                None => rules.check_inside(&key, [x, y], rules.stones().radius),
            }
        })
    }

    /// Puts its fruit and stones in `pile`.
    pub(crate) fn lay_out(&self, pile: &mut Pile, rules: &Rules) {
        for &Thing { tier, stone, x, y } in &self.file.pile {
            let radius = tier.map_or(rules.stones().radius, |tier| rules.radius(tier));
            let y = y.unwrap_or_else(|| pile.first_touch(rules, x, radius).centre[1]);
            let body = match tier {
                Some(tier) => pile.add(rules, tier, Vec2::new(x, y)),
                None => pile.add_stone(rules, stone.unwrap_or(Stone::Whole), Vec2::new(x, y)),
            };
            body.stage = Stage::Landed;
        }
    }
}
