//! An outside bot as the player's rival.

use std::sync::Arc;

use pentacade_catalog::{Badge, Inviter};
use pentacade_core::{Credit, InputError, Player, Seat};

use crate::{Front, Launch, Notice};

/// It takes the bot's seat in each run of one game, for as long as the program is open.
pub(crate) struct Outsider {
    game: &'static str,
    inviter: Arc<dyn Inviter>,
    /// That of its latest run, and what the player has been told of it.
    badge: Option<(Badge, Credit)>,
}

impl Front {
    /// Like [`launch`](Self::launch), against an outside bot. Without a mode it is the game's first
    /// with a rival.
    pub fn launch_against(
        &mut self,
        mut launch: Launch,
        inviter: Arc<dyn Inviter>,
    ) -> Result<(), InputError> {
        let game = self.catalog.find(&launch.game)?;
        launch.mode = launch.mode.or(game.contest_mode().map(String::from));
        let outsider = Outsider { game: game.name(), inviter, badge: None };
        self.outsider = None;
        self.launch(launch)?;
        self.outsider = Some(outsider);
        self.seat_outsider()
    }

    /// Gives it the second seat of the run that has just begun, if that is a bot's.
    pub(super) fn offer_outsider_a_seat(&mut self) {
        let Some((play, outsider)) = self.play.as_ref().zip(self.outsider.as_ref()) else { return };
        let has_seat = play.run.seats().starts_with(&[Seat::Person, Seat::Bot]);
        if has_seat && play.run.game_name() == outsider.game && play.run.trial().is_none() {
            let refusal = self.seat_outsider().err();
            self.notices.extend(refusal.map(Notice::from));
        }
    }

    fn seat_outsider(&mut self) -> Result<(), InputError> {
        if let Some((play, outsider)) = self.play.as_mut().zip(self.outsider.as_mut()) {
            let badge = play.run.seat_guest(Player::TWO, &*outsider.inviter)?;
            outsider.badge = Some((badge, Credit::new(Player::TWO, "")));
        }
        Ok(())
    }

    pub(super) fn hear_outsider(&mut self) {
        let Some((badge, told)) = self.outsider.as_mut().and_then(|it| it.badge.as_mut()) else {
            return;
        };
        let credit = badge.credit();
        if std::mem::replace(told, credit.clone()) != credit {
            self.revision += 1;
            let Credit { name, forfeit, .. } = credit;
            self.notices.extend(forfeit.map(|forfeit| Notice::Forfeited { name, forfeit }));
        }
    }
}
