//! A quest of one staged fight, made from the built-in quest's rules.

use std::ops::Range;
use std::sync::LazyLock;

use pentacade_core::{InputError, Setup};
use pentacade_sword::{QUEST_RULES, Reward, Sword};
use toml::{Table, Value};

use crate::fight::{Fight, load, merge, placed};

pub(super) static BUILT_IN: LazyLock<Table> = LazyLock::new(|| QUEST_RULES.parse().unwrap());

/// Round numbers in place of those that get tuned, and enemies to practise on. A dummy stands and
/// takes it, a brute hurts everything near it, and a straw blows itself up on arrival.
const PLAIN: &str = "
    timing = { hit_stop = 0, heavy_hit_stop = 0, spawn_mark = 0, wave_pause = 10 }
    difficulty.normal = { health = 0, heal = 0, enemy_health = 1, enemy_rest = 1 }
    hero = { health = 5, radius = 20, speed = 4, safe = 60, knockback.ticks = 0 }
    weapon = { sword.damage = 100, spear.damage = 100, hammer.damage = 100, daggers.damage = 100 }
    together = { enemy_health = 0.5, more_enemies = 0, raise_within = 80, raise_ticks = 120, raise_health = 2, choice_ticks = 300 }
    enemy.dummy = { health = 10000, score = 100 }
    enemy.brute = { health = 10000, idle = 'aura' }
    enemy.straw = { health = 1, idle = 'fizzle' }
    clip.aura = [{ hit = { blast = 60 }, armour = true }]
    clip.fizzle = [{ ticks = 60, lob = { blast = { radius = 2000, fuse = 1, harm = { heroes = 0, enemies = 1 } } } }]
    [quest]
    doors = { upgrade = 1, weapon = 0, coins = 1, chest = 0, fountain = 0, stall = 0 }
    prices = { common = 10, rare = 10, epic = 10, pair = 10 }
    heart = { price = 5, heal = 2 }
    heap = 30
    chest = { coins = 20, harder = 0.5 }
    fountain = 2
    boss_heal = 0
    [quest.hazards]
    pit = { heroes = 1, enemies = 200 }
    spikes = { heroes = 1, enemies = 25 }
    spike_rhythm = { rest = 40, warn = 40, live = 40 }
    barrel = { radius = 120, fuse = 50, harm = { heroes = 1, enemies = 80 } }
    vent = { radius = 80, fuse = 50, harm = { heroes = 1, enemies = 40 } }
    vent_rhythm = { rest = 100, warn = 0, live = 1 }
    dart_rhythm = { rest = 100, warn = 40, live = 1 }
    mud = 0.5";

/// A number in the built-in rules, such as `enemy.bat.speed`.
#[track_caller]
pub(super) fn number(path: &str) -> f32 {
    let mut keys = path.split('.');
    let value = &BUILT_IN[keys.next().unwrap()];
    keys.fold(value, |value, key| &value[key]).clone().try_into().unwrap()
}

/// The hero starts at (625, 275), facing right, in an open room of 24 by 10 tiles.
#[derive(Clone)]
pub(super) struct Stage {
    rules: Table,
    keys: Table,
    rows: Vec<Vec<char>>,
    wave: String,
    length: u8,
    boss: &'static str,
    owned: Vec<String>,
}

impl Stage {
    pub(super) fn against(enemies: &[(&str, i32, i32)]) -> Self {
        let (mut rules, mut rows) = (BUILT_IN.clone(), vec![vec!['.'; 24]; 10]);
        (rows[5][12], rows[7][12]) = ('@', '$');
        rules["room"] = Table::from_iter([("open".into(), drawn(&rows))]).into();
        let (keys, wave) = (Table::new(), placed(enemies));
        let stage = Self { rules, keys, rows, wave, length: 2, boss: "straw", owned: Vec::new() };
        stage.with(PLAIN).keys("weapon = 'sword'")
    }

    pub(super) fn against_dummy(x: i32) -> Self {
        Self::against(&[("dummy", x, 275)])
    }

