//! A socket that is in no room. Whatever needs the database is left to its clerk, so that the
//! reports of a ranked run are timed as they come.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use pentacade_net::Refusal;
use pentacade_net::protocol::{Ask, ClientMessage, ServerMessage};
use tokio::sync::mpsc::Sender;
use tokio::time::{MissedTickBehavior, interval};

use super::Parting;
use super::clerk::{Clerk, Errand};
use super::ranked::Attempt;
use super::reader::{Heard, Reader};
use super::visit::Visit;
use crate::rooms::most_inviting;

const REFRESH: Duration = Duration::from_millis(500);

impl Visit {
    pub(super) async fn browse(
        &self,
        clerk: Clerk,
        reader: &mut Reader,
    ) -> Result<Infallible, Parting> {
        let attempt = Arc::clone(&clerk.attempt);
        let errands = clerk.start();
        let (mut listings, mut closing) = (self.hub.rooms.listings(), self.hub.closing());
        let mut refresh = interval(REFRESH);
        refresh.set_missed_tick_behavior(MissedTickBehavior::Delay);
        listings.mark_changed();
        loop {
            tokio::select! {
                biased;
                _ = closing.changed() => {}
                heard = reader.next() => if let Heard::Message(message) = heard? {
                    self.take(message, &attempt, &errands)?;
                },
                _ = refresh.tick() => if listings.has_changed().unwrap_or_default() {
                    let rooms = most_inviting(listings.borrow_and_update().values());
                    self.outbox.post(&ServerMessage::Rooms(rooms));
                },
            }
            let is_running = attempt.hear(|witness, now| witness.check(now));
            // A ranked run has as long to finish as a match has.
            if closing.borrow().is_some_and(|deadline| !is_running || self.hub.now() >= deadline) {
                _ = errands.try_send(Errand::SendAway);
            }
        }
    }

    fn take(
        &self,
        message: ClientMessage,
        attempt: &Attempt,
        errands: &Sender<Errand>,
    ) -> Result<(), Refusal> {
        let mut errand = None;
        match message {
            ClientMessage::Ping { sent, .. } => {
                self.outbox.post(&ServerMessage::Pong { sent, now: self.hub.now().into() });
            }
            ClientMessage::Report(report) => _ = attempt.hear(|it, now| it.hear(report, now)),
            ClientMessage::Ask(Ask::Go) => _ = attempt.hear(|it, now| it.go(now)),
            ClientMessage::Ask(Ask::Pause) => _ = attempt.hear(|it, now| it.pause(now)),
            ClientMessage::Ask(Ask::Finish(hash)) => errand = attempt.finish(hash),
            ClientMessage::Ask(ask) => errand = Some(Errand::Ask(ask)),
            ClientMessage::Rename(typed) => errand = Some(Errand::Rename(typed)),
            _ => return Err(Refusal::OutOfTurn),
        }
        let too_many = Refusal::TooFrequent(self.hub.options.limits.message_rate.get());
        errand.map_or(Ok(()), |errand| errands.try_send(errand).or(Err(too_many)))
    }
}
