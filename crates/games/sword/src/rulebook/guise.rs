//! Which art a view should use. The rules only pass these on.

#![expect(missing_docs, reason = "the names say it all")]

use serde::{Deserialize, Serialize};

/// The nearest of the arena's own figures to a [`Guise`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    Circle,
    Hero,
    Slime,
    Charger,
    Archer,
    Knight,
    Boss,
}

/// What a fighter looks like: its `look` in a rules file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Guise {
    Circle,
    Hero,
    Slime,
    Charger,
    Archer,
    Knight,
    Boss,
    Bomber,
    Bat,
    Mage,
    Mole,
    Priest,
    Bomb,
    Toad,
    Golem,
}

impl Guise {
    pub(crate) fn look(self) -> Look {
        match self {
            Self::Circle => Look::Circle,
            Self::Hero => Look::Hero,
            Self::Slime | Self::Mole | Self::Bomb => Look::Slime,
            Self::Charger | Self::Bat => Look::Charger,
            Self::Archer | Self::Bomber | Self::Mage | Self::Priest => Look::Archer,
            Self::Knight => Look::Knight,
            Self::Boss | Self::Toad | Self::Golem => Look::Boss,
        }
    }
}

/// What a blade looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Arms {
    #[default]
    Sword,
    Spear,
    Hammer,
    Daggers,
}

/// What something shot or thrown looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shot {
    #[default]
    Arrow,
    Orb,
    Knife,
    Spear,
    Spit,
    Bomb,
    Rock,
}

/// A region's tiles and music.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Scenery {
    Garden,
    #[default]
    Keep,
    Forge,
}
