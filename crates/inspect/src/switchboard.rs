//! A switch on each of some systems of a schedule.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{ConditionWithAccess, InternedSystemSet, ScheduleGraph, SystemKey};
use pentacade_core::xray::SystemInfo;

use crate::access::describe;
use crate::surgery::operate;

/// Each switch is one more run condition, which is there only between [`install`](Self::install)
/// and [`remove`](Self::remove). Systems go by their places in [`systems`](Self::systems).
#[derive(Default)]
pub struct Switchboard {
    systems: Vec<SystemInfo>,
    switches: Vec<(SystemKey, Arc<AtomicBool>)>,
}

impl Switchboard {
    /// Fits a switch, which is on, to each system whose name is wanted: in all of `schedule`, or
    /// only in one set. The schedule must not be in mid-run.
    pub fn install(
        schedule: &mut Schedule,
        world: &mut World,
        set: Option<InternedSystemSet>,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Self {
        schedule.initialize(world).expect("a schedule that can run");
        let members = set.and_then(|set| schedule.graph().systems_in_set(set).ok());
        let is_member = |key| set.is_none() || members.is_some_and(|it| it.contains(&key));
        let wanted = in_order(schedule).filter(|(key, name)| is_member(*key) && is_wanted(name));
        let keys: Vec<_> = wanted.map(|(key, _)| key).collect();
        let mut fitted: Vec<_> = operate(schedule, world, move |world, graph| {
            keys.into_iter().map(|key| (key, fit(key, world, graph))).collect()
        });
        // Systems with no order between them may have been sorted differently this time.
        let order: Vec<_> = in_order(schedule).map(|(key, _)| key).collect();
        fitted.sort_by_key(|(key, _)| order.iter().position(|it| it == key));
        let parts = fitted.into_iter().map(|(key, (system, switch))| (system, (key, switch)));
        let (systems, switches) = parts.unzip();
        Self { systems, switches }
    }

    /// Takes the switches out of the schedule that they were fitted to.
    pub fn remove(self, schedule: &mut Schedule, world: &mut World) {
        operate(schedule, world, move |_, graph| {
            for (key, _) in self.switches {
                graph.systems.get_conditions_mut(key).and_then(Vec::pop);
            }
        });
    }

    /// The systems, in the order that they run.
    pub fn systems(&self) -> &[SystemInfo] {
        &self.systems
    }

    /// Switches on those that `may_run`, and the rest off.
    pub fn allow(&self, may_run: &dyn Fn(usize) -> bool) {
        for (system, (_, is_on)) in self.switches.iter().enumerate() {
            is_on.store(may_run(system), Ordering::Relaxed);
        }
    }

    /// Runs the schedule with one switch on, and says whether that system's own conditions let it run.
    pub fn run_alone(&self, system: usize, schedule: &mut Schedule, world: &mut World) -> bool {
        let last_run = |schedule: &Schedule| {
            let (key, _) = self.switches.get(system)?;
            schedule.systems().ok()?.find(|(it, _)| it == key).map(|(_, it)| it.get_last_run())
        };
        let before = last_run(schedule);
        self.allow(&|other| other == system);
        schedule.run(world);
        last_run(schedule) != before
    }
}

/// Without the points at which Bevy applies commands, which it adds as systems of its own.
fn in_order(schedule: &Schedule) -> impl Iterator<Item = (SystemKey, String)> {
    let all = schedule.systems().into_iter().flatten();
    let own = all.filter(|(_, system)| system.system_type() != ApplyDeferred.system_type());
    own.map(|(key, system)| (key, system.name().to_string()))
}

fn fit(
    key: SystemKey,
    world: &mut World,
    graph: &mut ScheduleGraph,
) -> (SystemInfo, Arc<AtomicBool>) {
    let switch = Arc::new(AtomicBool::new(true));
    let is_on = Arc::clone(&switch);
    let is_on = IntoSystem::into_system(move || is_on.load(Ordering::Relaxed));
    let mut condition = ConditionWithAccess::new(Box::new(is_on));
    condition.initialize(world);
    graph.systems.get_conditions_mut(key).expect("every system has a list").push(condition);
    (describe(&mut graph.systems[key], world), switch)
}
