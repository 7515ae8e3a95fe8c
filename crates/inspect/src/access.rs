//! What Bevy has worked out from a system's parameters, by name.

use bevy_ecs::component::ComponentId;
use bevy_ecs::prelude::*;
use bevy_ecs::query::{AccessFilters, ComponentIdSet, FilteredAccess};
use bevy_ecs::resource::IS_RESOURCE;
use bevy_ecs::schedule::SystemWithAccess;
use pentacade_core::xray::{Access, Filter, Query, SystemInfo, TypeName};

pub(crate) fn describe(system: &mut SystemWithAccess, world: &mut World) -> SystemInfo {
    // Bevy gives the access out only from here, which would also make every entity look new.
    let last_run = system.get_last_run();
    let access = system.initialize(world);
    system.set_last_run(last_run);

    let is_resource = |part: &&FilteredAccess| part.with_filters().any(|id| id == IS_RESOURCE);
    let (resources, queries): (Vec<_>, Vec<_>) =
        access.filtered_accesses().iter().partition(is_resource);
    let query = |part: &FilteredAccess| Query {
        fetches: fetches(part, world),
        filters: part.filter_sets().iter().map(|it| filter(it, world)).collect(),
    };
    // Nearly every view's system climbs to its stage, which says nothing of what it is for.
    let only_climbs = |query: &Query| query.fetches == [(TypeName::of::<ChildOf>(), Access::Read)];
    let mut resources: Vec<_> = resources.into_iter().flat_map(|it| fetches(it, world)).collect();
    resources.sort();
    resources.dedup();
    SystemInfo {
        name: TypeName::new(&system.name()),
        queries: queries.into_iter().map(query).filter(|query| !only_climbs(query)).collect(),
        resources,
        has_commands: system.has_deferred() || system.is_exclusive(),
    }
}

fn name(id: ComponentId, world: &World) -> Option<TypeName> {
    world.components().get_name(id).map(|name| TypeName::new(&name))
}

fn fetches(part: &FilteredAccess, world: &World) -> Vec<(TypeName, Access)> {
    let access = part.access();
    // A query for whole entities lists nothing, and may read anything.
    let all = world.components().iter_registered().map(|info| info.id());
    let how = |id| if access.has_write(id) { Access::Write } else { Access::Read };
    all.filter(|&id| access.has_read(id))
        .filter_map(|id| Some((name(id, world)?, how(id))))
        .collect()
}

fn filter(filters: &AccessFilters, world: &World) -> Filter {
    let names = |ids: &ComponentIdSet| ids.iter().filter_map(|id| name(id, world)).collect();
    Filter { with: names(filters.with()), without: names(filters.without()) }
}
