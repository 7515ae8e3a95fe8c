//! A server's leaderboards: which is on show, and the ways from it into a run.

use pentacade_core::figures::{grouped, stopwatch};
use pentacade_core::{InputError, Ranking, Replay, Seed};
use pentacade_net::protocol::{
    Ask, BoardName, BoardPage, BoardRow, DAILY, Deal, Period, Placed, RunNumber, Unranked, Who,
};
use pentacade_net::{Client, RankedMode, Refusal};

use super::{Online, OnlinePage, Visit};
use crate::play::Countdown;
use crate::{Card, Front, Notice, Ruling, Slot, Stat, Words};

/// Several times what a server keeps of a run.
const MOST_REPLAY_BYTES: usize = 16 << 20;

#[derive(Default)]
pub(crate) struct Boards {
    pub(super) chosen: Option<BoardName>,
    page: Option<BoardPage>,
    download: Option<Download>,
    is_deal_asked: bool,
    /// The seed of a run that has ended, until its ruling comes.
    pub(crate) awaited: Option<Seed>,
}

#[derive(Clone, Copy)]
pub(super) enum Use {
    Watch,
    Race,
}

struct Download {
    run: RunNumber,
    purpose: Use,
    bytes: Vec<u8>,
}

/// The leaderboard that is on show.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    /// Which it is.
    pub name: &'a BoardName,
    /// Its mode.
    pub mode: &'a RankedMode,
    /// Its rows, once they have come.
    pub page: Option<&'a BoardPage>,
    online: Online<'a>,
}

impl<'a> Online<'a> {
    /// The leaderboard that was chosen last.
    pub fn board(self) -> Option<Board<'a>> {
        let name = self.visit.boards.chosen.as_ref()?;
        let mode = self.programme().mode(&name.game, Some(&name.mode)).ok()?;
        let page = self.visit.boards.page.as_ref().filter(|page| page.name == *name);
        Some(Board { name, mode, page, online: self })
    }
}

impl Board<'_> {
    /// The same board of another game, or that of its first mode if it has no such mode.
    pub fn of_game(self, game: &str) -> BoardName {
        let find = |mode| self.online.programme().mode(game, mode);
        let mode = find(Some(self.mode.name)).or_else(|_| find(None)).map_or("", |mode| mode.name);
        BoardName { game: game.to_owned(), mode: mode.to_owned(), ..*self.name }
    }

    /// The same board of another mode.
    pub fn of_mode(self, mode: &RankedMode) -> BoardName {
        BoardName { mode: mode.name.to_owned(), ..self.name.clone() }
    }

    /// The names of the messages over what it ranks by, and over a row's other figure.
    pub fn headings(self) -> [&'static str; 2] {
        if self.mode.ranking == Ranking::FastestWin { ["time", "score"] } else { ["score", "time"] }
    }

    /// A row's two figures, in that order.
    pub fn figures(self, row: &BoardRow) -> [Stat; 2] {
        self.headings().map(|label| match label {
            "time" => Stat::new(label, stopwatch(self.mode.rate.duration(row.ticks))),
            _ => Stat::new(label, grouped(row.score)),
        })
    }

    /// The link that opens a row's replay in the server's page.
    pub fn link(self, row: &BoardRow) -> Option<String> {
        Some(self.online.client()?.public_address().run_link(row.run))
    }

    /// What to say in place of rows, if there are none.
    pub fn status(self, words: &Words) -> Option<String> {
        match self.page {
            Some(page) => page.top.is_empty().then(|| words.get("boards-empty")),
            None if self.online.is_connected() => Some(words.get("boards-loading")),
            None => Some(self.online.status(words)),
        }
    }
}

impl Words {
    /// What a ranked mode is called.
    pub fn ranked_mode(&self, mode: &RankedMode) -> String {
        if mode.name == DAILY { self.get("daily") } else { self.mode(&mode.rules.game, mode.name) }
    }

    /// What a board's period is called.
    pub fn period(&self, period: Period) -> String {
        self.get(&format!("boards-{}", period.name()))
    }

    /// Whose runs a board has.
    pub fn who(&self, who: Who) -> String {
        self.get(&format!("match-{}", who.name()))
    }
}

impl Front {
    /// The board of a card's mode, if it has one and the player has chosen a server. This reads a
    /// file, so it is not for every frame.
    pub fn board_of(&self, card: Card) -> Option<BoardName> {
        self.store.load_servers().ok().filter(|_| self.network.is_some())?.address?;
        self.name_board(card)
    }

    fn name_board(&self, Card { game, slot }: Card) -> Option<BoardName> {
        let mode = if let Slot::Mode(mode) = slot { mode } else { DAILY };
        let period = if mode == DAILY { Period::Day } else { Period::Week };
        let name = BoardName { game: game.into(), mode: mode.into(), period, who: Who::People };
        self.programme().board(name).ok()
    }

    /// The board that was on show last, unless another game has been selected since.
    pub(super) fn usual_board(&self) -> Option<BoardName> {
        let card = self.selection?;
        let last = self.visit.as_ref()?.boards.chosen.clone().filter(|it| it.game == card.game);
        let mut games = [card.game].into_iter().chain(self.programme().games());
        let first_of = |game| {
            let slot = Slot::Mode(self.programme().modes(game).first()?.name);
            self.name_board(Card { game, slot })
        };
        last.or_else(|| self.name_board(card)).or_else(|| games.find_map(first_of))
    }

