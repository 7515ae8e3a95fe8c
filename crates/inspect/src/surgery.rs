//! Reaches the systems of a schedule that may be running already.

use std::fmt;
use std::sync::mpsc;

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::graph::DiGraph;
use bevy_ecs::schedule::{
    FlattenedDependencies, NodeId, ScheduleBuildError, ScheduleBuildPass, ScheduleGraph, SystemKey,
    SystemSetKey,
};
use bevy_platform::hash::FixedHasher;
use indexmap::IndexSet;

type Operation = Box<dyn FnOnce(&mut World, &mut ScheduleGraph) + Send + Sync>;

/// A built schedule hides its systems from its graph, and shows them again only to a build pass.
struct Surgery(Option<Operation>);

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Rebuilt;

/// Builds `schedule` again, and does `operation` on the way. It must not be in mid-run.
pub(crate) fn operate<T: Send + 'static>(
    schedule: &mut Schedule,
    world: &mut World,
    operation: impl FnOnce(&mut World, &mut ScheduleGraph) -> T + Send + Sync + 'static,
) -> T {
    let (sender, result) = mpsc::channel();
    schedule.add_build_pass(Surgery(Some(Box::new(move |world, graph| {
        sender.send(operation(world, graph)).expect("the receiver outlives the build");
    }))));
    // Any change to the graph asks for a build.
    schedule.configure_sets(Rebuilt);
    schedule.initialize(world).expect("an empty set breaks no order");
    schedule.remove_build_pass::<Surgery>();
    result.try_recv().expect("a build runs every pass")
}

impl fmt::Debug for Surgery {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Surgery")
    }
}

impl ScheduleBuildPass for Surgery {
    type EdgeOptions = ();

    fn add_dependency(&mut self, _: NodeId, _: NodeId, _: Option<&()>) {}

    fn collapse_set(
        &mut self,
        _: SystemSetKey,
        _: &IndexSet<SystemKey, FixedHasher>,
        _: &DiGraph<NodeId>,
    ) -> impl Iterator<Item = (NodeId, NodeId)> {
        std::iter::empty()
    }

    fn build(
        &mut self,
        world: &mut World,
        graph: &mut ScheduleGraph,
        _: FlattenedDependencies,
    ) -> Result<(), ScheduleBuildError> {
        self.0.take().into_iter().for_each(|operation| operation(world, graph));
        Ok(())
    }
}
