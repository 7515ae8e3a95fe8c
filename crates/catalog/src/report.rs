//! How a run ended.

use std::fmt;
use std::time::Duration;

use pentacade_core::{
    Contest, Credit, Game, Outcome, Player, PlayerStatus, Seed, Standing, Status, printable,
};
use serde::Serialize;

/// How a run ended. It serialises as the JSON report and displays as one line.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The game's name.
    pub game: &'static str,
    /// The mode's name.
    pub mode: String,
    /// The seed.
    pub seed: Seed,
    /// The last tick, status, score and hash.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// Each seat's status and score, in order.
    pub players: Vec<Standing>,
    /// The bots that have names. One that has forfeited has lost, however the game stands.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bots: Vec<Credit>,
    /// What a match's replay says of the match.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub contest: Option<Contest>,
    /// The game's own account of its state.
    pub state: serde_json::Value,
    /// The time that the ticks stand for.
    #[serde(skip)]
    pub duration: Duration,
    /// The board drawn as lines of text.
    #[serde(skip)]
    pub board: String,
}

impl Report {
    pub(crate) fn of<G: Game>(
        game: &G,
        mode: &str,
        seed: Seed,
        seats: usize,
        outcome: Outcome,
    ) -> Self {
        Self {
            game: G::NAME,
            mode: mode.to_owned(),
            seed,
            outcome,
            players: Player::all().take(seats).map(|player| game.standing(player)).collect(),
            bots: Vec::new(),
            contest: None,
            state: game.report(),
            duration: G::TICK_RATE.duration(outcome.tick),
            board: game.draw_text(),
        }
    }

    /// The report of a match's first world, made that of the match.
    pub(crate) fn of_match(mut self, contest: &Contest) -> Self {
        self.players = contest.placings.iter().map(|placing| placing.standing).collect();
        self.outcome.status = match contest.own_placing().standing.status {
            PlayerStatus::Playing => Status::Playing,
            PlayerStatus::Won => Status::Won,
            _ => Status::Lost,
        };
        Self { contest: Some(contest.clone()), ..self }
    }

    /// Names its bots, and settles an unfinished run that one of them has forfeited.
    pub(crate) fn with_bots(mut self, bots: Vec<Credit>, is_cooperative: bool) -> Self {
        let is_out = |player| bots.iter().any(|bot| bot.seat == player && bot.forfeit.is_some());
        let left = Player::all().take(self.players.len()).filter(|&player| !is_out(player)).count();
        let is_open = self.outcome.status == Status::Playing && self.contest.is_none();
        if is_open && left < self.players.len() {
            for (player, standing) in Player::all().zip(&mut self.players) {
                standing.status = match left {
                    _ if is_out(player) || is_cooperative => PlayerStatus::Lost,
                    1 => PlayerStatus::Won,
                    _ => PlayerStatus::Drawn,
                };
            }
            let has_won = self.players[0].status == PlayerStatus::Won;
            self.outcome.status = if has_won { Status::Won } else { Status::Lost };
        }
        Self { bots, ..self }
    }

    /// The status, as the JSON spells it.
    pub fn status_word(&self) -> &'static str {
        match self.outcome.status {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        }
    }

    /// The duration as minutes and seconds, such as `1:07.25`.
    pub fn clock(&self) -> String {
        let (seconds, hundredths) = (self.duration.as_secs(), self.duration.subsec_millis() / 10);
        format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
    }

    /// The board, with the one-line result under it.
    pub fn summary(&self) -> String {
        format!("{}\n{self}", self.board.trim_end())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { game, seed, outcome: Outcome { tick, score, hash, .. }, .. } = self;
        // The mode of a replay is whatever its file says.
        write!(formatter, "{game} {}, seed {seed}: ", printable(&self.mode))?;
        write!(formatter, "{} at tick {} ({}), ", self.status_word(), tick.0, self.clock())?;
        write!(formatter, "score {score}, hash {hash}")?;
        self.bots.iter().try_for_each(|Credit { seat, name, forfeit, .. }| {
            write!(formatter, "; p{} is {}", seat.index() + 1, printable(name))?;
            forfeit.iter().try_for_each(|it| write!(formatter, " ({})", printable(&it.cause)))
        })
    }
}
