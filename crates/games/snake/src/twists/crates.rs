//! Every other meal is in a crate, which opens when it is pushed on to a target. A crate never
//! hurts or blocks: one that is jammed, or can no longer get to a target, comes back elsewhere.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use pentacade_core::Player;

use super::Hooks;
use crate::field::{Content, Field};
use crate::scene::Scene;
use crate::step::Move;
use crate::{Cell, Direction, Happening, ItemKind};

/// How many pushes a new crate is from a target.
const PUSHES: RangeInclusive<u32> = 2..=4;

pub(super) struct Crates;

impl Hooks for Crates {
    fn wrap(&self, scene: &mut Scene) -> bool {
        if scene.field.servings % 2 == 1 {
            return false;
        }
        let Some(target) = scene.vacancy(is_roomy) else { return false };
        scene.put(ItemKind::Target, target);
        deal_crate(scene, target)
    }
}

/// Clears each crate out of the way of the head that is about to enter its cell.
pub(crate) fn push(scene: &mut Scene, moves: &[Option<Move>]) {
    let aims = || Player::all().zip(moves).filter_map(|(who, next)| Some((who, (*next)?.head)));
    for (player, head) in aims() {
        if scene.field.content(head.cell) != Content::Item(ItemKind::Crate) {
            continue;
        }
        let to = scene.field.board.step(head.cell, head.entered);
        let rivals = aims().filter(|(_, other)| [to, head.cell].contains(&other.cell)).count() - 1;
        if scene.field.content(to) != Content::Empty || rivals > 0 {
            scene.remove(ItemKind::Crate, head.cell);
            continue;
        }
        scene.field.shift(head.cell, to);
        scene.field.happenings.push(Happening::Pushed(player, to));
        if scene.field.cells_of(ItemKind::Target).any(|target| target == to) {
            scene.field.take(ItemKind::Crate, to);
            scene.field.take(ItemKind::Target, to);
            scene.field.happenings.push(Happening::Delivered(to));
        }
    }
}

/// Each target has a crate that can be pushed to one, or else is taken away.
pub(crate) fn tend(scene: &mut Scene) {
    let crates: Vec<_> = scene.field.cells_of(ItemKind::Crate).collect();
    let targets: Vec<_> = scene.field.cells_of(ItemKind::Target).collect();
    if crates.is_empty() && targets.is_empty() {
        return;
    }
    *scene.searches += 1;
    let pushes = pushes_to(scene.field, &targets);
    let mut kept = 0;
    for cell in crates {
        if pushes[scene.field.board.index(cell)].is_some() && kept < targets.len() {
            kept += 1;
        } else {
            scene.remove(ItemKind::Crate, cell);
        }
    }
    for &target in &targets[kept..] {
        if !deal_crate(scene, target) {
            // Another crate may have counted on that target.
            return tend(scene);
        }
    }
}

/// Opens the crates that this step delivered. It waits until the snakes have moved, so that what a
/// food brings with it cannot land in their way.
pub(crate) fn unpack(scene: &mut Scene) {
    for happening in scene.field.happenings.clone() {
        if let Happening::Delivered(cell) = happening
            && scene.field.content(cell) == Content::Empty
        {
            scene.serve_at(cell);
        }
    }
}

/// For each cell, the fewest pushes from there to one of `targets`. A push needs an open cell
/// behind the crate, with a way into it.
pub(crate) fn pushes_to(field: &Field, targets: &[Cell]) -> Vec<Option<u32>> {
    let board = &field.board;
    let mut pushes = vec![None; board.area()];
    targets.iter().for_each(|&target| pushes[board.index(target)] = Some(0));
    let mut frontier: VecDeque<_> = targets.iter().map(|&target| (target, 0)).collect();
    while let Some((cell, count)) = frontier.pop_front() {
        for back in Direction::EACH {
            let from = board.step(cell, back);
            let behind = board.step(from, back);
            let can_push = field.is_open(from) && field.is_open(behind) && field.exits(behind) > 1;
            if can_push && pushes[board.index(from)].is_none() {
                pushes[board.index(from)] = Some(count + 1);
                frontier.push_back((from, count + 1));
            }
        }
    }
    pushes
}

/// Puts out a crate for `target`, or takes that away if there is no place, and says which.
fn deal_crate(scene: &mut Scene, target: Cell) -> bool {
    let (pushes, board) = (pushes_to(scene.field, &[target]), scene.field.board.clone());
    let pushes = |cell| pushes[board.index(cell)];
    let is_near = |cell| pushes(cell).is_some_and(|count| PUSHES.contains(&count));
    let place = scene
        .vacancy(|field, cell| is_near(cell) && is_roomy(field, cell))
        .or_else(|| scene.vacancy(|_, cell| pushes(cell) == Some(1)));
    match place {
        Some(cell) => scene.put(ItemKind::Crate, cell),
        None => scene.remove(ItemKind::Target, target),
    }
    place.is_some()
}

fn is_roomy(field: &Field, cell: Cell) -> bool {
    field.exits(cell) == 4 && field.stands_alone(cell)
}
