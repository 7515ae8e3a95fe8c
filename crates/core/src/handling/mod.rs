//! What each player may tune without affecting bests.

mod added;
mod drop_guard;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use toml::Table;

pub use self::added::{AddedHandling, AddedKey};
pub use self::drop_guard::DropGuard;
use crate::text::{from_table, spelled_as, to_table};
use crate::{Game, InputError, Player};

/// All of a player's handling. Files and replays hold both parts as one table.
#[non_exhaustive]
pub struct WholeHandling<G: Game> {
    /// The keys that the game's own type has.
    pub base: G::Handling,
    /// Those of [`Game::ADDED_HANDLING`].
    pub added: AddedHandling,
}

impl<G: Game> WholeHandling<G> {
    /// `base`, with every added key left out.
    pub fn of(base: G::Handling) -> Self {
        Self { base, added: AddedHandling::default() }
    }

    /// The game's default handling, overridden by `keys` from a player's settings.
    pub fn read(keys: &Table) -> Result<Self, InputError> {
        Self::default().overridden(keys.clone())
    }

    /// Every key with its value.
    pub fn to_table(&self) -> Result<Table, InputError> {
        let added = self.added.spelled_out(G::ADDED_HANDLING);
        to_table(&Self { base: self.base.clone(), added })
    }

    pub(crate) fn overridden(self, keys: Table) -> Result<Self, InputError> {
        let (known, mut base, mut added) = (self.to_table()?, to_table(&self.base)?, self.added);
        let known: Vec<_> = known.keys().map(String::as_str).collect();
        for (key, value) in spelled_as(&known, keys)? {
            if let Some(&key) = G::ADDED_HANDLING.iter().find(|added| added.name == key) {
                added.set(key, value)?;
            } else if base.insert(key.clone(), value).is_none() {
                return Err(InputError::at_key(key, format!("{} has no such handling", G::NAME)));
            }
        }
        let base = from_table(base)?;
        G::check_handling(&base).map(|()| Self { base, added })
    }

    /// Has `player` play with it from now on.
    pub fn give_to(&self, game: &mut G, player: Player) {
        game.set_handling(player, &self.base);
        game.set_added_handling(player, &self.added);
    }
}

impl<G: Game> Default for WholeHandling<G> {
    fn default() -> Self {
        Self::of(G::Handling::default())
    }
}

impl<G: Game> Clone for WholeHandling<G> {
    fn clone(&self) -> Self {
        Self { base: self.base.clone(), added: self.added.clone() }
    }
}

impl<G: Game> PartialEq for WholeHandling<G> {
    fn eq(&self, other: &Self) -> bool {
        (&self.base, &self.added) == (&other.base, &other.added)
    }
}

#[derive(Serialize)]
struct Joined<'a, H> {
    #[serde(flatten)]
    base: &'a H,
    #[serde(flatten)]
    added: &'a AddedHandling,
}

impl<G: Game> Serialize for WholeHandling<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Only a game that adds keys must have a `Handling` that is a table.
        if G::ADDED_HANDLING.is_empty() {
            return self.base.serialize(serializer);
        }
        Joined { base: &self.base, added: &self.added }.serialize(serializer)
    }
}

// By hand, since a flattened `base` could not refuse the keys that it does not know.
impl<'de, G: Game> Deserialize<'de> for WholeHandling<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if G::ADDED_HANDLING.is_empty() {
            return G::Handling::deserialize(deserializer).map(Self::of);
        }
        let (mut keys, mut added) =
            (serde_json::Map::deserialize(deserializer)?, AddedHandling::default());
        for &key in G::ADDED_HANDLING {
            if let Some(value) = keys.remove(key.name) {
                let value = toml::Value::deserialize(value).map_err(D::Error::custom)?;
                added.set(key, value).map_err(D::Error::custom)?;
            }
        }
        Ok(Self { base: serde_json::from_value(keys.into()).map_err(D::Error::custom)?, added })
    }
}

/// The game's default handling, overridden by `keys` from a player's settings. Added keys are only
/// checked: [`WholeHandling::read`] keeps them.
pub fn read_handling<G: Game>(keys: &Table) -> Result<G::Handling, InputError> {
    WholeHandling::<G>::read(keys).map(|whole| whole.base)
}
