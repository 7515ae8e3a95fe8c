//! Quick matches: those who wait on this node, and the task that finds them rivals on any.

mod pairing;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use pentacade_net::protocol::{Answer, ServerMessage};
use pentacade_net::{Refusal, RoomCode};
use pentacade_store::now;

use self::pairing::pairs;
use crate::database::{Round, Ticket, Waiter};
use crate::hub::{Hub, lock};
use crate::outbox::Outbox;
use crate::rooms::Rooms;

const ROUND_EVERY: Duration = Duration::from_millis(500);

type Waiters = Arc<Mutex<HashMap<Ticket, (Waiter, Arc<Outbox>)>>>;

#[derive(Default)]
pub(crate) struct Queue(Waiters);

/// A place in the queue, until it is dropped.
pub(crate) struct Wait(Waiters, Ticket);

impl Drop for Wait {
    fn drop(&mut self) {
        lock(&self.0).remove(&self.1);
    }
}

impl Queue {
    pub(crate) fn join(&self, waiter: Waiter, outbox: Arc<Outbox>) -> Wait {
        let ticket = waiter.ticket;
        lock(&self.0).insert(ticket, (waiter, outbox));
        Wait(Arc::clone(&self.0), ticket)
    }

    pub(crate) async fn keep_pairing(hub: Arc<Hub>) {
        // A node that restarts is another, whose waiters are not those of the one before.
        let (node, mut had_waiters) = (rand::random(), false);
        loop {
            tokio::time::sleep(ROUND_EVERY).await;
            let own: Vec<_> = lock(&hub.queue.0).values().map(|it| it.0.clone()).collect();
            hub.metrics.queued.set(own.len() as i64);
            // One more round takes the last of them off the shared queue.
            if !std::mem::replace(&mut had_waiters, !own.is_empty()) && own.is_empty() {
                continue;
            }
            let round = async {
                let round = hub.database.start_round(node, &own, now()).await?;
                let rooms = make_rooms(&hub, &round, &own);
                round.finish(rooms).await
            };
            match hub.consult(round).await {
                Ok(paired) => paired.into_iter().for_each(|(ticket, code)| {
                    hub.queue.release(ticket, &ServerMessage::Answer(Answer::Paired(code)));
                }),
                Err(_) => own.iter().for_each(|waiter| {
                    hub.queue.release(waiter.ticket, &ServerMessage::Refused(Refusal::NoDatabase));
                }),
            }
        }
    }

    fn release(&self, ticket: Ticket, news: &ServerMessage) {
        let waiter = lock(&self.0).remove(&ticket);
        waiter.inspect(|(_, outbox)| outbox.post(news));
    }
}

/// A room that is made for a round which then fails closes by itself.
fn make_rooms(hub: &Arc<Hub>, round: &Round, own: &[Waiter]) -> Vec<(Ticket, RoomCode)> {
    let is_own = |waiter: &Waiter| own.iter().any(|own| own.ticket == waiter.ticket);
    let pairs = pairs(&round.waiting, now()).into_iter();
    let ours = pairs.filter(|pair| !hub.is_closing() && pair.iter().any(|waiter| is_own(waiter)));
    let seated = ours.filter_map(|pair| {
        let code = Rooms::reserve_for(hub, pair).ok()?;
        Some(pair.map(|waiter| (waiter.ticket, code)))
    });
    seated.flatten().collect()
}
