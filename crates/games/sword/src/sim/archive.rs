//! Copying the entities out of a world and back into it, one kind of component at a time.

use std::any::Any;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use bevy_ecs::archetype::ArchetypeGeneration;
use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use pentacade_inspect::Lenses;

use super::{Hero, Id};

/// A `Vec<(Id, C)>` of one kind of component, in no promised order.
type Column = Arc<dyn Any + Send + Sync>;

/// A component that is saved, and that X-ray can show.
pub(super) trait Kept: Component<Mutability = Mutable> + Clone + Debug {}

impl<C: Component<Mutability = Mutable> + Clone + Debug> Kept for C {}

/// Every entity of a run, at one tick.
#[derive(Clone)]
pub(super) struct Entities {
    ids: Vec<Id>,
    /// One for each of the archive's shelves, unless nothing had its component.
    columns: Vec<Option<Column>>,
}

// A column is plain data that never changes, which `dyn Any` hides. A released `Snapshot` has both.
impl UnwindSafe for Entities {}
impl RefUnwindSafe for Entities {}

/// The queries that find each kind of component. Making them takes far longer than running them.
pub(crate) struct Archive {
    ids: QueryState<(&'static Id, Entity, Has<Hero>)>,
    shelves: Vec<Box<dyn Shelf>>,
    seen: ArchetypeGeneration,
}

impl Archive {
    pub(super) fn empty(world: &mut World) -> Self {
        Self { ids: world.query(), shelves: Vec::new(), seen: world.archetypes().generation() }
    }

    pub(super) fn keep<C: Kept>(&mut self, world: &mut World) {
        self.shelves.push(Box::new(world.query::<(&Id, &C)>()));
    }

    pub(super) fn show_all(&self, lenses: &mut Lenses) {
        self.shelves.iter().for_each(|shelf| shelf.show(lenses));
    }

    /// Must follow each change to the world, since saving cannot change the queries.
    pub(crate) fn refresh(&mut self, world: &World) {
        let now = world.archetypes().generation();
        if std::mem::replace(&mut self.seen, now) != now {
            self.ids.update_archetypes(world);
            self.shelves.iter_mut().for_each(|shelf| shelf.refresh(world));
        }
    }

    pub(super) fn save(&self, world: &World) -> Entities {
        let mut ids: Vec<_> = self.ids.iter_manual(world).map(|(&id, ..)| id).collect();
        ids.sort_unstable();
        Entities { ids, columns: self.shelves.iter().map(|shelf| shelf.save(world)).collect() }
    }

    /// A rollback leaves most entities alive, and those are written over where they are.
    pub(super) fn restore(&mut self, saved: &Entities, world: &mut World) {
        let (mut kept, mut stale) = (vec![None; saved.ids.len()], Vec::new());
        for (id, entity, is_hero) in self.ids.iter(world) {
            match saved.ids.binary_search(id) {
                // Heroes are always made anew, so that the tests see them in another order too.
                Ok(place) if !is_hero => kept[place] = Some(entity),
                _ => stale.push(entity),
            }
        }
        stale.into_iter().for_each(|entity| _ = world.despawn(entity));
        let entity = |(&id, kept): (&Id, Option<_>)| kept.unwrap_or_else(|| world.spawn(id).id());
        let entities: Vec<_> = saved.ids.iter().zip(kept).map(entity).collect();
        let find = |id| entities[saved.ids.binary_search(&id).expect("it was saved")];
        for (shelf, column) in self.shelves.iter_mut().zip(&saved.columns) {
            shelf.restore(column.as_ref(), &find, world);
        }
        world.clear_trackers();
        self.refresh(world);
    }
}

/// Saves and restores one kind of component.
trait Shelf: Send + Sync {
    fn show(&self, lenses: &mut Lenses);
    fn refresh(&mut self, world: &World);
    fn save(&self, world: &World) -> Option<Column>;
    fn restore(&mut self, column: Option<&Column>, find: &dyn Fn(Id) -> Entity, world: &mut World);
}

impl<C: Kept> Shelf for QueryState<(&'static Id, &'static C)> {
    fn show(&self, lenses: &mut Lenses) {
        lenses.show::<C>();
    }

    fn refresh(&mut self, world: &World) {
        self.update_archetypes(world);
    }

    fn save(&self, world: &World) -> Option<Column> {
        let rows: Vec<_> = self.iter_manual(world).map(|(&id, it)| (id, it.clone())).collect();
        (!rows.is_empty()).then(|| Arc::new(rows) as Column)
    }

    fn restore(&mut self, column: Option<&Column>, find: &dyn Fn(Id) -> Entity, world: &mut World) {
        let rows: &[(Id, C)] = match column {
            Some(column) => {
                column.downcast_ref::<Vec<_>>().expect("every run has the same shelves")
            }
            None => &[],
        };
        let mut owners: Vec<_> = rows.iter().map(|&(id, _)| id).collect();
        owners.sort_unstable();
        let holders = self.iter(world).map(|(&id, _)| id);
        let strangers: Vec<_> = holders.filter(|id| owners.binary_search(id).is_err()).collect();
        for id in strangers {
            world.entity_mut(find(id)).remove::<C>();
        }
        // Backwards, so that a system which leans on query order fails the first test that
        // restores a snapshot, and not some player's replay.
        for (id, saved) in rows.iter().rev() {
            let mut entity = world.entity_mut(find(*id));
            match entity.get_mut::<C>() {
                Some(mut component) => C::clone_from(&mut component, saved),
                None => _ = entity.insert(saved.clone()),
            }
        }
    }
}
