//! Checking a rules file, so that playing it can neither panic nor hang.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use pentacade_core::InputError;

use super::wave::Broods;
use super::{Clip, Fighter, MIN_RADIUS, Name, RoomMap, Rulebook, TILE};

const MAX_WAVES: usize = 1000;
const MAX_RADIUS_IN_ROOM: f32 = TILE / 2.0 - 1.0;

pub(crate) type Checked = Result<(), InputError>;

impl Rulebook {
    pub(crate) fn check(&self) -> Checked {
        let at = Place::top;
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

        if self.waves.is_empty() && self.quest.is_none() {
            return Err(InputError::at_key("wave", "there must be at least one wave"));
        }
        at("wave").at_most(self.waves.len(), MAX_WAVES, "waves")?;
        let broods = self.broods()?;
        for (index, wave) in self.waves.iter().enumerate() {
            wave.check(&at("wave").item(index), self, &broods)?;
        }
        at("endless").range("repeat", self.endless.repeat, 1..=MAX_WAVES as u16)?;
        at("endless").range("growth", self.endless.growth, 0.0..=10.0)?;

        self.difficulty.check(&at("difficulty"))?;
        self.together.check(&at("together"))?;
        self.check_quest(&broods)?;
        self.perks.check(&at("perks"))?;
        self.upgrades
            .iter()
            .try_for_each(|(id, upgrade)| upgrade.check(&at("upgrade").key(id), self))
    }

    fn check_quest(&self, broods: &Broods) -> Checked {
        let at = |table: &str, name: &Name| Place::top(table).key(name);
        self.weapons.iter().try_for_each(|(name, it)| it.check(&at("weapon", name), self))?;
        self.feats.iter().try_for_each(|(name, it)| it.check(&at("feat", name), self))?;
        self.vows.iter().try_for_each(|(name, it)| it.check(&at("vow", name), self))?;
        let Some(quest) = &self.quest else { return Ok(()) };
        RoomMap::check_floor(&self.floor)?;
        self.rooms.iter().try_for_each(|(name, it)| it.check(&at("room", name), &self.floor))?;
        Place::top("hero").range("radius", self.hero.radius, MIN_RADIUS..=MAX_RADIUS_IN_ROOM)?;
        quest.check(&Place::top("quest"), self, broods)
    }

    fn check_hero(&self, at: &Place) -> Checked {
        let (hero, plain) = (&self.hero, Fighter::default());
        let enemy_keys = [
            ("walk", hero.walk != plain.walk),
            ("attacks", hero.attacks != plain.attacks),
            ("rest", hero.rest != plain.rest),
            ("splits", hero.splits != plain.splits),
            ("score", hero.score != plain.score),
            ("coins", hero.coins != plain.coins),
            ("behaviours", hero.behaviours != plain.behaviours),
        ];
        match enemy_keys.into_iter().find(|&(_, is_set)| is_set) {
            Some((key, _)) => Err(InputError::at_key(at.key(key), "only an enemy has this key")),
            None => hero.check(at, self),
        }
    }
}

/// The path to a value in the file, such as `clip.slash[1]`.
pub(crate) struct Place(String);

impl Place {
    pub(crate) fn top(key: &str) -> Self {
        Self(key.to_owned())
    }

    pub(crate) fn key(&self, key: impl Display) -> Self {
        Self(format!("{self}.{key}"))
    }

    pub(crate) fn item(&self, index: usize) -> Self {
        Self(format!("{self}[{index}]"))
    }

    pub(crate) fn range<T: PartialOrd + Display>(
        &self,
        key: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Checked {
        InputError::check_range(format_args!("{self}.{key}"), value, range)
    }

    pub(crate) fn at_most(&self, count: usize, limit: usize, things: &str) -> Checked {
        if count <= limit {
            return Ok(());
        }
        Err(InputError::at_key(self, format!("has {count} {things}; the limit is {limit}")))
    }

    /// Checks a list that must have something in it.
    pub(crate) fn count(&self, count: usize, limit: usize, things: &str) -> Checked {
        if count == 0 {
            return Err(InputError::at_key(self, "is empty, and needs at least one"));
        }
        self.at_most(count, limit, things)
    }

    pub(crate) fn wording(&self, name: &str, description: &str) -> Checked {
        self.key("name").at_most(name.chars().count(), 40, "characters")?;
        self.key("description").at_most(description.chars().count(), 120, "characters")
    }

    pub(crate) fn weapon(&self, book: &Rulebook, name: &Name) -> Checked {
        book.weapons.require(self.to_string(), "weapon", name).map(drop)
    }

    pub(crate) fn unlocked_by(&self, book: &Rulebook, feat: Option<&Name>) -> Checked {
        let require = |feat| book.feats.require(self.key("unlocked_by").to_string(), "feat", feat);
        feat.map(require).transpose().map(drop)
    }

    pub(crate) fn clip<'a>(&self, book: &'a Rulebook, name: &Name) -> Result<&'a Clip, InputError> {
        book.clips.require(self.to_string(), "clip", name)
    }

    pub(crate) fn enemy(&self, book: &Rulebook, name: &Name) -> Checked {
        book.enemies.require(self.to_string(), "enemy", name).map(drop)
    }

    /// An enemy that can turn up in any room, and so must fit between two walls a tile apart.
    pub(crate) fn minion<'a>(
        &self,
        book: &'a Rulebook,
        name: &Name,
    ) -> Result<&'a Fighter, InputError> {
        let enemy = book.enemies.require(self.to_string(), "enemy", name)?;
        if book.quest.is_some() && enemy.radius > MAX_RADIUS_IN_ROOM {
            let cause = format!(
                "`{name}` has a radius over {MAX_RADIUS_IN_ROOM}, so it can only be a region's boss"
            );
            return Err(InputError::at_key(self, cause));
        }
        Ok(enemy)
    }
}

impl Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
