//! The limits of the setup keys.

use pentacade_core::InputError;

use crate::Rules;
use crate::party::MOST_SNAKES;

const AN_HOUR_MS: u32 = 3_600_000;
pub(crate) const MOST_FIXTURES: usize = 200;
/// Twists and parties search the board for each thing that they put down.
const LONGEST_SEARCHED_SIDE: u32 = 64;

impl Rules {
    /// Checks the keys that do not depend on the board.
    pub(crate) fn check_numbers(&self) -> Result<(), InputError> {
        let limits = [
            ("foods", self.foods, 0..=100),
            ("food_ms", self.food_ms, 0..=AN_HOUR_MS),
            ("points", self.points, 0..=1000),
            ("step_ms", self.step_ms, 1..=60_000),
            ("quicken_percent", self.quicken_percent, 0..=100),
            ("top_speed", self.top_speed, 1..=100),
            ("rounds", self.rounds, 1..=99),
            ("round_ms", self.round_ms, 1..=AN_HOUR_MS),
            ("pause_ms", self.pause_ms, 0..=60_000),
            ("snakes", self.snakes.unwrap_or(2), 2..=MOST_SNAKES as u32),
            ("people", self.people.unwrap_or(1), 1..=MOST_SNAKES as u32),
            ("first_to", self.first_to.unwrap_or(1), 1..=99),
            ("close_after", self.close_after.unwrap_or(0), 0..=10_000),
            ("close_every", self.close_every.unwrap_or(1), 1..=10_000),
        ];
        if !self.par_ms.is_empty() {
            InputError::check_length("par_ms", self.par_ms.len(), 2..=2)?;
            InputError::check_range("par_ms[0]", self.par_ms[0], 1..=AN_HOUR_MS)?;
            InputError::check_range("par_ms[1]", self.par_ms[1], self.par_ms[0]..=AN_HOUR_MS)?;
        }
        for (key, _, cells) in self.fixtures() {
            InputError::check_length(key, cells.len(), 0..=MOST_FIXTURES)?;
        }
        let crates = self.crates.len();
        InputError::check_length("targets", self.targets.len(), crates..=crates)?;
        limits
            .into_iter()
            .try_for_each(|(key, value, range)| InputError::check_range(key, value, range))
    }

    /// Checks the size of resolved rules that are not plain.
    pub(crate) fn check_searched_size(&self) -> Result<(), InputError> {
        let sides = [("width", self.width), ("height", self.height)];
        sides.into_iter().filter(|_| !self.is_plain()).try_for_each(|(key, side)| {
            let hint = "twists and parties take no larger board";
            InputError::check_range(key, side.unwrap_or_default(), 2..=LONGEST_SEARCHED_SIDE)
                .map_err(|error| InputError::at_key(key, format!("{}; {hint}", error.cause)))
        })
    }
}
