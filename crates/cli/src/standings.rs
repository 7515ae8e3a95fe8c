//! How a match went for each of its players.

use std::fmt::{self, Display};

use pentacade_core::{Contest, Digest, EntrantId, Placing, PlayerStatus, printable};
use serde::Serialize;

/// It serialises in seat order, and displays as a line for each player, the best first.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct Standings(Vec<Row>);

#[derive(Serialize)]
struct Row {
    name: String,
    #[serde(flatten)]
    placing: Placing,
    /// That of the player's world.
    hash: Digest,
}

impl Standings {
    pub(crate) fn of(contest: &Contest) -> Self {
        let row = |id: EntrantId| Row {
            name: contest.entrants[id.index()].name.clone(),
            placing: contest.placings[id.index()],
            hash: contest.worlds[contest.kind.seat_of(id).0].hash,
        };
        Self(EntrantId::up_to(contest.entrants.len()).map(row).collect())
    }
}

impl Display for Standings {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut rows: Vec<_> = self.0.iter().collect();
        rows.sort_by_key(|row| row.placing.place);
        let lines: Vec<_> = rows.iter().map(ToString::to_string).collect();
        formatter.write_str(&lines.join("\n"))
    }
}

impl Display for Row {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Placing { place, standing, has_left, .. } = self.placing;
        let status = match standing.status {
            _ if has_left => "left",
            PlayerStatus::Won => "won",
            PlayerStatus::Lost => "lost",
            PlayerStatus::Drawn => "drawn",
            _ => "playing",
        };
        // The name is last, since its width on screen cannot be known.
        let (score, name) = (standing.score, printable(&self.name));
        write!(formatter, "{place:>4}  {status:<7}  {score:>10}  {}  {name}", self.hash)
    }
}
