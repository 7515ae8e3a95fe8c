//! Who the player is on a server: their ratings, and moving, exporting and deleting them.

use pentacade_core::PlayerStatus;
use pentacade_core::figures::grouped;
use pentacade_net::RoomCode;
use pentacade_net::protocol::{Ask, MOVE_CODE_MINUTES, Profile, RatedMatch, Rating};

use super::Online;
use crate::{Front, Notice, Words};

/// What the player is in the middle of, on their profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProfileStep {
    /// Typing this code on another device.
    Moving(RoomCode),
    /// Making sure that everything is to be deleted.
    Deleting,
}

impl ProfileStep {
    /// What to show.
    pub fn text(self, words: &Words) -> String {
        match self {
            Self::Moving(_) => {
                words.with("profile-move-help", [("minutes", MOVE_CODE_MINUTES.into())])
            }
            Self::Deleting => words.get("profile-delete-help"),
        }
    }
}

impl<'a> Online<'a> {
    /// The player's ratings and latest matches, once they have come.
    pub fn profile(self) -> Option<&'a Profile> {
        self.visit.profile.as_ref()
    }

    /// What they are in the middle of there.
    pub fn profile_step(self) -> Option<ProfileStep> {
        self.visit.step
    }

    /// Their rating in a game, if it has quick matches.
    pub fn rating(self, game: &str) -> Option<i32> {
        let ratings = &self.profile().filter(|_| self.programme().quick(game).is_ok())?.ratings;
        Some(ratings.iter().find(|it| it.game == game).map_or(Rating::FIRST, |it| it.rating))
    }

    /// What it has been, the oldest first: before each match that is kept, and now.
    pub fn rating_history(self, game: &str) -> Vec<i32> {
        let matches = self.profile().into_iter().flat_map(|profile| profile.matches.iter().rev());
        let before = matches.filter(|it| it.game == game).map(|it| it.rating - it.change);
        before.chain(self.rating(game)).collect()
    }
}

impl Words {
    /// A rating, such as `1,520`.
    pub fn rating(&self, rating: i32) -> String {
        format!("{}{}", if rating < 0 { "−" } else { "" }, grouped(rating.unsigned_abs()))
    }

    /// A change of rating, such as `+12`.
    pub fn rating_change(&self, change: i32) -> String {
        format!("{}{}", if change < 0 { "" } else { "+" }, self.rating(change))
    }

    /// How a quick match went, and against whom.
    pub fn rated_match(&self, played: &RatedMatch) -> [String; 2] {
        let status = self.get(match played.status {
            PlayerStatus::Won => "profile-won",
            PlayerStatus::Lost => "profile-lost",
            _ => "profile-drawn",
        });
        let rival = played.rival.as_ref().map(|rival| self.name(&rival.0));
        [status, rival.unwrap_or_else(|| self.get("profile-gone"))]
    }
}

impl Front {
    pub(super) fn take_step(&mut self, step: Option<ProfileStep>) {
        self.visit.iter_mut().for_each(|visit| visit.step = step);
    }

    pub(super) fn claim(&mut self, typed: &str) -> Result<(), Notice> {
        let code = typed.parse().or(Err(pentacade_net::Refusal::NoSuchCode))?;
        self.ask(Ask::Claim(code));
        Ok(())
    }

    pub(super) fn delete_player(&mut self) {
        if self.online().and_then(Online::profile_step) == Some(ProfileStep::Deleting) {
            self.ask(Ask::Delete);
        }
    }

    pub(super) fn note_export(&mut self, json: &str) -> Result<(), Notice> {
        let path = self.store.export_bytes("pentacade-player", "json", json.as_bytes())?;
        self.notices.push(Notice::Exported(path.display().to_string()));
        Ok(())
    }

    /// Staying connected would make the server a new player at once.
    pub(super) fn note_deleted(&mut self) {
        self.forget_token();
        if let Some(address) = self.online().and_then(Online::address).cloned() {
            self.choose_server(address);
        }
        self.notices.push(Notice::PlayerDeleted);
    }
}