    pub(super) fn show_board(&mut self, name: BoardName) -> Result<(), Notice> {
        let name = self.programme().board(name)?;
        self.browse()?;
        let game = self.catalog.find(&name.game)?;
        let has_mode = |card: &Card| matches!(card.slot, Slot::Mode(mode) if mode == name.mode);
        let daily = Card { game: game.name(), slot: Slot::Daily };
        self.selection = Some(Card::all_of(game).into_iter().find(has_mode).unwrap_or(daily));
        if let Some(visit) = &mut self.visit {
            (visit.page, visit.boards.chosen) = (OnlinePage::Boards, Some(name));
        }
        self.refresh_board();
        Ok(())
    }

    pub(super) fn refresh_board(&mut self) {
        let visit = self.visit.as_ref().filter(|visit| visit.page == OnlinePage::Boards);
        if let Some(name) = visit.and_then(|visit| visit.boards.chosen.clone()) {
            self.ask(Ask::Board(name));
        }
    }

    /// Gives up on a replay and a deal that have been asked for.
    pub(super) fn stop_waiting(&mut self) {
        self.matches.client.iter_mut().for_each(Client::withdraw_deal);
        if let Some(Visit { boards, .. }) = &mut self.visit {
            (boards.download, boards.is_deal_asked) = (None, false);
        }
    }

    /// Answers are lost with their socket. A replay can be asked for again, and a deal is given up.
    pub(super) fn ask_again(&mut self) {
        let Some(Visit { boards, .. }) = &mut self.visit else { return };
        boards.is_deal_asked = false;
        if let Some(Download { run, bytes, .. }) = &boards.download {
            let ask = Ask::Replay(*run, bytes.len() as u32);
            self.ask(ask);
        }
    }

    /// A deal that is on its way must not be dropped for another ask's refusal: it may be the day's.
    pub(super) fn note_refusal(&mut self, refusal: &Refusal) {
        match refusal {
            Refusal::Sealed | Refusal::NoSuchRun => {
                self.visit.iter_mut().for_each(|visit| visit.boards.download = None)
            }
            Refusal::NoSuchCode | Refusal::BadName | Refusal::NoTypedNames => {}
            _ => self.stop_waiting(),
        }
        if *refusal == Refusal::NoDatabase {
            self.leave_queue();
        }
    }

    pub(super) fn note_board(&mut self, page: BoardPage) {
        self.visit.iter_mut().for_each(|visit| visit.boards.page = Some(page.clone()));
    }

    pub(super) fn play_ranked(&mut self) -> Result<(), Notice> {
        self.browse()?;
        if let Some(name) = self.visit.as_ref().and_then(|visit| visit.boards.chosen.clone()) {
            self.ask_for_a_deal(name.game, name.mode);
        }
        Ok(())
    }

    pub(crate) fn ask_for_a_deal(&mut self, game: String, mode: String) {
        self.leave_queue();
        let Some(visit) = &mut self.visit else { return };
        if !std::mem::replace(&mut visit.boards.is_deal_asked, true) {
            self.ask(Ask::Deal { game, mode });
        }
    }

    pub(super) fn note_deal(&mut self, deal: &Deal) -> Result<(), Notice> {
        let is_asked =
            self.visit.as_mut().is_some_and(|it| std::mem::take(&mut it.boards.is_deal_asked));
        if is_asked { self.begin_ranked(deal) } else { Ok(()) }
    }

    pub(super) fn hear_ruling(&mut self, seed: Seed, ruling: Result<Placed, Unranked>) {
        let awaited =
            self.visit.as_mut().and_then(|it| it.boards.awaited.take_if(|it| *it == seed));
        if !self.note_ruling(seed, ruling.clone()) && awaited.is_some() {
            self.notices.push(Notice::Ruled(ruling.map_or_else(Ruling::Unranked, Ruling::Placed)));
        }
        self.refresh_board();
    }

    pub(super) fn fetch_run(&mut self, run: RunNumber, purpose: Use) -> Result<(), Notice> {
        self.browse()?;
        if let Some(visit) = &mut self.visit {
            visit.boards.download = Some(Download { run, purpose, bytes: Vec::new() });
        }
        self.ask(Ask::Replay(run, 0));
        Ok(())
    }

    pub(super) fn note_replay_part(
        &mut self,
        (run, offset): (RunNumber, u32),
        part: &[u8],
        is_last: bool,
    ) -> Result<(), Notice> {
        let is_next = |it: &mut Download| it.run == run && it.bytes.len() == offset as usize;
        let Some(visit) = &mut self.visit else { return Ok(()) };
        let Some(mut download) = visit.boards.download.take_if(is_next) else { return Ok(()) };
        download.bytes.extend(part);
        let size = download.bytes.len();
        InputError::check_range("size", size, 0..=MOST_REPLAY_BYTES)?;
        if !is_last {
            visit.boards.download = Some(download);
            self.ask(Ask::Replay(run, size as u32));
            return Ok(());
        }
        let refused = |cause| Notice::replay_refused(&cause);
        let replay = Replay::from_bytes(&download.bytes).map_err(refused)?;
        match download.purpose {
            Use::Watch => self.watch(&replay).map_err(refused),
            Use::Race => self.race(&replay, Countdown::Full),
        }
    }
}
