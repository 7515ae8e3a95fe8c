//! The weapons that a hero can carry in place of its own blade and combo.

use serde::{Deserialize, Serialize};

use super::fighter::{MAX_HEALTH, check_combo};
use super::{Arms, Checked, Name, Place, Rulebook};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WeaponRule {
    pub(crate) name: String,
    pub(crate) description: String,
    #[serde(default)]
    pub(crate) look: Arms,
    pub(crate) damage: u32,
    pub(crate) blade: f32,
    pub(crate) combo: Vec<Name>,
    /// The clip played on letting go of attack, after `charge` ticks of holding it.
    pub(crate) held: Name,
    pub(crate) charge: u16,
    #[serde(default)]
    pub(crate) unlocked_by: Option<Name>,
}

impl WeaponRule {
    pub(super) fn check(&self, at: &Place, book: &Rulebook) -> Checked {
        at.wording(&self.name, &self.description)?;
        at.range("damage", self.damage, 1..=MAX_HEALTH)?;
        at.range("blade", self.blade, 0.0..=500.0)?;
        at.range("charge", self.charge, 1..=600)?;
        check_combo(&at.key("combo"), &self.combo, (at, self.blade), book)?;
        at.key("held").clip(book, &self.held)?;
        at.unlocked_by(book, self.unlocked_by.as_ref())
    }
}
