//! A copy of the pile to play on, which can be put down and taken up again between any two ticks.
//!
//! It runs the game's own physics from the very tick of a drop, so what it shows is what will happen.

use super::peril::Peril;
use crate::physics::{Physics, margin};
use crate::pile::Pile;
use crate::vec2::Vec2;
use crate::{Body, Merge, Rules, Tier};

/// A drop has played out once everything has been slower than this for some ticks. One tick would
/// not do, since a bounce is slow at its top.
const CALM_SPEED: f32 = 0.3;
const CALM_TICKS: u32 = 3;
/// Or once nothing has merged for this long.
const QUIET_TICKS: u32 = 50;
/// No fall or chain is followed for longer.
const MAX_TICKS: u32 = 180;
/// What a simulated tick costs apart from its fruit.
const OVERHEAD: usize = 4;

/// A pile at some time after a drop.
#[derive(Clone, Default)]
pub(crate) struct Moment {
    pub(crate) pile: Pile,
    pub(crate) ticks_since_drop: u32,
    /// Only the full search keeps this.
    pub(super) peril: Peril,
}

impl Moment {
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.pile.copy_from(&other.pile);
        (self.ticks_since_drop, self.peril) = (other.ticks_since_drop, other.peril);
    }
}

#[derive(Clone)]
pub(crate) struct Trial {
    pub(crate) now: Moment,
    physics: Physics,
    calm_ticks: u32,
    quiet_ticks: u32,
}

impl Trial {
    pub(crate) fn with_capacity(fruit: usize) -> Self {
        let physics = Physics::with_capacity(fruit);
        Self { now: Moment::default(), physics, calm_ticks: 0, quiet_ticks: 0 }
    }

    /// Lets go of a fruit. Where does not matter until it nears the pile.
    pub(crate) fn release(&mut self, tier: Tier, rules: &Rules) -> Body {
        self.now.ticks_since_drop = 0;
        *self.now.pile.add(rules, tier, Vec2::new(rules.width / 2.0, rules.hold_height()))
    }

    /// Whether the next tick could depend on where the fruit was let go.
    pub(crate) fn is_near_pile(&self) -> bool {
        let bodies = &self.now.pile.bodies;
        let Some(falling) = bodies.iter().rfind(|body| body.is_falling()) else { return true };
        let others = bodies.iter().filter(|body| body.id != falling.id);
        let tops = others.map(|body| body.position.y + body.radius + margin(body));
        let bottom = falling.position.y - falling.radius - margin(falling);
        bottom <= tops.fold(0.0, f32::max) || self.now.ticks_since_drop >= MAX_TICKS
    }

    /// Goes back to `fall`, as if its fruit had been let go at `x`.
    pub(crate) fn aim(&mut self, fall: &Moment, x: f32) {
        self.now.copy_from(fall);
        // Fruit that merged during the fall are newer than it.
        if let Some(falling) = self.now.pile.bodies.iter_mut().rfind(|body| body.is_falling()) {
            falling.position.x = x;
        }
        (self.calm_ticks, self.quiet_ticks) = (0, 0);
    }

    /// The work of the next [`step`](Self::step), counted in fruit moved.
    pub(crate) fn step_work(&self) -> usize {
        self.now.pile.bodies.len() + OVERHEAD
    }

    pub(crate) fn step(&mut self, rules: &Rules) -> &[Merge] {
        let merges = self.physics.step(&mut self.now.pile, rules);
        let is_calm = self.now.pile.is_slower_than(CALM_SPEED);
        self.now.ticks_since_drop += 1;
        self.quiet_ticks = if merges.is_empty() { self.quiet_ticks + 1 } else { 0 };
        self.calm_ticks = if is_calm { self.calm_ticks + 1 } else { 0 };
        merges
    }

    pub(crate) fn has_played_out(&self) -> bool {
        self.calm_ticks >= CALM_TICKS
            || self.quiet_ticks >= QUIET_TICKS
            || self.now.ticks_since_drop >= MAX_TICKS
    }
}

#[cfg(test)]
mod tests {
    use pentacade_core::{Aim, Control, Game, Input, Player, Seed, Setup};

    use super::*;
    use crate::{Fruit, FruitAction};

    #[test]
    fn a_trial_foretells_its_drop_exactly() {
        for mode in ["orchard", "classic"] {
            let rules = Setup::<Fruit>::parse(mode, "").unwrap().rules;
            let mut game = Fruit::start(&rules, Seed(0)).unwrap();
            let (mut trial, mut fall) = (Trial::with_capacity(40), Moment::default());
            for drop in 0..30 {
                let x = rules.between_walls((drop * 97 % 450) as f32, game.radius(game.held()));
                trial.now.pile.copy_from(&game.jars[0].pile);
                trial.release(game.held(), &rules);
                while !trial.is_near_pile() {
                    trial.step(&rules);
                }
                fall.copy_from(&trial.now);
                trial.aim(&fall, x);

                let (aim, action) = (Control::Aim(Aim::from_units(x)), FruitAction::Drop);
                let controls = [aim, Control::Press(action), Control::Release(action)];
                let inputs = controls.map(|control| Input { player: Player::ONE, control });
                game.tick(&inputs, &mut Vec::new());
                (1..60).for_each(|_| game.tick(&[], &mut Vec::new()));
                (fall.ticks_since_drop..60).for_each(|_| _ = trial.step(&rules));

                let poses = |pile: &Pile| pile.bodies.iter().map(Body::pose).collect::<Vec<_>>();
                assert_eq!(
                    poses(&trial.now.pile),
                    poses(&game.jars[0].pile),
                    "{mode}, drop {drop}"
                );
            }
        }
    }
}
