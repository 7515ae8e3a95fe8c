//! The queue for quick matches, which all nodes share.

use pentacade_core::replay::UnixTime;
use pentacade_net::protocol::Who;
use pentacade_net::{PlayerId, RoomCode};

use super::ratings::{rating_of, whole};
use super::{Database, PlayerNumber, Result, Turn};

/// For how many seconds a node's waiters outlast it.
const ROW_LIFE: i64 = 3;

/// A random number for one wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ticket(pub(crate) i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Waiter {
    pub(crate) ticket: Ticket,
    pub(crate) game: String,
    pub(crate) who: Who,
    pub(crate) player: PlayerNumber,
    pub(crate) device: PlayerId,
    /// The queue looks it up.
    pub(crate) rating: i32,
    pub(crate) since: UnixTime,
}

/// One node's turn at the queue.
pub(crate) struct Round<'a> {
    turn: Turn<'a>,
    node: i64,
    /// Everyone who has no room yet, on any node, the longest waiting first.
    pub(crate) waiting: Vec<Waiter>,
}

impl Database {
    /// Makes the queue's rows for `node` those of its `own` waiters.
    pub(crate) async fn start_round(
        &self,
        node: i64,
        own: &[Waiter],
        now: UnixTime,
    ) -> Result<Round<'_>> {
        let mut turn = self.take_turn().await?;
        let expires = now.0 + ROW_LIFE;
        let sql = "UPDATE queue SET expires = $2 WHERE node = $1 RETURNING ticket";
        let known: Vec<(i64,)> = rows!(&mut *turn, sql, node, expires);
        change!(&mut *turn, "DELETE FROM queue WHERE expires < $1", now.0);
        for &(ticket,) in &known {
            if own.iter().all(|waiter| waiter.ticket.0 != ticket) {
                change!(&mut *turn, "DELETE FROM queue WHERE ticket = $1", ticket);
            }
        }
        for waiter in own {
            if !known.contains(&(waiter.ticket.0,)) {
                let rating = whole(rating_of(&mut turn, waiter.player, &waiter.game).await?);
                change!(
                    &mut *turn,
                    "INSERT INTO queue VALUES ($1, $2, $3, $4, $5, $6, $7, $8, '', $9)",
                    waiter.ticket.0,
                    node,
                    &waiter.game,
                    waiter.who.name(),
                    waiter.player.0,
                    waiter.device.0,
                    i64::from(rating),
                    waiter.since.0,
                    expires,
                );
            }
        }
        let sql = "SELECT ticket, game, who, player, device, rating, since FROM queue \
                   WHERE room = '' ORDER BY since, ticket";
        let found: Vec<(_, _, String, _, _, i64, _)> = rows!(&mut *turn, sql);
        let waiting =
            found.into_iter().map(|(ticket, game, who, player, device, rating, since)| Waiter {
                ticket: Ticket(ticket),
                game,
                who: if who == Who::Bots.name() { Who::Bots } else { Who::People },
                player: PlayerNumber(player),
                device: PlayerId(device),
                rating: rating as i32,
                since: UnixTime(since),
            });
        Ok(Round { turn, node, waiting: waiting.collect() })
    }
}

impl Round<'_> {
    /// Gives waiters their rooms. Returns all of the node's own who now have one, whichever node
    /// made it, and forgets those.
    pub(crate) async fn finish(
        mut self,
        rooms: Vec<(Ticket, RoomCode)>,
    ) -> Result<Vec<(Ticket, RoomCode)>> {
        for (ticket, code) in rooms {
            let sql = "UPDATE queue SET room = $2 WHERE ticket = $1";
            change!(&mut *self.turn, sql, ticket.0, code.plain());
        }
        let sql = "DELETE FROM queue WHERE node = $1 AND room <> '' RETURNING ticket, room";
        let paired: Vec<(_, String)> = rows!(&mut *self.turn, sql, self.node);
        self.turn.commit().await?;
        let paired = paired.into_iter();
        Ok(paired.filter_map(|(ticket, code)| Some((Ticket(ticket), code.parse().ok()?))).collect())
    }
}
