//! The options that change limits.

use std::num::NonZeroU32;
use std::time::Duration;

use clap::{Args, value_parser};
use pentacade_net::InputLimits;
use pentacade_server::Limits;

fn usual() -> Limits {
    Limits::default()
}

#[derive(Args)]
pub(crate) struct LimitArguments {
    /// The size of a message from a client
    #[arg(long, env = "PENTACADE_MAX_MESSAGE_BYTES", value_name = "N")]
    #[arg(default_value_t = usual().message_bytes, value_parser = value_parser!(u32).range(1..))]
    max_message_bytes: u32,
    /// Messages a second from one socket
    #[arg(long, env = "PENTACADE_MAX_MESSAGES", value_name = "N")]
    #[arg(default_value_t = usual().message_rate)]
    max_messages: NonZeroU32,
    /// Presses a second from one seat
    #[arg(long, env = "PENTACADE_MAX_PRESSES", value_name = "N")]
    #[arg(default_value_t = usual().room.inputs.presses)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    max_presses: u16,
    /// Moves of every kind a second from one seat
    #[arg(long, env = "PENTACADE_MAX_MOVES", value_name = "N")]
    #[arg(default_value_t = usual().room.inputs.moves)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    max_moves: u16,
    /// What may wait for a socket that does not read, before it is dropped
    #[arg(long, env = "PENTACADE_MAX_UNSENT_BYTES", value_name = "N")]
    #[arg(default_value_t = usual().unsent_bytes, value_parser = value_parser!(u32).range(1..))]
    max_unsent_bytes: u32,
    /// Sockets from one address
    #[arg(long, env = "PENTACADE_MAX_SOCKETS", value_name = "N")]
    #[arg(default_value_t = usual().sockets)]
    max_sockets: NonZeroU32,
    /// Open rooms made from one address
    #[arg(long, env = "PENTACADE_MAX_ROOMS", value_name = "N", default_value_t = usual().rooms)]
    max_rooms: u32,
    /// Wrong codes a minute from one address
    #[arg(long, env = "PENTACADE_MAX_WRONG_CODES", value_name = "N")]
    #[arg(default_value_t = usual().wrong_codes, value_parser = value_parser!(u32).range(1..))]
    max_wrong_codes: u32,
    /// The size of a room's custom rules
    #[arg(long, env = "PENTACADE_MAX_RULES_BYTES", value_name = "N")]
    #[arg(default_value_t = usual().room.rules_bytes)]
    max_rules_bytes: u32,
    /// The mean work of a tick under custom rules, in the units of a replay's work budget
    #[arg(long, env = "PENTACADE_MAX_TICK_WORK", value_name = "N")]
    #[arg(default_value_t = usual().room.tick_work)]
    max_tick_work: u64,
    /// Bots that the server plays in one room
    #[arg(long, env = "PENTACADE_MAX_BOTS", value_name = "N", default_value_t = usual().room.bots)]
    max_bots: u8,
    /// Watchers in one room
    #[arg(long, env = "PENTACADE_MAX_WATCHERS", value_name = "N")]
    #[arg(default_value_t = usual().room.watchers)]
    max_watchers: u8,
    /// How long a match may last, before it is stopped as it stands
    #[arg(long, env = "PENTACADE_LONGEST_MATCH", value_name = "SECONDS")]
    #[arg(default_value_t = usual().room.longest_match.as_secs() as u32)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    longest_match: u32,
    /// How long a seat waits for a player who has lost their connection
    #[arg(long, env = "PENTACADE_SEAT_HOLD", value_name = "SECONDS")]
    #[arg(default_value_t = usual().room.seat_hold.as_secs() as u32)]
    seat_hold: u32,
    /// The size of a ranked run's inputs
    #[arg(long, env = "PENTACADE_MAX_RUN_BYTES", value_name = "N")]
    #[arg(default_value_t = usual().room.run_bytes)]
    max_run_bytes: u32,
    /// How long a ranked run may take to check
    #[arg(long, env = "PENTACADE_MAX_VERIFY_SECONDS", value_name = "SECONDS")]
    #[arg(default_value_t = usual().verify_time.as_secs() as u32)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    max_verify_seconds: u32,
    /// Requests a second from one address, by the API or by its sockets
    #[arg(long, env = "PENTACADE_MAX_REQUESTS", value_name = "N")]
    #[arg(default_value_t = usual().requests)]
    max_requests: NonZeroU32,
    /// How long a player is kept after they last came, with their runs and ratings
    #[arg(long, env = "PENTACADE_KEEP_DAYS", value_name = "DAYS")]
    #[arg(default_value_t = usual().keep_days)]
    keep_days: NonZeroU32,
}

impl From<LimitArguments> for Limits {
    fn from(given: LimitArguments) -> Self {
        Self {
            message_bytes: given.max_message_bytes,
            message_rate: given.max_messages,
            unsent_bytes: given.max_unsent_bytes,
            sockets: given.max_sockets,
            rooms: given.max_rooms,
            wrong_codes: given.max_wrong_codes,
            requests: given.max_requests,
            verify_time: Duration::from_secs(given.max_verify_seconds.into()),
            keep_days: given.keep_days,
            room: pentacade_net::Limits {
                inputs: InputLimits { presses: given.max_presses, moves: given.max_moves },
                tick_work: given.max_tick_work,
                rules_bytes: given.max_rules_bytes,
                bots: given.max_bots,
                watchers: given.max_watchers,
                seat_hold: Duration::from_secs(given.seat_hold.into()),
                longest_match: Duration::from_secs(given.longest_match.into()),
                run_bytes: given.max_run_bytes,
            },
        }
    }
}
