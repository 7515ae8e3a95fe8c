//! Waves, and how they grow in `endless`.

use std::collections::BTreeMap;

use pentacade_core::InputError;
use serde::{Deserialize, Serialize};

use super::check::{Checked, Place};
use super::{Name, Rulebook};
use crate::Vector;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Wave {
    pub(crate) enemies: BTreeMap<Name, u32>,
    pub(crate) at_once: Option<u32>,
    pub(crate) placed: Vec<Placed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Placed {
    pub(crate) enemy: Name,
    x: f32,
    y: f32,
}

impl Placed {
    pub(crate) fn position(&self) -> Vector {
        Vector::new(self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Endless {
    pub(crate) repeat: u16,
    pub(crate) growth: f32,
}

impl Default for Endless {
    fn default() -> Self {
        Self { repeat: 1, growth: 0.1 }
    }
}

/// How many enemies each kind amounts to, with all that it splits into.
pub(super) type Broods<'a> = BTreeMap<&'a Name, u64>;

impl Wave {
    pub(super) fn check(&self, at: &Place, book: &Rulebook, broods: &Broods) -> Checked {
        let most = book.most_enemies();
        at.range("at_once", self.at_once.unwrap_or(1), 1..=most)?;
        for name in self.enemies.keys() {
            at.key("enemies").key(name).minion(book, name)?;
        }
        for (index, placed) in self.placed.iter().enumerate() {
            let at = at.key("placed").item(index);
            at.key("enemy").minion(book, &placed.enemy)?;
            book.floor.check_on_floor(&at, placed.position())?;
        }
        let counts =
            self.enemies.iter().chain(self.placed.iter().map(|placed| (&placed.enemy, &1)));
        let cause = match counts.map(|(name, &count)| broods[name] * u64::from(count)).sum::<u64>()
        {
            0 => "the wave has no enemies".to_owned(),
            total if total > u64::from(most) => {
                format!("{total} enemies, counting splits, is more than the limit of {most}")
            }
            _ => return Ok(()),
        };
        Err(InputError::at_key(at.key("enemies"), cause))
    }
}

impl Rulebook {
    /// The wave numbered from 1, and what the number and health of its enemies are multiplied by.
    pub(crate) fn wave(&self, number: u32) -> (&Wave, f32) {
        let written = self.waves.len() as u32;
        if number <= written {
            return (&self.waves[number as usize - 1], 1.0);
        }
        let (beyond, repeat) = (number - written, written.min(self.endless.repeat.into()));
        let index = written - repeat + (beyond - 1) % repeat;
        (&self.waves[index as usize], 1.0 + self.endless.growth * beyond as f32)
    }

    /// Sizes each kind after those that it splits into. Any left over must split in a circle.
    pub(super) fn broods(&self) -> Result<Broods<'_>, InputError> {
        let (mut broods, most) = (Broods::new(), self.most_enemies());
        loop {
            let sized_before = broods.len();
            let mut stuck = None;
            for (name, enemy) in self.enemies.iter() {
                if broods.contains_key(name) {
                    continue;
                }
                let brood = |(child, &count)| Some(broods.get(child)? * u64::from(count));
                match enemy.splits.iter().map(brood).sum::<Option<u64>>() {
                    Some(size) if size >= u64::from(most) => {
                        let cause = format!("makes more than the limit of {most} enemies");
                        return Err(InputError::at_key(format!("enemy.{name}.splits"), cause));
                    }
                    Some(size) => _ = broods.insert(name, size + 1),
                    None => stuck = stuck.or(Some(name)),
                }
            }
            let Some(name) = stuck else { return Ok(broods) };
            if broods.len() == sized_before {
                let cause = "splits for ever, so its wave can never end";
                return Err(InputError::at_key(format!("enemy.{name}.splits"), cause));
            }
        }
    }
}
