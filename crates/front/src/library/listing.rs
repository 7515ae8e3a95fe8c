//! The library as a list: filtered, sorted and worded.

use std::cmp::Reverse;

use pentacade_core::figures::minutes;
use pentacade_core::replay::SeedOrigin;
use pentacade_core::{Credit, Header, Seat, Status};
use pentacade_store::{RunId, StoredRun};

use super::{Library, Merit};
use crate::Words;

/// Which runs are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Show {
    /// Every one that is kept and can be read.
    #[default]
    All,
    /// The favourites.
    Starred,
    /// Those that were won or lost.
    Finished,
    /// The others.
    Unfinished,
    /// Those that no person played.
    Bots,
    /// Those that can still be restored.
    Deleted,
    /// The files that cannot be read, of any game.
    Damaged,
}

impl Show {
    /// Each, with the name of its message.
    pub const ALL: &[(Self, &str)] = &[
        (Self::All, "library-all"),
        (Self::Starred, "library-starred"),
        (Self::Finished, "library-finished"),
        (Self::Unfinished, "library-unfinished"),
        (Self::Bots, "library-bots"),
        (Self::Deleted, "library-deleted"),
        (Self::Damaged, "library-damaged"),
    ];
}

/// The order of the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sort {
    /// The newest first.
    #[default]
    Newest,
    /// The oldest first.
    Oldest,
    /// By game and mode, and then the best first.
    Best,
    /// The longest first.
    Longest,
}

impl Sort {
    /// Each, with the name of its message.
    pub const ALL: &[(Self, &str)] = &[
        (Self::Newest, "library-newest"),
        (Self::Oldest, "library-oldest"),
        (Self::Best, "library-best"),
        (Self::Longest, "library-longest"),
    ];
}

/// What to list, and in what order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// One game, or all.
    pub game: Option<&'static str>,
    /// Which of its runs.
    pub show: Show,
    /// Their order.
    pub sort: Sort,
}

/// One line of the list.
#[derive(Clone, Copy, Debug)]
pub enum Row<'a> {
    /// A run that can be opened.
    Kept(&'a StoredRun),
    /// One that can only be restored.
    Deleted(&'a StoredRun),
    /// A file that can only be deleted.
    Damaged(&'a RunId),
}

impl Library {
    /// The names of the runs that pass a filter, in its order.
    pub fn list(&self, filter: Filter) -> Vec<RunId> {
        let source = match filter.show {
            Show::Damaged => return self.damaged.iter().cloned().collect(),
            Show::Deleted => &self.deleted,
            _ => &self.runs,
        };
        let passes = |run: &&StoredRun| {
            let is_shown = match filter.show {
                Show::Starred => run.label.starred,
                Show::Finished => !is_unfinished(&run.header),
                Show::Unfinished => is_unfinished(&run.header),
                Show::Bots => !run.header.players.contains(&Seat::Person),
                Show::All | Show::Deleted | Show::Damaged => true,
            };
            is_shown && filter.game.is_none_or(|game| game == run.header.game)
        };
        let mut runs: Vec<_> = source.values().filter(passes).collect();
        match filter.sort {
            Sort::Newest => runs.sort_by_key(|run| Reverse(run.header.provenance.date)),
            Sort::Oldest => runs.sort_by_key(|run| run.header.provenance.date),
            Sort::Best => runs.sort_by_key(|run| {
                (&run.header.game, &run.header.mode, Reverse(Merit::of(&run.header)))
            }),
            Sort::Longest => runs.sort_by_key(|run| Reverse(run.header.duration())),
        }
        runs.into_iter().map(|run| run.id.clone()).collect()
    }

    /// What a name in the list stands for.
    pub fn row(&self, id: &RunId) -> Option<Row<'_>> {
        let kept = self.runs.get(id).map(Row::Kept);
        kept.or_else(|| self.damaged.get(id).map(Row::Damaged))
            .or_else(|| self.deleted.get(id).map(Row::Deleted))
    }
}

/// A run's title, and then the facts about it: its game and mode if it has a name, `date`, its
/// length, and whatever sets it apart.
pub fn describe(run: &StoredRun, date: String, words: &Words) -> (String, Vec<String>) {
    let header = &run.header;
    let mode = words.mode(&header.game, &header.mode);
    let marks = [
        (!run.is_own(), "library-imported"),
        (!header.players.contains(&Seat::Person), "bot"),
        (header.provenance.seed_origin == SeedOrigin::Daily, "daily"),
        (!header.provenance.assists.is_empty(), "library-assisted"),
        (is_unfinished(header), "library-unfinished"),
        (header.result.status == Status::Won && header.contest.is_none(), "library-won"),
    ];
    let marks = marks.into_iter().filter(|(applies, _)| *applies).map(|(_, mark)| words.get(mark));
    let mut facts =
        vec![words.game_and_mode(&header.game, &mode), date, minutes(header.duration())];
    if let Some(contest) = &header.contest {
        let place = words.place(contest.own_placing().place);
        let placed = [("place", place.into()), ("count", contest.entrants.len().into())];
        facts.push(words.kind(contest.kind));
        facts.push(match contest.is_cooperative {
            true => words.joint_result(header.result.status.into()),
            false => words.with("match-placed", placed),
        });
    }
    facts.extend(marks);
    facts.extend(header.bots.iter().map(|bot| Credit::new(bot.seat, &bot.name).name));
    (run.label.shown_name().unwrap_or_else(|| facts.remove(0)), facts)
}

/// A match may end while a world of it is still being played.
fn is_unfinished(run: &Header) -> bool {
    run.result.status == Status::Playing && run.contest.is_none()
}
