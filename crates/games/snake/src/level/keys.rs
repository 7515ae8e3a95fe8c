//! The `key = value` lines of a level.

use pentacade_core::InputError;

use crate::Edges;
use crate::twists::Pick;

const NAMES: [&str; 4] = ["goal", "edges", "twists", "par"];
/// Half as long again must still be within the hour that a time may be.
const LONGEST_PAR_SECONDS: u32 = 2400;

#[derive(Default)]
pub(super) struct Keys {
    /// With its line, since it can be checked only against the map.
    pub(super) goal: Option<(usize, u32)>,
    pub(super) edges: Option<Edges>,
    pub(super) twists: Option<Vec<Pick>>,
    pub(super) par_seconds: Option<u32>,
}

impl Keys {
    pub(super) fn is_meant_by(line: &str) -> bool {
        let line = line.to_ascii_lowercase();
        NAMES.iter().any(|key| line.starts_with(key))
    }

    pub(super) fn read(&mut self, line: usize, key: &str, value: &str) -> Result<(), InputError> {
        let wrong = |wanted| InputError::at_key(key, format!("must be {wanted}, not `{value}`"));
        let word = value.trim_matches(['"', '\'']).to_ascii_lowercase();
        let number = || word.strip_suffix(".0").unwrap_or(&word).parse::<u32>();
        let is_repeat = match (key.to_ascii_lowercase().as_str(), word.as_str()) {
            ("goal", _) => {
                self.goal.replace((line, number().map_err(|_| wrong("a length"))?)).is_some()
            }
            ("edges", "walls") => self.edges.replace(Edges::Walls).is_some(),
            ("edges", "wrap") => self.edges.replace(Edges::Wrap).is_some(),
            ("edges", _) => return Err(wrong("`walls` or `wrap`")),
            ("twists", names) => {
                let picks = picks(names).map_err(|cause| InputError::at_key(key, cause))?;
                self.twists.replace(picks).is_some()
            }
            ("par", _) => {
                let seconds = number().map_err(|_| wrong("a whole number of seconds"))?;
                InputError::check_range(key, seconds, 1..=LONGEST_PAR_SECONDS)?;
                self.par_seconds.replace(seconds).is_some()
            }
            _ => {
                let cause = "unknown key; a level's keys are goal, edges, twists, par";
                return Err(InputError::at_key(key, cause));
            }
        };
        if is_repeat { Err(InputError::at_key(key, "is given twice")) } else { Ok(()) }
    }
}

/// The names may be bare, or written as a setup's list is.
fn picks(names: &str) -> Result<Vec<Pick>, String> {
    let names = names.split(|mark: char| mark.is_whitespace() || ",、[]\"'".contains(mark));
    names.filter(|name| !name.is_empty()).map(|name| name.to_owned().try_into()).collect()
}
