//! Short quests, cut from the built-in one.

use pentacade_core::Setup;
use pentacade_sword::{QUEST_RULES, Sword};
use toml::{Table, Value};

use crate::fight::{Fight, load, merge, placed};

pub(crate) const WEAPONS: [&str; 4] = ["sword", "spear", "hammer", "daggers"];

/// The quest's rules, with `region` merged into each region and `changes` into the whole.
pub(crate) fn outing(region: &str, changes: &str, keys: &str) -> Setup<Sword> {
    let mut rules: Table = QUEST_RULES.parse().unwrap();
    for each in rules["quest"]["region"].as_array_mut().unwrap() {
        merge(each.as_table_mut().unwrap(), region.parse().unwrap());
    }
    merge(&mut rules, changes.parse().unwrap());
    load(&rules.to_string(), keys).unwrap()
}

/// Each region as written.
pub(crate) fn regions() -> Vec<Value> {
    QUEST_RULES.parse::<Table>().unwrap()["quest"]["region"].as_array().unwrap().clone()
}

/// A bare room whose fifth row is `row`, with one enemy. A `dummy` stands and takes it.
pub(crate) fn lane(row: &str, enemy: (&str, i32, i32), changes: &str, keys: &str) -> Fight {
    let mut rows = vec![".".repeat(24); 10];
    (rows[4], rows[7]) = (format!("{row:.<24}"), format!("{:.^24}", "$"));
    let region = format!(
        "rooms = ['lane']\nenemy_health = 1\nwaves_a_room = 1\nwaves = [{{ {} }}]",
        placed(&[enemy])
    );
    let changes =
        format!("room.lane = {rows:?}\nenemy.dummy = {{ radius = 20, health = 1000 }}\n{changes}");
    Fight::of(&outing(&region, &changes, keys), 0)
}
