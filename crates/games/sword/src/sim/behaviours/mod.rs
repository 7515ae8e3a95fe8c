//! What sets a kind of enemy apart, beyond its numbers and clips.
//!
//! A behaviour is one file with one component and one system, and one line in the list below. That
//! line makes it a key of `behaviours` in a rules file, gives it to the enemies that have the key,
//! schedules its system, and saves, restores and hashes it.

mod blink;
mod flying;
mod mend;
mod orbit;
mod rage;
mod summon;
mod volatile;

use bevy_ecs::prelude::*;
use pentacade_core::Hasher;
use serde::{Deserialize, Serialize};

pub(crate) use self::{flying::Flying, mend::Mend, rage::Rage};
use super::Archive;
use super::lineup::Turns;
use super::schedule::Step;
use crate::rulebook::{Checked, Place, Rulebook};

/// A component that is read from a rules file. Fields marked `#[serde(skip)]` are its state.
trait Behaviour: Component + Clone {
    /// Refuses values that its system could not play.
    fn check(&self, _at: &Place, _book: &Rulebook) -> Checked {
        Ok(())
    }

    /// Adds its state, if it has any.
    fn hash(&self, _hasher: &mut Hasher) {}
}

macro_rules! behaviours {
    ($($key:ident: $Component:ty, by $system:path, in $step:ident;)+) => {
        /// An enemy's behaviours, as a rules file gives them.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub(crate) struct Behaviours {
            $(#[serde(skip_serializing_if = "Option::is_none")] $key: Option<$Component>,)+
        }

        impl Behaviours {
            pub(crate) fn check(&self, at: &Place, book: &Rulebook) -> Checked {
                $(self.$key.iter().try_for_each(|it| it.check(&at.key(stringify!($key)), book))?;)+
                Ok(())
            }

            pub(super) fn insert(&self, enemy: &mut EntityCommands) {
                $(self.$key.iter().for_each(|it| _ = enemy.insert(it.clone()));)+
            }
        }

        pub(super) fn keep(archive: &mut Archive, world: &mut World) {
            $(archive.keep::<$Component>(world);)+
        }

        pub(super) fn hash(hasher: &mut Hasher, enemy: &EntityRef) {
            $(if let Some(behaviour) = enemy.get::<$Component>() {
                behaviour.hash(hasher);
            })+
        }

        /// Adds the systems in `step` of those that some enemy in `book` has.
        pub(super) fn add_systems(turns: &mut Turns, step: Step, book: &Rulebook) {
            $(if step == Step::$step
                && book.enemies.iter().any(|(_, enemy)| enemy.behaviours.$key.is_some())
            {
                turns.add($system).if_any::<$Component>();
            })+
        }
    };
}

// In the order of their steps. Those of one step run in the order of the list.
behaviours! {
    orbit: orbit::Orbit, by orbit::circle, in Behave;
    blink: blink::Blink, by blink::vanish, in Behave;
    mend: Mend, by mend::heal, in Behave;
    summon: summon::Summon, by summon::call, in Behave;
    rage: Rage, by rage::hurry, in Behave;
    flying: Flying, by flying::stay_aloft, in Behave;
    volatile: volatile::Volatile, by volatile::light, in React;
}
