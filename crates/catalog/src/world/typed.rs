//! A session of one game, as a [`World`].

use pentacade_core::{
    Action, Bot, Control, Game, Input, InputError, Player, Ranking, Seed, Showing, TextFile, Tick,
    WholeHandling,
};

use super::pilot::TypedPilot;
use super::{Move, Pilot, Stepped, World};
use crate::guest::invite;
use crate::run::TypedRun;
use crate::script::Script;
use crate::{Badge, Inviter, Run};

fn read_control<G: Game>(control: Control<u8>) -> Result<Control<G::Action>, InputError> {
    let known = control.try_map(G::Action::from_number);
    known.ok_or_else(|| InputError::new(format!("{} has no such action", G::NAME)))
}

fn read_tuning<G: Game>(json: &str) -> Result<WholeHandling<G>, InputError> {
    let handling: WholeHandling<G> = serde_json::from_str(json).map_err(InputError::new)?;
    G::check_handling(&handling.base).map(|()| handling)
}

/// A world is only ever made of a live run.
impl<G: Game> World for TypedRun<G> {
    fn check(&self, what: Move) -> Result<(), InputError> {
        match what {
            Move::Control(control) => read_control::<G>(control).map(drop),
            Move::Tune(json) => read_tuning::<G>(json).map(drop),
            Move::Hit(_) => Ok(()),
        }
    }

    fn play(&mut self, moves: &mut dyn Iterator<Item = (Player, Move)>, most_work: u64) -> Stepped {
        let Some(session) = self.session_mut().filter(|session| !session.is_over()) else {
            return Stepped::default();
        };
        let now = session.tick();
        for (player, what) in moves {
            match what {
                Move::Control(control) => {
                    let input = read_control::<G>(control).map(|control| Input { player, control });
                    _ = input.map(|input| session.queue_at(now, input));
                }
                Move::Tune(json) => {
                    let handling = read_tuning(json);
                    _ = handling.map(|it| session.set_whole_handling_at(now, player, &it));
                }
                Move::Hit(attack) => _ = session.queue_attack_at(now, attack),
            }
        }
        let (events, work) = session.step_within(most_work);
        let sent = events.iter().filter_map(G::attack_sent).map(|attack| attack.strength()).sum();
        let is_decisive = events.iter().any(G::is_decisive);
        Stepped { sent, is_decisive: is_decisive || session.is_over(), work }
    }

    fn gather_events(&mut self, settled: Tick) {
        let events = self.session_mut().map(|session| session.take_events_over(settled));
        self.add_events(events.unwrap_or_default());
    }

    fn rebase_on(&mut self, settled: &dyn World) {
        let settled = (settled as &dyn Run).typed::<G>().and_then(Self::session);
        if let Some((session, settled)) = self.session_mut().zip(settled) {
            session.rebase_on(settled);
        }
    }

    fn showing(&self, player: Player) -> Showing {
        Showing::of(self.game(), player, self.tick())
    }

    fn ranking(&self) -> Ranking {
        G::ranking(self.recording().rules())
    }

    fn is_cooperative(&self) -> bool {
        G::is_cooperative(self.recording().rules())
    }

    fn danger(&self) -> u8 {
        self.game().danger()
    }

    fn bot(&self, player: Player, seed: Seed) -> Box<dyn Pilot> {
        Box::new(TypedPilot::<G>::of_bot(G::Bot::new(self.recording().rules(), player, seed)))
    }

    fn guest(
        &self,
        player: Player,
        inviter: &dyn Inviter,
        badge: Badge,
    ) -> Result<Box<dyn Pilot>, InputError> {
        let session = self.session().expect("a world is live");
        let pilot = TypedPilot::of(invite(session, player, inviter, badge)?);
        Ok(Box::new(pilot.tuned(G::Handling::default())))
    }

    fn script(&self, file: &TextFile) -> Result<Box<dyn Pilot>, InputError> {
        Ok(Box::new(TypedPilot::of(Script::<G>::parse(file, 1)?.into_only_part())))
    }
}
