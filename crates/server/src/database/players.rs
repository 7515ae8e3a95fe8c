//! Players, and the devices that are theirs.

use std::fmt;

use pentacade_core::replay::UnixTime;
use pentacade_net::protocol::MOVE_CODE_MINUTES;
use pentacade_net::{PlayerId, RoomCode, Token, names};
use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, AssertSqlSafe};

use super::{Database, Result, SECONDS_A_DAY, runs};
use crate::Naming;

const MOST_DEVICES: i64 = 16;

/// What the database knows a player by. Only the operator sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerNumber(pub i64);

impl fmt::Display for PlayerNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The hash of a token. That is 128 random bits, so it needs neither salt nor a slow hash.
#[derive(Clone, Copy)]
pub(crate) struct Device([u8; 32]);

impl Device {
    pub(crate) fn of(token: Token) -> Self {
        Self(Sha256::digest(token.0).into())
    }

    /// What rooms know it by, which takes no database.
    pub(crate) fn id(self) -> PlayerId {
        PlayerId(i64::from_le_bytes(std::array::from_fn(|index| self.0[index])))
    }

    /// The name and picture that its player starts with.
    pub(crate) fn first_name(self) -> (String, u8) {
        names::generated(u32::from_le_bytes(std::array::from_fn(|index| self.0[8 + index])))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) number: PlayerNumber,
    pub(crate) name: String,
    pub(crate) avatar: u8,
    seen: UnixTime,
}

impl Database {
    pub(crate) async fn find_player(&self, device: Device) -> Result<Option<Player>> {
        let sql = "SELECT number, generated_name, typed_name, avatar, seen \
                   FROM tokens JOIN players ON number = player WHERE hash = $1";
        let found: Option<(_, _, _, i64, _)> = row!(&self.pool, sql, &device.0[..]);
        Ok(found.map(|(number, generated, typed, avatar, seen)| Player {
            number: PlayerNumber(number),
            name: self.shown_name(generated, typed),
            avatar: avatar as u8,
            seen: UnixTime(seen),
        }))
    }

    pub(crate) async fn add_player(&self, device: Device, now: UnixTime) -> Result<PlayerNumber> {
        let mut turn = self.take_turn().await?;
        let (number, (name, avatar)) = (turn.number, device.first_name());
        let sql = "INSERT INTO players VALUES ($1, $2, '', $3, $4, $4)";
        change!(&mut *turn, sql, number, name, i64::from(avatar), now.0);
        change!(&mut *turn, "INSERT INTO tokens VALUES ($1, $2, $2)", &device.0[..], number);
        turn.commit().await.map(|()| PlayerNumber(number))
    }

    /// It is noted only to the day.
    pub(crate) async fn note_seen(&self, player: &Player, now: UnixTime) -> Result<()> {
        if now.0 - player.seen.0 > SECONDS_A_DAY {
            let sql = "UPDATE players SET seen = $2 WHERE number = $1";
            change!(&self.pool, sql, player.number.0, now.0);
        }
        Ok(())
    }

    /// With nothing `typed`, gives them another generated name.
    pub(crate) async fn rename(&self, player: &Player, typed: Option<String>) -> Result<()> {
        if let Some(typed) = typed {
            let sql = "UPDATE players SET typed_name = $2 WHERE number = $1";
            change!(&self.pool, sql, player.number.0, typed);
        } else {
            let (name, avatar) = std::iter::repeat_with(|| names::generated(rand::random()))
                .find(|drawn| drawn.0 != player.name)
                .expect("it never ends");
            let sql = "UPDATE players SET generated_name = $2, typed_name = '', avatar = $3 \
                       WHERE number = $1";
            change!(&self.pool, sql, player.number.0, name, i64::from(avatar));
        }
        Ok(())
    }

    /// It takes the place of any that they had.
    pub(crate) async fn make_move_code(
        &self,
        player: PlayerNumber,
        now: UnixTime,
    ) -> Result<RoomCode> {
        let code = RoomCode::generated(rand::random());
        let sql = "INSERT INTO moves VALUES ($1, $2, $3) \
                   ON CONFLICT (player) DO UPDATE SET hash = $2, expires = $3";
        let expires = now.0 + 60 * i64::from(MOVE_CODE_MINUTES);
        change!(&self.pool, sql, player.0, hash_of(code), expires);
        Ok(code)
    }

    /// Gives a device to the player whose code it is. Returns whether there was one.
    pub(crate) async fn claim(
        &self,
        device: Device,
        code: RoomCode,
        now: UnixTime,
    ) -> Result<bool> {
        let mut turn = self.take_turn().await?;
        let sql = "DELETE FROM moves WHERE hash = $1 AND expires > $2 RETURNING player";
        let found: Option<(i64,)> = row!(&mut *turn, sql, hash_of(code), now.0);
        let (Some((player,)), number) = (found, turn.number) else { return Ok(false) };
        let sql = "INSERT INTO tokens VALUES ($1, $2, $3) \
                   ON CONFLICT (hash) DO UPDATE SET player = $2, turn = $3";
        change!(&mut *turn, sql, &device.0[..], player, number);
        let sql = "DELETE FROM tokens WHERE player = $1 AND turn NOT IN \
                   (SELECT turn FROM tokens WHERE player = $1 ORDER BY turn DESC LIMIT $2)";
        change!(&mut *turn, sql, player, MOST_DEVICES);
        turn.commit().await.map(|()| true)
    }

    /// With all that is theirs. Returns whether there was such a player.
    pub(crate) async fn remove_player(&self, player: PlayerNumber) -> Result<bool> {
        let mut turn = self.take_turn().await?;
        runs::leave_boards(&mut turn, player, None).await?;
        for table in ["tokens", "moves", "runs", "attempts", "ratings", "matches", "queue"] {
            let sql = AssertSqlSafe(format!("DELETE FROM {table} WHERE player = $1"));
            change!(&mut *turn, sql, player.0);
        }
        let removed = change!(&mut *turn, "DELETE FROM players WHERE number = $1", player.0);
        turn.commit().await.map(|()| removed > 0)
    }

    /// An operator who stops taking typed names stops showing them too.
    pub(super) fn shown_name(&self, generated: String, typed: String) -> String {
        if self.naming == Naming::Typed && !typed.is_empty() { typed } else { generated }
    }
}

/// A player can be removed while they play, and nothing must be stored of them after that.
pub(super) async fn exists(link: &mut AnyConnection, player: PlayerNumber) -> Result<bool> {
    let found: Option<(i64,)> = row!(link, "SELECT seen FROM players WHERE number = $1", player.0);
    Ok(found.is_some())
}

fn hash_of(code: RoomCode) -> Vec<u8> {
    Sha256::digest(code.plain()).to_vec()
}
