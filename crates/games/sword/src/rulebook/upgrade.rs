//! Upgrades, and the perks that they are made of.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::check::{Checked, Place};
use super::{MAX_SPEED, Name, Rulebook, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct UpgradeRule {
    pub(crate) name: String,
    pub(crate) description: String,
    #[serde(default)]
    pub(crate) gives: BTreeMap<Perk, f32>,
    pub(crate) finisher: Option<Name>,
    pub(crate) most: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rarity: Rarity,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) icon: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) held: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) dash: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) weapons: Vec<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) needs: Vec<Name>,
}

/// How seldom a quest offers an upgrade, and what a stall asks for it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rarity {
    /// The usual kind.
    #[default]
    Common,
    /// What chests and bosses hold.
    Rare,
    /// Rarer still.
    Epic,
    /// For those who hold a certain two.
    Pair,
}

/// One thing that an upgrade can add to. Each has an amount, which is 0 until then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Perk {
    /// Length added to the blade.
    Reach,
    /// The share added to the blade's damage.
    Damage,
    /// The share added to it for each hit in the combo.
    Momentum,
    /// The share added to it from behind, or against the stunned.
    Backstab,
    /// The share added to it once after dodging an attack.
    Riposte,
    /// The share added to knockback.
    Knockback,
    /// Damage to an enemy that is knocked into a wall.
    WallSlam,
    /// Damage of the beam thrown by a heavy blow.
    Beam,
    /// Damage to enemies dashed through.
    DashCut,
    /// Damage of the blast that ends a dash.
    DashBlast,
    /// Ticks taken off the rest between dashes.
    DashHaste,
    /// Damage of the blast that a dying enemy makes.
    KillBlast,
    /// Damage of the blast that a hurt hero makes.
    HurtBlast,
    /// Damage each time that a cut enemy burns.
    Burn,
    /// Whether cuts chill.
    Chill,
    /// Whether heavy blows shatter shields.
    ShieldBreak,
    /// Extra arrows sent back with each one slashed.
    Mirror,
    /// Health regained at each milestone of a combo.
    Leech,
    /// Hits ignored in each wave.
    Ward,
    /// Health to get up with, once.
    Revive,
    /// Added to full health when taken.
    MaxHealth,
    /// Health regained when taken.
    Heal,
    /// The share added to walking speed.
    Speed,
    /// Ticks added to the safety after a wound.
    Safe,
    /// Ticks taken off the charge of a held attack.
    QuickCharge,
    /// The share added to the radius of the weapon's blasts.
    BlastSize,
    /// Whether heavy blows stun.
    Daze,
    /// Whether the hero's blasts set alight.
    BlastBurn,
    /// Whether they chill.
    BlastChill,
    /// Whether spikes, pits and mud spare the hero.
    SureFoot,
    /// The share added to each coin's worth.
    Greed,
    /// The share taken off a stall's prices.
    Haggle,
    /// From here on, each is the share added to a cut's damage in one case: see `sim/edges.rs`.
    Held,
    AfterDash,
    Execute,
    Opener,
    LastStand,
    Poise,
    GiantSlayer,
    Tip,
    EveryFourth,
    Afflicted,
    Hoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PerkTuning {
    pub(crate) blast_radius: f32,
    pub(crate) burn_ticks: u16,
    pub(crate) chill_ticks: u16,
    pub(crate) beam_speed: f32,
}

impl Default for PerkTuning {
    fn default() -> Self {
        Self { blast_radius: 100.0, burn_ticks: 120, chill_ticks: 120, beam_speed: 12.0 }
    }
}

impl PerkTuning {
    pub(super) fn check(&self, at: &Place) -> Checked {
        at.range("blast_radius", self.blast_radius, 1.0..=2000.0)?;
        at.range("burn_ticks", self.burn_ticks, 1..=3600)?;
        at.range("chill_ticks", self.chill_ticks, 1..=3600)?;
        at.range("beam_speed", self.beam_speed, 1.0..=MAX_SPEED)
    }
}

impl UpgradeRule {
    pub(super) fn check(&self, at: &Place, book: &Rulebook) -> Checked {
        at.wording(&self.name, &self.description)?;
        for (perk, &amount) in &self.gives {
            let name = serde_json::to_value(perk).expect("a perk is written as its name");
            at.key("gives").range(name.as_str().unwrap_or_default(), amount, 0.0..=1000.0)?;
        }
        for (key, clip) in
            [("finisher", &self.finisher), ("held", &self.held), ("dash", &self.dash)]
        {
            clip.iter().try_for_each(|clip| at.key(key).clip(book, clip).map(drop))?;
        }
        at.key("weapons").at_most(self.weapons.len(), 16, "weapons")?;
        self.weapons.iter().try_for_each(|name| at.key("weapons").weapon(book, name))?;
        at.key("needs").at_most(self.needs.len(), 16, "upgrades")?;
        let require = |name| book.upgrades.require(at.key("needs").to_string(), "upgrade", name);
        self.needs.iter().try_for_each(|name| require(name).map(drop))
    }
}
