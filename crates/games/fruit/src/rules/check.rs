//! The limits within which rules are safe to play.

use std::fmt::Display;

use pentacade_core::InputError;

use super::{MAX_FRUIT, Model, Placed, Rules, Tier};

const MAX_TIERS: usize = 16;
/// Lets in a fruit against a wall whose position was rounded.
const ROUNDING: f32 = 0.01;

impl Rules {
    pub(crate) fn check(&self) -> Result<(), InputError> {
        InputError::check_length("fruit", self.fruit.len(), 0..=MAX_FRUIT)?;
        InputError::check_length("queue", self.queue.len(), 0..=MAX_FRUIT)?;
        self.check_tiers()?;
        self.check_numbers()?;
        self.check_versus()?;
        self.check_stones()?;
        self.check_queue()?;
        let mut fruit = self.fruit.iter().enumerate();
        fruit.try_for_each(|(index, it)| self.check_placed(&format_args!("fruit[{index}]"), it))
    }

    pub(crate) fn check_queue(&self) -> Result<(), InputError> {
        let mut queue = self.queue.iter().enumerate();
        queue.try_for_each(|(index, &tier)| self.check_tier(format_args!("queue[{index}]"), tier))
    }

    fn check_tiers(&self) -> Result<(), InputError> {
        InputError::check_length("tiers", self.tiers.len(), 1..=MAX_TIERS)?;
        let mut least = 8.0;
        for (index, tier) in self.tiers.iter().enumerate() {
            InputError::check_range(format!("tiers[{index}].radius"), tier.radius, least..=500.0)?;
            InputError::check_range(format!("tiers[{index}].points"), tier.points, 0..=1_000_000)?;
            least = tier.radius;
        }
        InputError::check_length("drop_weights", self.drop_weights.len(), 1..=self.tiers.len())?;
        if self.drop_weights.iter().all(|&weight| weight == 0) {
            return Err(InputError::at_key("drop_weights", "at least one must be above 0"));
        }
        Ok(())
    }

    fn check_numbers(&self) -> Result<(), InputError> {
        let widest = 2.0 * self.tiers[self.tiers.len() - 1].radius;
        for (key, value, range) in [
            ("width", self.width, widest..=100_000.0),
            ("height", self.height, 100.0..=2000.0),
            ("drop_lift", self.drop_lift, 0.0..=500.0),
            ("tap_speed", self.tap_speed, 0.25..=100.0),
            ("top_speed", self.top_speed, self.tap_speed..=100.0),
            ("danger_depth", self.danger_depth, 0.0..=self.height / 2.0),
            ("gravity", self.gravity, 0.05..=5.0),
            ("damping", self.damping, 0.5..=1.0),
            ("bounce", self.bounce, 0.0..=0.9),
            ("friction", self.friction, 0.0..=2.0),
            ("nudge", self.nudge, 0.0..=10.0),
            ("spring", self.spring, 0.0..=1.0),
        ] {
            InputError::check_range(key, value, range)?;
        }
        for (key, value, range) in [
            ("drop_ms", self.drop_ms, 50..=10_000),
            ("drop_buffer_ms", self.drop_buffer_ms, 0..=10_000),
            ("ramp_ms", self.ramp_ms, 0..=10_000),
            ("minutes", self.minutes, 0..=600),
            ("chain_ms", self.chain_ms, 0..=10_000),
            ("max_multiplier", self.max_multiplier, 1..=100),
            ("danger_ms", self.danger_ms, 0..=60_000),
            ("substeps", self.substeps.into(), 1..=16),
        ] {
            InputError::check_range(key, value, range)?;
        }
        if self.model == Model::Springs && self.hold_height() > self.danger_line() {
            let cause = "with springs a centre above the rim loses, \
                         so drop_lift and danger_depth must be 0";
            return Err(InputError::at_key("model", cause));
        }
        Ok(())
    }

    pub(crate) fn check_tier(&self, key: impl Display, tier: Tier) -> Result<(), InputError> {
        let (number, count) = (usize::from(tier.number()), self.tiers.len());
        if (1..=count).contains(&number) {
            return Ok(());
        }
        Err(InputError::at_key(key, format!("unknown tier {number}; the tiers are 1 to {count}")))
    }

    pub(crate) fn check_placed(&self, key: &dyn Display, fruit: &Placed) -> Result<(), InputError> {
        self.check_tier(format_args!("{key}.tier"), fruit.tier)?;
        self.check_inside(key, [fruit.x, fruit.y], self.radius(fruit.tier))
    }

    pub(crate) fn check_inside(
        &self,
        key: &dyn Display,
        [x, y]: [f32; 2],
        radius: f32,
    ) -> Result<(), InputError> {
        for (axis, value, most) in [("x", x, self.width - radius), ("y", y, self.height)] {
            if !(radius - ROUNDING..=most + ROUNDING).contains(&value) {
                let fault = if value.is_nan() { "not a number" } else { "outside the jar" };
                let cause = format!("{value} is {fault}; this tier fits from {radius} to {most}");
                return Err(InputError::at_key(format!("{key}.{axis}"), cause));
            }
        }
        Ok(())
    }
}
