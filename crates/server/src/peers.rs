//! The limits on what comes from one address.

use std::collections::{HashMap, VecDeque};
use std::fmt;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use pentacade_net::Refusal;
use tokio::time::Instant;

use crate::Limits;
use crate::hub::lock;

const MINUTE: Duration = Duration::from_mins(1);

/// Where a client is, as the limits count it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Peer(IpAddr);

impl Peer {
    /// Each proxy adds the address that it heard from, and a client can forge whatever is before.
    pub(crate) fn of(from: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> Self {
        let lines = headers.get_all("x-forwarded-for").into_iter().rev();
        let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let mut hops = hops.map_while(|hop| hop.trim().parse::<IpAddr>().ok());
        let mut ip = from.to_canonical();
        while proxies.contains(&ip)
            && let Some(earlier) = hops.next()
        {
            ip = earlier.to_canonical();
        }
        match ip {
            // A home has a whole /64 to choose from.
            IpAddr::V6(ip) => Self(Ipv6Addr::from_bits(ip.to_bits() & (u128::MAX << 64)).into()),
            IpAddr::V4(_) => Self(ip),
        }
    }
}

impl fmt::Display for Peer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// What an address can have only so many of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Holding {
    Socket,
    Room,
}

pub(crate) struct Peers {
    limits: Limits,
    held: Mutex<HashMap<(Peer, Holding), u32>>,
    /// When each gave its latest wrong codes.
    wrong_codes: Mutex<HashMap<Peer, VecDeque<Instant>>>,
    new_players: DefaultKeyedRateLimiter<Peer>,
    requests: DefaultKeyedRateLimiter<Peer>,
}

impl Peers {
    pub(crate) fn new(limits: Limits) -> Self {
        let new_players = RateLimiter::keyed(Quota::per_minute(limits.sockets));
        let requests = RateLimiter::keyed(Quota::per_second(limits.requests));
        Self {
            limits,
            held: Mutex::default(),
            wrong_codes: Mutex::default(),
            new_players,
            requests,
        }
    }

    pub(crate) fn claim(self: &Arc<Self>, peer: Peer, holding: Holding) -> Result<Claim, Refusal> {
        let (most, refusal): (_, fn(_) -> _) = match holding {
            Holding::Socket => (self.limits.sockets.get(), Refusal::TooManySockets),
            Holding::Room => (self.limits.rooms, Refusal::TooManyRooms),
        };
        let mut held = lock(&self.held);
        let count = held.entry((peer, holding)).or_default();
        if *count >= most {
            return Err(refusal(most));
        }
        *count += 1;
        Ok(Claim { peers: Arc::clone(self), key: (peer, holding) })
    }

    /// Past the limit a right code is refused too, or guessing would go on as fast as ever.
    pub(crate) fn may_try_a_code(&self, peer: Peer) -> Result<(), Refusal> {
        let wrong_codes = lock(&self.wrong_codes);
        let recent = wrong_codes.get(&peer).into_iter().flatten().filter(|at| is_recent(at));
        let most = self.limits.wrong_codes;
        if recent.count() < most as usize { Ok(()) } else { Err(Refusal::TooManyWrongCodes(most)) }
    }

    pub(crate) fn note_wrong_code(&self, peer: Peer) {
        lock(&self.wrong_codes).entry(peer).or_default().push_back(Instant::now());
    }

    /// Keeps one address from filling the database.
    pub(crate) async fn pace_new_player(&self, peer: Peer) {
        self.new_players.until_key_ready(&peer).await;
    }

    pub(crate) fn may_request(&self, peer: Peer) -> bool {
        self.requests.check_key(&peer).is_ok()
    }

    /// What a socket asks counts too, and waits where a request would be refused.
    pub(crate) async fn pace_request(&self, peer: Peer) {
        self.requests.until_key_ready(&peer).await;
    }

    /// Forgets the addresses that nothing is held against.
    pub(crate) async fn keep_tidy(self: Arc<Self>) {
        loop {
            tokio::time::sleep(MINUTE).await;
            self.new_players.retain_recent();
            self.requests.retain_recent();
            lock(&self.held).retain(|_, count| *count > 0);
            lock(&self.wrong_codes).retain(|_, times| {
                times.retain(is_recent);
                !times.is_empty()
            });
        }
    }
}

fn is_recent(time: &Instant) -> bool {
    time.elapsed() < MINUTE
}

/// One socket or room of an address, until it is dropped.
pub(crate) struct Claim {
    peers: Arc<Peers>,
    key: (Peer, Holding),
}

impl Drop for Claim {
    fn drop(&mut self) {
        lock(&self.peers.held).entry(self.key).and_modify(|count| *count -= 1);
    }
}
