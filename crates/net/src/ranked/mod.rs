//! Ranked runs: a [`Reporter`] sends the inputs as they happen, a [`Witness`] sees that they keep
//! pace with the server's clock, and its [`Testimony`] is then played to get the result.

mod modes;
mod piloted;
mod programme;
mod reporter;
mod testimony;
mod witness;

pub use self::modes::RankedMode;
pub use self::piloted::PilotedRun;
pub use self::programme::Programme;
pub use self::reporter::Reporter;
pub use self::testimony::Testimony;
pub use self::witness::Witness;
