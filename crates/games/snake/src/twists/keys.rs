//! Every other meal is in a lock. A key opens a lock at once, wherever it is, and leaves its food.
//! Locks that a setup places are doors, and hold none.

use super::Hooks;
use crate::field::{Content, Field, Locks};
use crate::scene::Scene;
use crate::{Cell, Happening, ItemKind};

pub(super) struct Keys;

impl Hooks for Keys {
    fn wrap(&self, scene: &mut Scene) -> bool {
        let suits = |field: &Field, cell| field.stands_alone(cell) && field.is_out_of_the_way(cell);
        if scene.field.servings.is_multiple_of(2) {
            return false;
        }
        let Some(lock) = scene.vacancy(suits) else { return false };
        scene.put(ItemKind::Lock, lock);
        deal_key(scene);
        true
    }
}

pub(crate) fn pick_up(scene: &mut Scene) {
    for (player, cell) in scene.field.heads_on(ItemKind::Key) {
        scene.field.take(ItemKind::Key, cell);
        scene.field.happenings.push(Happening::TookKey(player, cell));
        unlock(scene);
    }
}

/// While there is a lock, a key can be fetched without passing one.
pub(crate) fn tend(scene: &mut Scene) {
    let (keys, locks) = (scene.field.count(ItemKind::Key), scene.field.count(ItemKind::Lock));
    if locks == 0 {
        let spare: Vec<_> = scene.field.cells_of(ItemKind::Key).collect();
        return spare.into_iter().for_each(|key| scene.remove(ItemKind::Key, key));
    }
    let (is_reached, board) = (scene.reachable(Locks::Shut), scene.field.board.clone());
    if !scene.field.cells_of(ItemKind::Key).any(|key| is_reached[board.index(key)]) {
        let locked_in = scene.field.cells_of(ItemKind::Key).next().filter(|_| keys >= locks);
        locked_in.into_iter().for_each(|key| scene.remove(ItemKind::Key, key));
        deal_key(scene);
    }
}

/// With no room for a key, the lock opens by itself.
fn deal_key(scene: &mut Scene) {
    match scene.any_vacancy() {
        Some(cell) => scene.put(ItemKind::Key, cell),
        None => unlock(scene),
    }
}

/// Opens the oldest lock that a snake can get to, and those that are joined to it.
fn unlock(scene: &mut Scene) {
    let (is_reached, board) = (scene.reachable(Locks::Shut), scene.field.board.clone());
    let is_reached = |cell: Cell| board.contains(cell) && is_reached[board.index(cell)];
    let is_at_hand = |&lock: &Cell| board.around(lock).into_iter().any(is_reached);
    let Some(first) = scene.field.cells_of(ItemKind::Lock).find(is_at_hand) else { return };
    let holds_food =
        scene.field.items.iter().any(|item| item.cell == first && item.since.is_some());
    let mut door = vec![first];
    while let Some(lock) = door.pop() {
        if scene.field.content(lock) == Content::Item(ItemKind::Lock) {
            scene.field.take(ItemKind::Lock, lock);
            scene.field.happenings.push(Happening::Unlocked(lock));
            door.extend(board.around(lock));
        }
    }
    if holds_food {
        scene.serve_at(first);
    }
}
