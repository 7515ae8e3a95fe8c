//! The way on from a run's results that a player most likely wants.

use pentacade_core::replay::Provenance;
use pentacade_core::{Ranking, Seat, Status};

use crate::{Card, Command, Front, Notice, Setting, Slot};

/// A mode with an option of one of these names, and that ranking, is a series of levels.
const SERIES: [(&str, Ranking); 4] = [
    ("level", Ranking::FastestWin),
    ("drill", Ranking::HighScore),
    ("puzzle", Ranking::HighScore),
    ("puzzle", Ranking::FastestWin),
];

/// The first thing that the results offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Onward {
    /// The same again.
    Retry,
    /// Back from the move that ended a run in which nothing is at stake.
    Undo,
    /// The level after this one.
    NextLevel,
}

impl Onward {
    /// The name of the message on its button.
    pub fn message(self) -> &'static str {
        match self {
            Self::Retry => "control-retry",
            Self::Undo => "undo",
            Self::NextLevel => "results-next-level",
        }
    }

    /// What its button asks for.
    pub fn command(self) -> Command {
        match self {
            Self::Retry => Command::Retry,
            Self::Undo => Command::UndoLastPress,
            Self::NextLevel => Command::NextLevel,
        }
    }
}

impl Front {
    /// What to offer first, now that the run in play has ended.
    pub fn onward(&self) -> Onward {
        let Some(play) = &self.play else { return Onward::Retry };
        let header = play.run.header(&play.provenance);
        let is_practice = header.ranking == Ranking::Unranked && header.players == [Seat::Person];
        match header.result.status {
            Status::Lost if is_practice && play.run.last_press().is_some() => Onward::Undo,
            _ if self.change_to_next_level().is_some() => Onward::NextLevel,
            _ => Onward::Retry,
        }
    }

    pub(crate) fn next_level(&mut self) -> Result<(), Notice> {
        let Some(change) = self.change_to_next_level() else { return Ok(()) };
        self.apply(Command::Set(change));
        self.start_selected(Seat::Person)
    }

    fn change_to_next_level(&self) -> Option<Setting> {
        let card @ Card { game, slot: Slot::Mode(mode) } = self.selection? else { return None };
        let (own, chosen) =
            (self.play.as_ref()?.run.header(&Provenance::default()), self.ranking(card)?);
        let is_won = own.result.status == Status::Won;
        let offer = self
            .offers(card)
            .into_iter()
            .find(|offer| SERIES.contains(&(offer.option, own.ranking)))?;
        let next = offer.choices[..offer.built_in].get(offer.chosen + 1)?;
        (is_won && own.shares_rules_with(&chosen)).then(|| Setting::Option {
            game,
            mode,
            option: offer.option,
            choice: next.name.clone(),
        })
    }
}
