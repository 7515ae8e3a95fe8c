//! Reads a `bevy_ecs` world and its schedule for X-ray, as [`pentacade_core::xray`]'s plain data.
//!
//! Which entities, components and systems there are comes from Bevy's own records. [`Lenses`] read
//! and change what a component holds, and a [`Switchboard`] switches systems off and on.

mod access;
mod debug_text;
mod lenses;
mod surgery;
mod switchboard;

pub use lenses::Lenses;
pub use switchboard::Switchboard;
