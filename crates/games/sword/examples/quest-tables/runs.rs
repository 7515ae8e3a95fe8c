//! What is printed of each setup's runs.

use std::collections::BTreeMap;

use pentacade_core::Status;
use pentacade_sword::Reward;

use crate::play::{Room, Run};

pub(crate) fn print(title: &str, runs: &[Run]) {
    let ended = |status| runs.iter().filter(move |run| run.status == status);
    let rooms = || runs.iter().flat_map(|run| &run.rooms);
    let fights = || rooms().filter(|room| room.ticks > 0);
    let mut won: Vec<_> = ended(Status::Won).map(|run| run.ticks / 60).collect();
    won.sort_unstable();
    let clock = |place: usize| {
        won.get(place).map_or("-".to_owned(), |it| format!("{}:{:02}", it / 60, it % 60))
    };
    println!(
        "{title}\n  won {} of {}, stalled {}; in {} to {}, median {}; hearts lost a fight {:.2}",
        won.len(),
        runs.len(),
        ended(Status::Playing).count(),
        clock(0),
        clock(won.len().saturating_sub(1)),
        clock(won.len() / 2),
        mean(fights(), |room| room.hearts),
    );
    let mut lost: Vec<_> =
        ended(Status::Lost).filter_map(|run| run.rooms.last()).map(|it| it.number).collect();
    lost.sort_unstable();
    println!("  lost in rooms {lost:?}");

    for region in 0..=rooms().map(|room| room.region).max().unwrap_or(0) {
        let part = |is_lair| {
            let rooms =
                || fights().filter(move |it| it.region == region && it.is_lair() == is_lair);
            let seconds = mean(rooms().filter(|room| room.is_cleared), |room| room.ticks) / 60.0;
            format!("{seconds:.0} s, {:.2} hearts", mean(rooms(), |room| room.hearts))
        };
        println!("  region {}: a room {}; the boss {}", region + 1, part(false), part(true));
    }
    let stalls = || rooms().filter(|room| room.reward == Reward::Stall);
    let (purse, gains) = (mean(stalls(), |room| room.purse), mean(stalls(), |room| room.gains));
    println!("  {} stalls: {purse:.0} coins in hand, {gains:.1} things bought", stalls().count());

    let total = |of: fn(&Run) -> f32| runs.iter().map(of).sum::<f32>();
    let (hits, damage) = (total(|it| it.manner.hits as f32), total(|it| it.manner.damage as f32));
    println!(
        "  hits a second {:.2}, of {:.0} damage, from {:.0} away; held attack {:.0}% of damage",
        hits * 60.0 / fights().map(|room| room.ticks as f32).sum::<f32>(),
        damage / hits,
        total(|it| it.manner.distance) / hits,
        100.0 * total(|it| it.manner.held_damage as f32) / damage,
    );
    println!(
        "  wounds by {}",
        tally(rooms().flat_map(|room| room.wounds.iter().map(String::as_str)))
    );
    println!(
        "  feats {}",
        tally(runs.iter().flat_map(|run| &run.exploits.feats).map(|it| it.as_str()))
    );
}

fn mean<'a>(rooms: impl Iterator<Item = &'a Room>, of: fn(&Room) -> u32) -> f32 {
    let (count, sum) = rooms.fold((0, 0), |(count, sum), room| (count + 1, sum + of(room)));
    sum as f32 / count.max(1) as f32
}

/// The commonest first.
fn tally<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let mut counts = BTreeMap::<_, u32>::new();
    names.for_each(|name| *counts.entry(name).or_default() += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|entry| std::cmp::Reverse(entry.1));
    counts.iter().map(|(name, count)| format!("{name} {count}")).collect::<Vec<_>>().join(", ")
}
