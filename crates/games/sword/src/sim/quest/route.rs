//! The rooms of a whole quest and the doors into them, dealt by the seed before it begins.

use pentacade_core::Rng;

use super::dealing::draw;
use crate::Reward;
use crate::rulebook::{Key, QuestRules, Region, RoomMap, Rulebook};

/// One step of the way.
pub(crate) struct Stop {
    pub(crate) region: usize,
    /// Its place in the region, from 0. The boss's is last.
    pub(crate) depth: u8,
    /// The doors that lead to it.
    pub(crate) doors: Vec<Reward>,
    /// Its room, if what is chosen is a fight.
    pub(super) room: Key<RoomMap>,
}

pub(super) fn deal(book: &Rulebook, quest: &QuestRules, rng: &mut Rng) -> Vec<Stop> {
    let mut stops: Vec<Stop> = Vec::new();
    for (place, region) in quest.regions.iter().enumerate() {
        let mut rooms: Vec<_> = region.rooms.iter().map(|name| book.rooms.key(name)).collect();
        rng.shuffle(&mut rooms);
        for (depth, room) in (0..region.length).zip(rooms.into_iter().cycle()) {
            let doors = match stops.last() {
                None => vec![Reward::Upgrade],
                Some(last) => doors(quest, region, depth, last, rng),
            };
            stops.push(Stop { region: place, depth, doors, room });
        }
        let (doors, room) = (vec![Reward::Boss], book.rooms.key(&region.lair));
        stops.push(Stop { region: place, depth: region.length, doors, room });
    }
    stops
}

/// A boss comes after a choice of rests. Elsewhere one door is always a fight, and no rest is
/// offered next to another.
fn doors(
    quest: &QuestRules,
    region: &Region,
    depth: u8,
    last: &Stop,
    rng: &mut Rng,
) -> Vec<Reward> {
    if depth + 1 == region.length {
        return vec![Reward::Fountain, Reward::Stall];
    }
    let may_rest =
        depth > 0 && depth + 2 < region.length && !last.doors.iter().any(|it| it.is_restful());
    let mut pool: Vec<_> =
        quest.doors.iter().map(|(&reward, &odds)| (reward, u32::from(odds))).collect();
    let mut doors = Vec::new();
    for may_rest in [false, may_rest] {
        let mut allowed: Vec<_> =
            pool.iter().copied().filter(|it| may_rest || !it.0.is_restful()).collect();
        doors.extend(draw(&mut allowed, rng));
        pool.retain(|entry| !doors.contains(&entry.0));
    }
    rng.shuffle(&mut doors);
    doors
}
