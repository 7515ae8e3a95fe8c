//! Puts off making glyphs and pictures until they are shown. Most of a cabinet's run never is.

use bevy::ecs::entity::EntityHashSet;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// The entities whose `T` has changed since it was last made.
#[derive(SystemParam)]
pub(super) struct Demand<'w, 's, T: Component> {
    changed: Query<'w, 's, Entity, Changed<T>>,
    waiting: Local<'s, EntityHashSet>,
    visibility: Query<'w, 's, &'static Visibility>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl<T: Component> Demand<'_, '_, T> {
    /// Takes those that are on show. Bevy's own answer to that would come a frame late.
    pub(super) fn take(&mut self) -> Vec<Entity> {
        self.waiting.extend(&self.changed);
        let is_hidden = |entity| self.visibility.get(entity) == Ok(&Visibility::Hidden);
        let is_due = |&entity: &Entity| {
            !is_hidden(entity) && !self.parents.iter_ancestors(entity).any(is_hidden)
        };
        self.waiting.extract_if(is_due).collect()
    }
}
