//! The fingers on the screen, in design pixels from its top left.
//!
//! Bevy's picking is not used for them: it loses a tap that begins and ends in one frame.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use crate::shell::step::Step;

/// A finger that goes further than this is dragging, and no longer tapping.
const SLOP: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>().add_systems(Update, read.in_set(Step::Input));
}

/// Every finger that is down, or that left in this frame.
#[derive(Resource, Default, Deref)]
pub(crate) struct Fingers(Vec<Finger>);

pub(crate) struct Finger {
    pub(crate) id: u64,
    pub(crate) start: Vec2,
    /// Where it was as this frame began, then each place that it has been in since.
    pub(crate) path: Vec<Vec2>,
    pub(crate) is_new: bool,
    pub(crate) has_strayed: bool,
    pub(crate) end: Option<End>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum End {
    Lifted,
    /// The system took the touch away, so nothing was meant by it.
    Cancelled,
}

impl Finger {
    pub(crate) fn position(&self) -> Vec2 {
        self.path[self.path.len() - 1]
    }

    /// How far it has moved in this frame.
    pub(crate) fn motion(&self) -> Vec2 {
        self.position() - self.path[0]
    }

    pub(crate) fn is_tap(&self) -> bool {
        self.end == Some(End::Lifted) && !self.has_strayed
    }
}

/// A node's bounds, measured as fingers are.
pub(crate) fn reach((node, place): (&ComputedNode, &UiGlobalTransform)) -> Rect {
    let size = (place.matrix2 * node.size()).abs();
    Rect::from_center_size(
        place.translation * node.inverse_scale_factor(),
        size * node.inverse_scale_factor(),
    )
}

fn read(mut touches: MessageReader<TouchInput>, scale: Res<UiScale>, mut fingers: ResMut<Fingers>) {
    fingers.0.retain(|finger| finger.end.is_none());
    for finger in &mut fingers.0 {
        (finger.path, finger.is_new) = (vec![finger.position()], false);
    }
    for &TouchInput { id, phase, position, .. } in touches.read() {
        let position = position / scale.0;
        if phase == TouchPhase::Started {
            let (start, path) = (position, vec![position]);
            fingers.0.push(Finger { id, start, path, is_new: true, has_strayed: false, end: None });
        } else if let Some(finger) =
            fingers.0.iter_mut().find(|finger| finger.id == id && finger.end.is_none())
        {
            if phase == TouchPhase::Canceled {
                finger.end = Some(End::Cancelled);
                continue;
            }
            finger.path.push(position);
            finger.has_strayed |= position.distance(finger.start) > SLOP;
            finger.end = (phase == TouchPhase::Ended).then_some(End::Lifted);
        }
    }
}
