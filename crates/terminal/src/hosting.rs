//! Setting up a room as the command line asked, after which it is the player's to change.

use pentacade_front::Front;
use pentacade_net::{Plan, Request, Role};

use crate::screens::online::asking;

/// What a new room begins with.
#[derive(Clone, Debug)]
pub struct Hosting {
    /// What is played.
    pub plan: Plan,
    /// The JSON of the rules, if they are custom.
    pub rules: Option<String>,
    /// How many of the server's bots have seats.
    pub bots: u8,
    /// How many clients the first match starts by itself with, once the guests among them are ready.
    pub clients: Option<u8>,
}

/// What is left to do of a [`Hosting`].
#[derive(Default)]
pub(crate) enum Chore {
    SetUp(Hosting),
    StartWith(u8),
    #[default]
    None,
}

impl Chore {
    pub(crate) fn follow(&mut self, front: &mut Front) {
        // If the room was refused or left, another one is not the one that was asked for.
        let Some(client) = front.online().and_then(|online| online.client()) else {
            return *self = Self::None;
        };
        let Some(room) = client.room() else {
            if front.online().is_some_and(|online| online.is_connected()) {
                *self = Self::None;
            }
            return;
        };
        let guests = room.players().filter(|it| it.role == Role::Player && it.id != room.host);
        let (guest_count, are_ready) = (guests.clone().count(), { guests }.all(|it| it.is_ready));
        *self = match std::mem::take(self) {
            _ if room.is_playing || !client.is_host() => Self::None,
            Self::SetUp(Hosting { plan, rules, bots, clients }) => {
                front.plan_room(plan, rules.as_deref());
                (0..bots).for_each(|_| front.apply(asking(Request::AddBot)));
                clients.map_or(Self::None, Self::StartWith)
            }
            Self::StartWith(clients) if are_ready && guest_count + 1 >= clients.into() => {
                front.apply(asking(Request::Start));
                Self::None
            }
            waiting => waiting,
        };
    }
}
