//! The task that does what one socket asks of the database, one thing at a time.

use std::sync::Arc;

use pentacade_core::{Seat, Seed};
use pentacade_net::protocol::{Answer, Ask, DAILY, Deal, Rating, RunNumber, ServerMessage};
use pentacade_net::{Refusal, RoomCode, Testimony, Witness, names};
use pentacade_store::now;
use tokio::sync::mpsc::{self, Sender};

use super::Caller;
use super::greeting::Welcomed;
use super::ranked::Attempt;
use crate::Naming;
use crate::database::{Device, Player, PlayerNumber, Ticket, Waiter};
use crate::hub::Hub;
use crate::judges::{Judges, Runner};
use crate::outbox::Outbox;
use crate::quick::Wait;

const MOST_WAITING: usize = 64;
const REPLAY_PART_BYTES: usize = 32 << 10;

pub(super) enum Errand {
    Ask(Ask),
    Rename(Option<String>),
    Judge(Box<Testimony>, Runner),
    /// The server is stopping.
    SendAway,
}

pub(super) struct Clerk {
    hub: Arc<Hub>,
    outbox: Arc<Outbox>,
    caller: Caller,
    device: Device,
    seat: Seat,
    is_unstored: bool,
    pub(super) attempt: Arc<Attempt>,
    wait: Option<Wait>,
}

impl Clerk {
    pub(super) fn new(
        hub: Arc<Hub>,
        outbox: Arc<Outbox>,
        caller: Caller,
        Welcomed { device, guest, is_unstored }: Welcomed,
    ) -> Self {
        let attempt = Arc::new(Attempt::new(Arc::clone(&hub), Arc::clone(&outbox)));
        Self { hub, outbox, caller, device, seat: guest.seat, is_unstored, attempt, wait: None }
    }

    /// It outlasts its socket, so that a run which was finished still counts.
    pub(super) fn start(mut self) -> Sender<Errand> {
        let (sender, mut errands) = mpsc::channel(MOST_WAITING);
        let held = self.hub.closing();
        tokio::spawn(async move {
            while let Some(errand) = errands.recv().await {
                match errand {
                    Errand::Judge(..) | Errand::SendAway | Errand::Ask(Ask::Delete) => {}
                    _ if errands.is_closed() => continue,
                    _ => self.hub.peers.pace_request(self.caller.peer).await,
                }
                // Boxed, since most sockets ask for nothing most of the time.
                match Box::pin(self.run(errand)).await {
                    Ok(None) => {}
                    Ok(Some(answer)) => self.outbox.post(&ServerMessage::Answer(answer)),
                    Err(refusal) => self.outbox.post(&ServerMessage::Refused(refusal)),
                }
            }
            drop(held);
        });
        sender
    }

    async fn run(&mut self, errand: Errand) -> Result<Option<Answer>, Refusal> {
        if self.is_unstored && !matches!(errand, Errand::SendAway) {
            let database = &self.hub.database;
            if self.hub.consult(database.find_player(self.device)).await?.is_none() {
                self.hub.consult(database.add_player(self.device, now())).await?;
            }
            self.is_unstored = false;
        }
        match errand {
            Errand::Ask(Ask::Queue(game)) => self.queue(game).await?,
            Errand::Ask(ask) => return self.answer(ask).await.map(Some),
            Errand::Rename(typed) => self.rename(typed).await?,
            Errand::Judge(testimony, runner) => {
                let seed = testimony.deal().seed;
                self.attempt.announce(seed, Judges::rule(&self.hub, *testimony, runner).await);
            }
            Errand::SendAway => return Err(self.farewell()),
        }
        Ok(None)
    }

