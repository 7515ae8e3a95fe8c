//! Runs the systems in order, passing over those that have nothing to do.
//!
//! With a dozen bodies on the floor, a Bevy [`Schedule`] takes longer to visit the systems than they
//! take to work, even if run conditions skip them. So a tick is a plain loop. X-ray, which stops at
//! every system, is given a `Schedule` of the same ones.

use std::any::TypeId;
use std::mem;

use bevy_ecs::archetype::{Archetype, ArchetypeGeneration, ArchetypeId};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{ScheduleConfigs, SingleThreadedExecutor};
use bevy_ecs::system::{BoxedSystem, ScheduleSystem};

use super::cues::Cues;
use super::{Clock, is_running};

/// A whole tick.
pub(crate) struct Lineup {
    always: Turns,
    /// Hit-stop and a choice hold these still.
    fight: Turns,
    is_initialized: bool,
}

impl Lineup {
    pub(super) fn new(always: Turns, fight: Turns) -> Self {
        Self { always, fight, is_initialized: false }
    }

    pub(crate) fn run(&mut self, world: &mut World) {
        // Many a world is made only to check some rules, and never ticks.
        if !mem::replace(&mut self.is_initialized, true) {
            self.always.initialize(world);
            self.fight.initialize(world);
        }
        self.always.run(world);
        if !world.resource::<Clock>().held {
            self.fight.run(world);
        }
    }

    /// The same tick, in which every system runs whether or not it has anything to do.
    pub(super) fn into_schedule(self) -> Schedule {
        let mut schedule = Schedule::default();
        // The default executor depends on features that any other crate in the build can turn on.
        schedule.set_executor(SingleThreadedExecutor::new());
        let (always, fight) = (self.always.into_chain(), self.fight.into_chain());
        schedule.add_systems((always, fight.run_if(is_running)).chain());
        schedule
    }
}

/// Systems in order. The commands of each are applied before the next runs.
#[derive(Default)]
pub(super) struct Turns(Vec<Turn>);

struct Turn {
    /// Brings the cues up to date before the turn.
    look: Option<BoxedSystem<InMut<'static, Cues>>>,
    is_cued: Option<fn(&Cues) -> bool>,
    holders: Option<Holders>,
    system: ScheduleSystem,
}

impl Turns {
    pub(super) fn add<M>(&mut self, system: impl IntoSystem<(), (), M>) -> &mut Self {
        let system = Box::new(IntoSystem::into_system(system));
        self.0.push(Turn { look: None, is_cued: None, holders: None, system });
        self
    }

    /// The system just added would change nothing unless some entity has a `C`.
    pub(super) fn if_any<C: Component>(&mut self) -> &mut Self {
        self.last().holders = Some(Holders::of(TypeId::of::<C>()));
        self
    }

    /// The system just added would change nothing without this cue.
    pub(super) fn on(&mut self, is_cued: fn(&Cues) -> bool) -> &mut Self {
        self.last().is_cued = Some(is_cued);
        self
    }

    /// Before the system just added, `look` sets cues for it and for those that follow.
    pub(super) fn after_look<M>(
        &mut self,
        look: impl IntoSystem<InMut<'static, Cues>, (), M>,
    ) -> &mut Self {
        self.last().look = Some(Box::new(IntoSystem::into_system(look)));
        self
    }

    fn last(&mut self) -> &mut Turn {
        self.0.last_mut().expect("a system was just added")
    }

    fn initialize(&mut self, world: &mut World) {
        for turn in &mut self.0 {
            turn.look.iter_mut().for_each(|look| _ = look.initialize(world));
            turn.system.initialize(world);
        }
    }

    fn run(&mut self, world: &mut World) {
        const READY: &str = "no resource is ever removed";
        let mut cues = Cues::default();
        for Turn { look, is_cued, holders, system } in &mut self.0 {
            if let Some(look) = look {
                look.run(&mut cues, world).expect(READY);
            }
            if is_cued.is_none_or(|is_cued| is_cued(&cues))
                && holders.as_mut().is_none_or(|holders| holders.exist(world))
            {
                system.run((), world).expect(READY);
            }
        }
    }

    fn into_chain(self) -> ScheduleConfigs<ScheduleSystem> {
        let systems = self.0.into_iter().map(|turn| turn.system.into_configs());
        systems.reduce(|earlier, next| (earlier, next).chain()).expect("there are systems")
    }
}

/// The archetypes that have one component.
struct Holders {
    component: TypeId,
    archetypes: Vec<ArchetypeId>,
    seen: ArchetypeGeneration,
}

impl Holders {
    fn of(component: TypeId) -> Self {
        Self { component, archetypes: Vec::new(), seen: ArchetypeGeneration::initial() }
    }

    fn exist(&mut self, world: &World) -> bool {
        let all = world.archetypes();
        if self.seen != all.generation() {
            let new = &all[mem::replace(&mut self.seen, all.generation())..];
            let component = world.components().get_id(self.component);
            let holds = |archetype: &&Archetype| component.is_some_and(|it| archetype.contains(it));
            self.archetypes.extend(new.iter().filter(holds).map(Archetype::id));
        }
        self.archetypes.iter().any(|&id| !all[id].is_empty())
    }
}
