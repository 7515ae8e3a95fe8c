//! The ground that the fight is on.

use std::ops::Deref;
use std::sync::Arc;

use bevy_ecs::prelude::*;

use crate::ground::Ground;
use crate::rulebook::{Key, RoomMap, Rulebook};

/// It follows from the room, so no snapshot holds it and all the routes that it has found.
#[derive(Resource)]
pub(crate) struct Terrain {
    room: Option<Key<RoomMap>>,
    ground: Arc<Ground>,
}

impl Terrain {
    pub(super) fn of_arena(book: &Rulebook) -> Self {
        Self { room: None, ground: Arc::new(Ground::of_arena(&book.floor)) }
    }

    pub(super) fn enter(&mut self, room: Option<Key<RoomMap>>, book: &Rulebook) {
        if let Some(key) = room.filter(|_| room != self.room) {
            *self = Self { room, ground: Arc::new(Ground::of_room(&book.rooms[key], &book.floor)) };
        }
    }

    pub(crate) fn share(&self) -> Arc<Ground> {
        Arc::clone(&self.ground)
    }
}

impl Deref for Terrain {
    type Target = Ground;

    fn deref(&self) -> &Ground {
        &self.ground
    }
}
