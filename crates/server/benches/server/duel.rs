//! Two real clients in a battle of Blocks, at 60 frames a second.

use std::net::SocketAddr;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use pentacade_catalog::{Catalog, World};
use pentacade_core::{Control, EntrantId, Seed};
use pentacade_net::{
    Client, Dialer, Identity, Invitation, LinkState, LiveMatch, OnlineMatch, Plan, Request, Role,
    Sitter, Wish,
};

use crate::Result;

pub(crate) static CATALOG: LazyLock<Arc<Catalog>> = LazyLock::new(|| Arc::new(Catalog::built_in()));
pub(crate) const HOST: EntrantId = EntrantId(0);
const FRAME: Duration = Duration::from_micros(16_667);
const PATIENCE: Duration = Duration::from_secs(60);

/// The bots play at their strongest, and so send the most.
pub(crate) fn plan() -> Plan {
    let options = vec![("strength".to_owned(), "5".to_owned())];
    Plan { options, seed: Some(Seed(1)), ..Plan::of("blocks", "versus") }
}

pub(crate) struct Duel {
    /// The host is first.
    pub(crate) clients: Vec<Client>,
    started: Instant,
    frames: u32,
}

impl Duel {
    /// Returns once the countdown is over. Each has an address to call, and a dialer.
    pub(crate) fn start(sitter: &Sitter, ways: [(SocketAddr, Arc<dyn Dialer>); 2]) -> Result<Self> {
        let mut duel = Self { clients: Vec::new(), started: Instant::now(), frames: 0 };
        for (address, dialer) in ways {
            let wish = match duel.clients.first().and_then(Client::room) {
                Some(room) => Wish::Join { code: room.code, role: Role::Player, back: None },
                None => Wish::Make(plan().game),
            };
            let address = Invitation::parse(&address.to_string())?.address;
            let identity = Identity { token: None, sitter: sitter.clone() };
            duel.clients.push(Client::new(CATALOG.clone(), dialer, address, identity, wish));
            duel.play_until(|duel| duel.clients.iter().all(|client| client.room().is_some()))?;
        }
        duel.clients[0].request(Request::Plan(plan()));
        duel.clients[0].request(Request::Start);
        let has_begun = |game: &OnlineMatch| game.shown(HOST).world.tick().0 > 0;
        duel.play_until(|duel| duel.clients.iter().all(|it| it.game().is_some_and(has_begun)))?;
        Ok(duel)
    }

    pub(crate) fn game(&self, client: usize) -> &OnlineMatch {
        self.clients[client].game().expect("the match has begun")
    }

    /// The host's board, as a client draws it.
    pub(crate) fn hosts_board(&self, client: usize) -> &dyn World {
        self.game(client).shown(HOST).world
    }

    pub(crate) fn host_taps(&mut self) {
        let action = CATALOG.find("blocks").expect("built in").describe().action_numbers["left"];
        let game = self.clients[0].game_mut().expect("the match has begun");
        game.control(HOST, Control::Press(action));
        game.control(HOST, Control::Release(action));
    }

    pub(crate) fn frame(&mut self) -> Result<()> {
        self.frames += 1;
        std::thread::sleep((FRAME * self.frames).saturating_sub(self.started.elapsed()));
        for client in &mut self.clients {
            client.advance(self.started.elapsed());
            if let LinkState::Failed(failure) = client.state() {
                return Err(failure.clone().into());
            }
            if client.game().is_some_and(|game| game.table().end().is_some()) {
                return Err("the duel ended too soon".into());
            }
        }
        Ok(())
    }

    pub(crate) fn play(&mut self, time: Duration) -> Result<()> {
        let start = Instant::now();
        self.play_until(|_| start.elapsed() >= time).map(drop)
    }

    /// Returns how many frames that took.
    pub(crate) fn play_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> Result<u32> {
        let (start, first) = (Instant::now(), self.frames);
        while !is_done(self) {
            if start.elapsed() > PATIENCE {
                return Err("the duel is stuck".into());
            }
            self.frame()?;
        }
        Ok(self.frames - first)
    }
}
