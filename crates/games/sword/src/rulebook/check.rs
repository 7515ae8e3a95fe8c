//! Checking a rules file, so that playing it can neither panic nor hang.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use pentacade_core::InputError;

use super::{Clip, Fighter, Handicaps, Name, Rulebook};

const MAX_WAVES: usize = 1000;

pub(super) type Checked = Result<(), InputError>;

impl Rulebook {
    pub(crate) fn check(&self) -> Checked {
        let at = |key: &str| Place(key.to_owned());
        self.floor.check_size(&at("floor"))?;
        for (name, clip) in self.clips.iter() {
            clip.check(&at("clip").key(name))?;
        }
        self.check_hero(&at("hero"))?;
        self.moves.check(&at("moves"), self)?;
        for (name, enemy) in self.enemies.iter() {
            enemy.check(&at("enemy").key(name), self)?;
        }
        let radii = self.enemies.iter().map(|entry| entry.1.radius);
        let widest = 2.0 * radii.fold(self.hero.radius, f32::max);
        self.floor.check_pillars(&at("floor.pillars"), widest)?;

        if self.waves.is_empty() {
            return Err(InputError::at_key("wave", "there must be at least one wave"));
        }
        at("wave").at_most(self.waves.len(), MAX_WAVES, "waves")?;
        let broods = self.broods()?;
        for (index, wave) in self.waves.iter().enumerate() {
            wave.check(&at("wave").item(index), self, &broods)?;
        }
        at("endless").range("repeat", self.endless.repeat, 1..=MAX_WAVES as u16)?;
        at("endless").range("growth", self.endless.growth, 0.0..=10.0)?;

        let Handicaps { easy, normal, hard } = self.difficulty;
        for (name, handicap) in [("easy", easy), ("normal", normal), ("hard", hard)] {
            let at = at("difficulty").key(name);
            at.range("enemy_health", handicap.enemy_health, 0.01..=100.0)?;
            at.range("enemy_rest", handicap.enemy_rest, 0.0..=100.0)?;
        }
        self.perks.check(&at("perks"))?;
        self.upgrades
            .iter()
            .try_for_each(|(id, upgrade)| upgrade.check(&at("upgrade").key(id), self))
    }

    fn check_hero(&self, at: &Place) -> Checked {
        let (hero, plain) = (&self.hero, Fighter::default());
        let enemy_keys = [
            ("walk", hero.walk != plain.walk),
            ("attacks", hero.attacks != plain.attacks),
            ("rest", hero.rest != plain.rest),
            ("splits", hero.splits != plain.splits),
            ("score", hero.score != plain.score),
        ];
        match enemy_keys.into_iter().find(|&(_, is_set)| is_set) {
            Some((key, _)) => Err(InputError::at_key(at.key(key), "only an enemy has this key")),
            None => hero.check(at, self),
        }
    }
}

/// The path to a value in the file, such as `clip.slash[1]`.
pub(super) struct Place(String);

impl Place {
    pub(super) fn key(&self, key: impl Display) -> Self {
        Self(format!("{self}.{key}"))
    }

    pub(super) fn item(&self, index: usize) -> Self {
        Self(format!("{self}[{index}]"))
    }

    pub(super) fn range<T: PartialOrd + Display>(
        &self,
        key: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Checked {
        InputError::check_range(format_args!("{self}.{key}"), value, range)
    }

    pub(super) fn at_most(&self, count: usize, limit: usize, things: &str) -> Checked {
        if count <= limit {
            return Ok(());
        }
        Err(InputError::at_key(self, format!("has {count} {things}; the limit is {limit}")))
    }

    pub(super) fn clip<'a>(&self, book: &'a Rulebook, name: &Name) -> Result<&'a Clip, InputError> {
        book.clips.require(self.to_string(), "clip", name)
    }

    pub(super) fn enemy(&self, book: &Rulebook, name: &Name) -> Checked {
        book.enemies.require(self.to_string(), "enemy", name).map(drop)
    }
}

impl Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
