//! The ratings that a quick match's room plays for.

use std::collections::HashMap;
use std::sync::Arc;

use pentacade_core::EntrantId;
use pentacade_net::protocol::{Answer, ServerMessage};
use pentacade_net::{End, PlayerId, Room};

use crate::database::{PlayerNumber, Waiter};
use crate::hub::Hub;
use crate::outbox::Outbox;

pub(super) struct Rated {
    players: [PlayerNumber; 2],
    devices: [PlayerId; 2],
    /// They are noted as a match starts, since one who leaves it is no member at its end.
    seats: Option<[EntrantId; 2]>,
    outboxes: HashMap<PlayerId, Arc<Outbox>>,
}

impl Rated {
    pub(super) fn new(pair: [&Waiter; 2]) -> Self {
        let (players, devices) = (pair.map(|it| it.player), pair.map(|it| it.device));
        Self { players, devices, seats: None, outboxes: HashMap::new() }
    }

    pub(super) fn note_arrival(&mut self, device: PlayerId, outbox: &Arc<Outbox>) {
        if self.devices.contains(&device) {
            self.outboxes.insert(device, Arc::clone(outbox));
        }
    }

    pub(super) fn note_start(&mut self, room: &Room) {
        let [first, second] = self.devices.map(|device| room.entrant_of(device));
        self.seats = first.zip(second).map(Into::into);
    }

    /// The room does not wait for the database.
    pub(super) fn note_end(&mut self, hub: &Arc<Hub>, room: &Room) {
        let table = room.table().filter(|table| table.end() == Some(End::Finished));
        let Some((table, seats)) = table.zip(self.seats.take()) else { return };
        let [first, second] = seats.map(|seat| table.placings()[seat.index()].place);
        let (game, players, hub) = (table.game().name(), self.players, Arc::clone(hub));
        let outboxes = self.devices.map(|device| self.outboxes.get(&device).cloned());
        let held = hub.closing();
        tokio::spawn(async move {
            let rate = hub.database.rate(game, players, second.cmp(&first), pentacade_store::now());
            let rated = hub.consult(rate).await;
            for (side, outbox) in outboxes.iter().enumerate() {
                let news = rated.clone().map(|all| Answer::Rated(all[side].0, all[side].1));
                let news = news.map_or_else(ServerMessage::Refused, ServerMessage::Answer);
                outbox.iter().for_each(|outbox| outbox.post(&news));
            }
            drop(held);
        });
    }
}
