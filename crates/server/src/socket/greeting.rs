//! Telling a client who it is.

use std::sync::Arc;
use std::time::Duration;

use pentacade_net::protocol::{Hello, ServerMessage, Welcome};
use pentacade_net::{Guest, Token, Wish};
use pentacade_store::now;

use super::Caller;
use super::visit::Visit;
use crate::Naming;
use crate::database::Device;
use crate::hub::Hub;

/// How long the database may keep someone from a room, and from their seat in a match.
const ARRIVAL_PATIENCE: Duration = Duration::from_secs(2);
const RETURN_PATIENCE: Duration = Duration::from_millis(300);

/// Whom a socket was welcomed as.
pub(super) struct Welcomed {
    pub(super) device: Device,
    pub(super) guest: Guest,
    /// Whether they were given a token that the database did not take.
    pub(super) is_unstored: bool,
}

impl Visit {
    /// Welcomes the player that a token stands for, or else a new one. Rooms need no database, so
    /// without one they are let in under the name that their token began with.
    pub(super) async fn identify(&self, hello: &Hello) -> Welcomed {
        let (hub, database) = (&self.hub, &self.hub.database);
        let is_back = matches!(hello.wish, Wish::Join { back: Some(_), .. });
        let patience = if is_back { RETURN_PATIENCE } else { ARRIVAL_PATIENCE };
        if let Some(device) = hello.token.map(Device::of) {
            match hub.consult_within(patience, database.find_player(device)).await {
                Ok(Some(player)) => {
                    let welcomed =
                        self.welcome(hello, device, (player.name.clone(), player.avatar), None);
                    let hub = Arc::clone(hub);
                    tokio::spawn(async move {
                        _ = hub.consult(hub.database.note_seen(&player, now())).await;
                    });
                    return welcomed;
                }
                Ok(None) if !is_back => {}
                // A new token would cost them their seat, or their player.
                _ => return self.welcome(hello, device, device.first_name(), None),
            }
        }
        hub.peers.pace_new_player(self.caller.peer).await;
        let token = Token(rand::random());
        let device = Device::of(token);
        let stored = hub.consult_within(patience, database.add_player(device, now())).await;
        let welcomed = self.welcome(hello, device, device.first_name(), Some(token));
        Welcomed { is_unstored: stored.is_err(), ..welcomed }
    }

    fn welcome(
        &self,
        hello: &Hello,
        device: Device,
        (name, avatar): (String, u8),
        token: Option<Token>,
    ) -> Welcomed {
        self.outbox.post(&self.caller.welcome(&self.hub, name.clone(), avatar, token));
        let guest = Guest { player: device.id(), name, avatar, seat: hello.seat };
        Welcomed { device, guest, is_unstored: false }
    }
}

impl Caller {
    pub(super) fn welcome(
        &self,
        hub: &Hub,
        name: String,
        avatar: u8,
        token: Option<Token>,
    ) -> ServerMessage {
        let (takes_names, public_url) =
            (hub.options.naming == Naming::Typed, self.public_url.clone());
        ServerMessage::Welcome(Welcome { token, name, avatar, takes_names, public_url })
    }
}