    async fn answer(&self, ask: Ask) -> Result<Answer, Refusal> {
        let (hub, database) = (&self.hub, &self.hub.database);
        let player = self.player().await?.number;
        Ok(match ask {
            Ask::Board(name) => {
                let name = hub.programme.board(name)?;
                Answer::Board(hub.consult(database.page(name, Some(player), now())).await?)
            }
            Ask::Replay(run, offset) => self.replay(player, run, offset).await?,
            Ask::Deal { game, mode } => Answer::Dealt(self.deal(player, &game, &mode).await?),
            Ask::Profile => Answer::Profile(hub.consult(database.profile(player)).await?),
            Ask::MoveCode => {
                Answer::MoveCode(hub.consult(database.make_move_code(player, now())).await?)
            }
            Ask::Claim(code) => self.claim(code).await?,
            Ask::Export => Answer::Export(hub.consult(database.export(player)).await?.to_string()),
            Ask::Delete => {
                hub.consult(database.remove_player(player)).await?;
                Answer::Deleted
            }
            Ask::Go | Ask::Pause | Ask::Finish(_) | Ask::Queue(_) => {
                return Err(Refusal::OutOfTurn);
            }
        })
    }

    /// For a server that is stopping. If it is one of several, the client is to try another.
    fn farewell(&self) -> Refusal {
        if self.hub.options.node.is_some() { Refusal::Fault } else { Refusal::Closing }
    }

    /// If there is none, as after a removal, the client is made to come again and get a new one.
    async fn player(&self) -> Result<Player, Refusal> {
        self.hub.consult(self.hub.database.find_player(self.device)).await?.ok_or(Refusal::Fault)
    }

    async fn replay(
        &self,
        asker: PlayerNumber,
        run: RunNumber,
        offset: u32,
    ) -> Result<Answer, Refusal> {
        let file = self.hub.consult(self.hub.database.replay(run, Some(asker), now())).await??;
        let rest = file.get(offset as usize..).ok_or(Refusal::Malformed)?;
        let part = rest[..rest.len().min(REPLAY_PART_BYTES)].to_vec();
        Ok(Answer::Replay { run, offset, is_last: part.len() == rest.len(), part })
    }

    async fn deal(&self, player: PlayerNumber, game: &str, mode: &str) -> Result<Deal, Refusal> {
        let (hub, dealt) = (&self.hub, now());
        let mode = hub.programme.mode(game, Some(mode))?;
        let seed = match mode.name {
            _ if hub.is_closing() => return Err(self.farewell()),
            DAILY => {
                let game = &mode.rules.game;
                let seed = hub.database.attempt_daily(player, game, self.seat.into(), dealt);
                hub.consult(seed).await?.ok_or(Refusal::DailySpent)?
            }
            _ => Seed(rand::random()),
        };
        let (rules, limits) = (mode.rules.clone(), hub.options.limits.room);
        let deal = Deal { mode: mode.name.to_owned(), rules, seed, limits: limits.inputs };
        let witness = Witness::new(deal.clone(), mode.rate, limits, hub.now());
        self.attempt.begin(witness, Runner { player, seat: self.seat, dealt });
        Ok(deal)
    }

    async fn queue(&mut self, game: Option<String>) -> Result<(), Refusal> {
        self.wait = None;
        let Some(game) = game else { return Ok(()) };
        let (game, player) = (self.hub.programme.quick(&game)?.into(), self.player().await?.number);
        let waiter = Waiter {
            ticket: Ticket(rand::random()),
            game,
            who: self.seat.into(),
            player,
            device: self.device.id(),
            rating: Rating::FIRST,
            since: now(),
        };
        self.wait = Some(self.hub.queue.join(waiter, Arc::clone(&self.outbox)));
        Ok(())
    }

    async fn claim(&self, code: RoomCode) -> Result<Answer, Refusal> {
        self.hub.peers.may_try_a_code(self.caller.peer)?;
        if !self.hub.consult(self.hub.database.claim(self.device, code, now())).await? {
            self.hub.peers.note_wrong_code(self.caller.peer);
            return Err(Refusal::NoSuchCode);
        }
        self.welcome().await.map(|()| Answer::Claimed)
    }

    async fn rename(&self, typed: Option<String>) -> Result<(), Refusal> {
        if typed.is_some() && self.hub.options.naming != Naming::Typed {
            return Err(Refusal::NoTypedNames);
        }
        let typed = typed.as_deref().map(names::typed).transpose()?;
        self.hub.consult(self.hub.database.rename(&self.player().await?, typed)).await?;
        self.welcome().await
    }

    async fn welcome(&self) -> Result<(), Refusal> {
        let Player { name, avatar, .. } = self.player().await?;
        self.outbox.post(&self.caller.welcome(&self.hub, name, avatar, None));
        Ok(())
    }
}