    /// With a dummy out of the way, to keep the fight going.
    pub(super) fn alone() -> Self {
        Self::against(&[("dummy", 30, 30)])
    }

    /// A region whose `length` fights all end by themselves.
    pub(super) fn stroll(length: u8) -> Self {
        Self { length, ..Self::against(&[("straw", 100, 100)]) }
    }

    pub(super) fn with(mut self, changes: &str) -> Self {
        merge(&mut self.rules, changes.parse().unwrap());
        self
    }

    pub(super) fn keys(mut self, keys: &str) -> Self {
        merge(&mut self.keys, keys.parse().unwrap());
        self
    }

    pub(super) fn weapon(self, name: &str) -> Self {
        self.keys(&format!("weapon = '{name}'"))
    }

    pub(super) fn boss(self, boss: &'static str) -> Self {
        Self { boss, ..self }
    }

    pub(super) fn wave(self, keys: &str) -> Self {
        Self { wave: keys.to_owned(), ..self }
    }

    /// Rows are counted from the bottom.
    pub(super) fn tiles(mut self, sign: char, columns: Range<usize>, rows: Range<usize>) -> Self {
        self.rows[rows].iter_mut().for_each(|row| row[columns.clone()].fill(sign));
        self
    }

    pub(super) fn offering(mut self, ids: &[&str]) -> Self {
        self.rules["upgrade"].as_table_mut().unwrap().retain(|id, _| ids.contains(&id));
        self
    }

    /// The hero gains an upgrade, and those that it needs, in a region before the staged one.
    pub(super) fn owning(mut self, id: &str) -> Self {
        let needs = BUILT_IN["upgrade"][id].get("needs").and_then(Value::as_array);
        let ids: Vec<_> =
            needs.into_iter().flatten().filter_map(Value::as_str).chain([id]).collect();
        self.owned = ids.iter().map(|&id| id.to_owned()).collect();
        ids.iter().fold(self.offering(&ids), |it, id| it.with(&format!("upgrade.{id}.most = 1")))
    }

    pub(super) fn load(self) -> Result<Setup<Sword>, InputError> {
        let region = |room: &str, length: usize, wave: &str, boss: &str| {
            format!(
                "{{ name = '{room}', length = {length}, rooms = ['{room}'], rest = 'open', lair = 'open', \
                boss = '{boss}', enemy_health = 1, growth = 0, waves_a_room = 1, waves = [{{ {wave} }}] }},"
            )
        };
        let mut regions = region("staged", self.length.into(), &self.wave, self.boss);
        if !self.owned.is_empty() {
            let straw = placed(&[("straw", 100, 100)]);
            regions.insert_str(0, &region("open", self.owned.len(), &straw, "straw"));
        }
        let room = drawn(&self.rows);
        let Self { rules, keys, .. } =
            self.with(&format!("quest.region = [{regions}]\nroom.staged = {room}"));
        load(&rules.to_string(), &keys.to_string())
    }

    /// Plays until the staged room's enemies have just arrived.
    pub(super) fn start(self) -> Fight {
        let owned = self.owned.len();
        let mut fight = Fight::of(&self.load().unwrap(), 0);
        while fight.quest().region.as_str() != "staged" {
            fight.go_on(Reward::Upgrade);
        }
        assert_eq!(fight.scene().owned.len(), owned);
        fight.events.clear();
        fight.wait(u32::from(owned == 0));
        fight
    }

    /// Plays a stroll's first room, and goes on to a boss that stands just above the hero.
    pub(super) fn start_at_a_giant(self) -> Fight {
        let giant = "enemy.giant = { radius = 40, health = 10000, stunned = 'stunned' }";
        let mut fight = self.with(giant).boss("giant").start();
        fight.go_on(Reward::Boss).events.clear();
        fight
    }
}

fn drawn(rows: &[Vec<char>]) -> Value {
    rows.iter().rev().map(String::from_iter).collect::<Vec<_>>().into()
}
