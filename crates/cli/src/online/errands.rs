//! What a seat with nobody in it asks of its room, to get a match started.

use pentacade_net::{Client, Member, Refusal, Request, Role, RoomView};

use super::Hosting;

/// How many a guest waits for, once the host has left and the role has passed to it.
const FEWEST_FOR_AN_HEIR: u8 = 2;

/// Each is worked out from how the room stands, so one that was lost with a socket is asked again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    Plan,
    GetReady,
    /// With how many there are, so that each is a new errand.
    AddBot(usize),
    Start,
}

impl Errand {
    pub(super) fn next(client: &Client, hosting: Option<&Hosting>) -> Option<Self> {
        let (room, own) = (client.room().filter(|room| !room.is_playing)?, client.own()?);
        let bots = room.players().filter(|member| member.role == Role::HouseBot).count();
        let (fewest, wanted_bots) = match hosting {
            Some(hosting) => (usize::from(hosting.clients()) + bots, hosting.bots.into()),
            None => (FEWEST_FOR_AN_HEIR.max(room.fewest).into(), 0),
        };
        let has_room = room.players().count() < room.most.into();
        match hosting {
            Some(hosting) if room.plan != hosting.plan => Some(Self::Plan),
            _ if own.plays() && !own.is_ready => Some(Self::GetReady),
            _ if !client.is_host() || present(room).count() < fewest => None,
            // The bots come last, so that the clients have the first seats.
            _ if bots < wanted_bots && has_room => Some(Self::AddBot(bots)),
            _ => present(room).all(|member| member.is_ready).then_some(Self::Start),
        }
    }

    pub(super) fn ask(self, client: &mut Client, hosting: Option<&Hosting>) -> Result<(), Refusal> {
        match (self, hosting) {
            (Self::Plan, Some(Hosting { plan, rules, .. })) if plan.is_custom => {
                client.plan_custom(plan.clone(), &rules.json)?;
            }
            (Self::Plan, Some(Hosting { plan, .. })) => client.request(Request::Plan(plan.clone())),
            (Self::Plan, None) => {}
            (Self::GetReady, _) => client.request(Request::Ready(true)),
            (Self::AddBot(_), _) => client.request(Request::AddBot),
            (Self::Start, _) => client.request(Request::Start),
        }
        Ok(())
    }
}

fn present(room: &RoomView) -> impl Iterator<Item = &Member> {
    room.players().filter(|member| member.away_since.is_none())
}
