//! What holding each upgrade does to a room's fight.
//!
//! Each measure of a room is fitted, by least squares, to the upgrades held on entering it, beside
//! the weapon, the room's place on the route and whether it has a chest. Intervals come from
//! fitting again without each twentieth of the runs, since the rooms of one run are alike.

use std::collections::BTreeMap;

use crate::play::{Room, Run};

const GROUPS: usize = 20;
/// Student's t for 95% and one less than that many groups.
const T: f64 = 2.09;
/// Keeps the fit solvable when a group has all the rooms of some term.
const RIDGE: f64 = 1e-6;
const MEASURES: usize = 3;

/// The logarithm of its time, the hearts that it cost after what healed them, and its coins.
fn measures(room: &Room) -> [f64; MEASURES] {
    let hearts = f64::from(room.hearts) - f64::from(room.healed);
    [libm::log(f64::from(room.ticks)), hearts, f64::from(room.coins)]
}

fn terms(run: &Run, room: &Room) -> Vec<String> {
    let setting = [
        format!("~{} {}", run.weapon, room.is_lair()),
        format!("~{}", room.number),
        format!("~{:?}", room.reward),
    ];
    room.owned.iter().map(ToString::to_string).chain(setting).collect()
}

struct Row {
    group: usize,
    /// A term is here once for each time that it is held.
    terms: Vec<usize>,
    measures: [f64; MEASURES],
}

pub(crate) fn print(runs: &[Run]) {
    let (mut names, mut rows) = (BTreeMap::<String, (usize, u32)>::new(), Vec::new());
    for (index, run) in runs.iter().enumerate() {
        for room in run.rooms.iter().filter(|room| room.is_cleared) {
            let mut place = |name| {
                let next = names.len();
                let entry = names.entry(name).or_insert((next, 0));
                entry.1 += 1;
                entry.0
            };
            let terms = terms(run, room).into_iter().map(&mut place).collect();
            rows.push(Row { group: index % GROUPS, terms, measures: measures(room) });
        }
    }
    let whole = fit(rows.iter(), names.len());
    let without = |group| fit(rows.iter().filter(|row| row.group != group), names.len());
    let parts: Vec<_> = (0..GROUPS).map(without).collect();
    println!(
        "{} rooms\n| Upgrade | Rooms | Time, % | Hearts in 10 rooms | Coins a room |",
        rows.len()
    );
    for (name, &(term, rooms)) in names.iter().filter(|entry| !entry.0.starts_with('~')) {
        let cell = |measure: usize, scale: f64, digits: usize| {
            let effect = whole[term][measure];
            let squares = parts.iter().map(|part| part[term][measure] - effect).map(|it| it * it);
            let error = (squares.sum::<f64>() * (GROUPS - 1) as f64 / GROUPS as f64).sqrt();
            format!("{:+.digits$} ± {:.digits$}", effect * scale, T * error * scale)
        };
        let cells = [cell(0, 100.0, 0), cell(1, 10.0, 1), cell(2, 1.0, 0)];
        println!("| `{name}` | {rooms} | {} |", cells.join(" | "));
    }
}

/// Each term's effect on each measure, from the normal equations by Gauss-Jordan elimination.
fn fit<'a>(rows: impl Iterator<Item = &'a Row>, count: usize) -> Vec<Vec<f64>> {
    let mut matrix = vec![vec![0.0; count + MEASURES]; count];
    (0..count).for_each(|term| matrix[term][term] = RIDGE);
    for row in rows {
        for &term in &row.terms {
            row.terms.iter().for_each(|&other| matrix[term][other] += 1.0);
            matrix[term][count..].iter_mut().zip(row.measures).for_each(|(sum, it)| *sum += it);
        }
    }
    for term in 0..count {
        let pivot: Vec<_> = matrix[term].iter().map(|it| it / matrix[term][term]).collect();
        for line in &mut matrix {
            let share = line[term];
            line.iter_mut().zip(&pivot).for_each(|(it, pivot)| *it -= share * pivot);
        }
        matrix[term] = pivot;
    }
    matrix.into_iter().map(|line| line[count..].to_vec()).collect()
}
