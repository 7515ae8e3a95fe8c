//! Reads and changes components without knowing their types.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::fmt::Debug;

use bevy_ecs::component::{ComponentInfo, Mutable};
use bevy_ecs::prelude::*;
use pentacade_core::xray::{Cell, Change, Contents, Field, TypeName, Value};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use crate::debug_text;

/// How to read each kind of component. One that has no lens is still named.
#[derive(Default)]
pub struct Lenses {
    readers: BTreeMap<TypeId, fn(EntityRef) -> Vec<Field>>,
    dials: BTreeMap<TypeId, Dial>,
}

/// Takes what can be changed in a component out as JSON, and puts it back.
#[derive(Clone, Copy)]
struct Dial {
    get: fn(EntityRef) -> Option<Json>,
    set: fn(&mut EntityWorldMut, Json) -> Option<()>,
}

impl Lenses {
    /// Shows the values of `C`.
    pub fn show<C: Component + Debug>(&mut self) -> &mut Self {
        let read =
            |entity: EntityRef| entity.get::<C>().map_or(Vec::new(), |it| debug_text::fields(it));
        self.readers.insert(TypeId::of::<C>(), read);
        self
    }

    /// Lets the numbers and flags of `C` be changed.
    pub fn tune<C>(&mut self) -> &mut Self
    where
        C: Component<Mutability = Mutable> + Clone + Serialize + DeserializeOwned,
    {
        self.tune_as::<C, C>()
    }

    /// The same for a type that serde does not know, by way of one with the same fields.
    pub fn tune_as<C, Twin>(&mut self) -> &mut Self
    where
        C: Component<Mutability = Mutable> + Clone,
        Twin: From<C> + Into<C> + Serialize + DeserializeOwned,
    {
        let dial = Dial {
            get: |entity| serde_json::to_value(Twin::from(entity.get::<C>()?.clone())).ok(),
            set: |entity, json| {
                *entity.get_mut::<C>()? = serde_json::from_value::<Twin>(json).ok()?.into();
                Some(())
            },
        };
        self.dials.insert(TypeId::of::<C>(), dial);
        self
    }

    /// Each component of `entity`, in the order that the world came to know them.
    pub fn cells(&self, world: &World, entity: Entity) -> Vec<Cell> {
        let mut components: Vec<_> = world.inspect_entity(entity).into_iter().flatten().collect();
        components.sort_by_key(|info| info.id());
        let cell = |info: &ComponentInfo| Cell {
            component: TypeName::new(&info.name()),
            contents: self.contents(world.entity(entity), info),
            is_changed: false,
        };
        components.into_iter().map(cell).collect()
    }

    /// Makes a change to `entity`, and says whether the field could take it.
    pub fn change(&self, world: &mut World, entity: Entity, change: &Change) -> bool {
        let mut components = world.inspect_entity(entity).into_iter().flatten();
        let info = components.find(|info| *info.name() == *change.component.path());
        let Some(dial) = info.and_then(|info| self.dials.get(&info.type_id()?)) else {
            return false;
        };
        drop(components);
        let changed = (dial.get)(world.entity(entity)).and_then(|mut json| {
            let place = json.pointer_mut(&pointer(&change.path))?;
            Value::of_json(place)?;
            *place = change.value.to_json()?;
            Some(json)
        });
        changed.and_then(|json| (dial.set)(&mut world.entity_mut(entity), json)).is_some()
    }

    fn contents(&self, entity: EntityRef, info: &ComponentInfo) -> Contents {
        let bytes = info.layout().size();
        if bytes == 0 {
            return Contents::Nothing;
        }
        let Some(read) = info.type_id().and_then(|id| self.readers.get(&id)) else {
            return Contents::Unread(bytes);
        };
        let mut fields = read(entity);
        let dial = info.type_id().and_then(|id| self.dials.get(&id));
        if let Some(json) = dial.and_then(|dial| (dial.get)(entity)) {
            for field in &mut fields {
                field.value = json.pointer(&pointer(&field.path)).and_then(Value::of_json);
            }
        }
        Contents::Fields(fields)
    }
}

fn pointer(path: &str) -> String {
    path.split_terminator('.').flat_map(|part| ["/", part]).collect()
}
