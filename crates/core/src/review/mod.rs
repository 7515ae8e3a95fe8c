//! Reviewing a run: what a game's [`Coach`] makes of each move, and where a lost run was lost.
//!
//! A [`Review`] works through a replay in slices and fills its [`Findings`]. Those give a
//! [`Challenge`] for any moment, and an [`Attempt`] says how a try at one is going.

mod attempt;
mod challenge;
mod coach;
mod docket;
mod engine;
mod findings;
mod footage;
mod judgement;
mod judging;
mod moments;
mod search;
mod sounding;
mod survey;

pub use self::attempt::{Attempt, Trial};
pub use self::challenge::Challenge;
pub use self::coach::{Coach, Thought};
pub use self::docket::{Docket, Scale};
pub use self::engine::Review;
pub use self::findings::{Findings, SlipTotal};
pub use self::judgement::{Grade, Judgement, Line, Safety, Spot, Why};
pub use self::moments::{Moment, MomentKind};
