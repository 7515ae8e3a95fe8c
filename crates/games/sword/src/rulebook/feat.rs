//! Feats, which a run can earn, and the vows that they unlock.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Checked, Handicap, Name, Place, Rulebook};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FeatRule {
    pub(crate) name: String,
    pub(crate) description: String,
    pub(crate) needs: Needs,
}

/// What one run must do, all of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Needs {
    pub(crate) slain: BTreeMap<Name, u32>,
    pub(crate) unhurt_rooms: u32,
    pub(crate) hazard_kills: u32,
    pub(crate) coins: u32,
    pub(crate) combo: u32,
    pub(crate) vows: u32,
    pub(crate) weapon: Option<Name>,
}

impl FeatRule {
    pub(super) fn check(&self, at: &Place, book: &Rulebook) -> Checked {
        at.wording(&self.name, &self.description)?;
        let at = at.key("needs");
        self.needs.slain.keys().try_for_each(|name| at.key("slain").key(name).enemy(book, name))?;
        self.needs.weapon.iter().try_for_each(|name| at.key("weapon").weapon(book, name))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct VowRule {
    pub(crate) name: String,
    pub(crate) description: String,
    pub(crate) changes: Handicap,
    #[serde(default)]
    pub(crate) unlocked_by: Option<Name>,
}

impl VowRule {
    pub(super) fn check(&self, at: &Place, book: &Rulebook) -> Checked {
        at.wording(&self.name, &self.description)?;
        self.changes.check(&at.key("changes"))?;
        at.unlocked_by(book, self.unlocked_by.as_ref())
    }
}
