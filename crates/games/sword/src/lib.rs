//! Sword: a top-down action game whose rules are an ECS.
//!
//! A rules file ([`ARENA_RULES`], [`QUEST_RULES`]) describes fighters, rooms and upgrades. `sim` plays it on
//! a `bevy_ecs` world, one system after another in the order that `sim/schedule.rs` lists. Views and the
//! bot never touch that world: they read a [`Scene`] and [`Event`]s, which are plain data.
//!
//! ```
//! use pentacade_core::{Input, Player, Seed, Session, Setup};
//! use pentacade_sword::{Sword, SwordAction};
//!
//! let mut session = Session::new(&Setup::<Sword>::parse("classic", "")?, Seed(0))?;
//! session.queue(Input::press(Player::ONE, SwordAction::Right));
//! session.step();
//! assert_eq!(session.game().scene().hero.position.x, 152.0);
//! # Ok::<(), pentacade_core::InputError>(())
//! ```

#![expect(clippy::type_complexity, reason = "a system's query is clearest written in place")]

mod action;
mod almanac;
mod bot;
mod coach;
mod event;
mod game;
mod ground;
mod modes;
mod report;
mod rulebook;
mod scene;
mod setup;
mod sim;
mod vector;
mod wording;

pub use action::SwordAction;
pub use almanac::{Almanac, Beast, Entry, Exploits};
pub use bot::SwordBot;
pub use event::Event;
pub use game::Sword;
pub use ground::Block;
pub use rulebook::{ARENA_RULES, CLASSIC_RULES, MAX_HEROES, QUEST_RULES};
pub use rulebook::{Arms, Floor, Guise, Look, Name, Pillar, Rarity, Reward, Scenery, Shot};
pub use scene::{
    Blade, Body, Projectile, ProjectileKind, Scene, Shape, Shield, SpawnMark, Telegraph, Upgrade,
};
pub use scene::{Bomb, Fork, Hero, Prop, PropKind, Quest, Wound};
pub use setup::{Difficulty, Rules};
pub use sim::{Activity, Cause, Id, Phase, Snapshot, Team};
pub use vector::Vector;
