//! Waiting for a quick match.

use std::time::Duration;

use pentacade_core::figures::minutes;
use pentacade_net::protocol::Ask;
use pentacade_net::{Request, Role, RoomCode, Wish};

use super::Online;
use crate::{Front, Notice, Words};

const BOT_OFFERED_AFTER: Duration = Duration::from_secs(20);

/// A wait for a rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Search {
    /// The game's name.
    pub game: &'static str,
    /// Whether it has gone on for long enough that a bot is offered.
    pub offers_a_bot: bool,
    began: Duration,
}

impl Online<'_> {
    /// The wait for a rival, during one.
    pub fn search(self) -> Option<Search> {
        self.visit.search
    }

    /// How long that has lasted, in words.
    pub fn searching(self, words: &Words) -> String {
        let waited = self.search().map(|search| self.front.uptime - search.began);
        words.with("quick-searching", [("time", minutes(waited.unwrap_or_default()).into())])
    }
}

impl Front {
    /// Whether a run would only pass the time until a match starts.
    pub fn is_awaiting_a_match(&self) -> bool {
        self.is_in_a_room() || self.online().is_some_and(|online| online.search().is_some())
    }

    pub(super) fn join_queue(&mut self, game: &str) -> Result<(), Notice> {
        let game = self.programme().quick(game)?;
        if self.online().and_then(Online::search).is_some_and(|search| search.game == game) {
            return Ok(());
        }
        self.browse()?;
        let search = Search { game, offers_a_bot: false, began: self.uptime };
        self.visit.iter_mut().for_each(|visit| visit.search = Some(search));
        self.renew_search();
        Ok(())
    }

    /// A place in the queue is lost with its socket.
    pub(super) fn renew_search(&mut self) {
        if let Some(search) = self.online().and_then(Online::search) {
            self.ask(Ask::Queue(Some(search.game.to_owned())));
        }
    }

    pub(super) fn leave_queue(&mut self) {
        if self.visit.as_mut().and_then(|visit| visit.search.take()).is_some() {
            self.ask(Ask::Queue(None));
        }
    }

    pub(super) fn advance_search(&mut self) {
        let Some(search) = self.visit.as_mut().and_then(|visit| visit.search.as_mut()) else {
            return;
        };
        if !search.offers_a_bot && self.uptime - search.began >= BOT_OFFERED_AFTER {
            search.offers_a_bot = true;
            self.revision += 1;
            self.notices.extend(self.play.is_some().then_some(Notice::BotOffered));
        }
    }

    /// One who has just stopped waiting does not come, and their rival is told so.
    pub(super) fn note_paired(&mut self, code: RoomCode) -> Result<(), Notice> {
        match self.online().and_then(Online::search) {
            Some(_) => self.call(Wish::Join { code, role: Role::Player, back: None }),
            None => Ok(()),
        }
    }

    /// It is played in an ordinary room, so it is not rated.
    pub(super) fn play_a_bot(&mut self) -> Result<(), Notice> {
        if let Some(search) = self.online().and_then(Online::search) {
            self.call(Wish::Make(search.game.to_owned()))?;
            self.visit.iter_mut().for_each(|visit| visit.wants_a_bot = true);
        }
        Ok(())
    }

    pub(super) fn note_entered(&mut self) {
        if self.visit.as_mut().is_some_and(|visit| std::mem::take(&mut visit.wants_a_bot))
            && let Some(client) = &mut self.matches.client
        {
            [Request::AddBot, Request::Start].into_iter().for_each(|it| client.request(it));
        }
    }
}
