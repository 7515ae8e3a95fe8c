//! Where X-ray's parts are, in each layout.

use bevy::prelude::*;

use super::looking::Tab;
use super::specimen::Specimen;
use crate::shell::look::form::{Form, GAP, Shape};
use crate::shell::stage::framing::Framing;

/// The height of a phone's row of buttons.
const BUTTONS: f32 = 56.0;

pub(super) struct Places {
    pub(super) tab: Rect,
    /// On a desk, the tables need its room.
    pub(super) shows_stage: bool,
    pub(super) desk: Option<Desk>,
    pub(super) phone_tabs: Rect,
    pub(super) phone_buttons: Rect,
}

/// The panels that are tabs on a phone.
pub(super) struct Desk {
    pub(super) entities: Rect,
    pub(super) systems: Rect,
    pub(super) state: Option<Rect>,
}

impl Places {
    pub(super) fn stage(form: Form) -> Rect {
        let Rect { min, max } = form.body();
        match form.shape {
            Shape::Desk => Rect::new(252.0, 84.0, 940.0, 474.0),
            Shape::Portrait => Rect { min, max: max.with_y(min.y.lerp(max.y, 0.32).round()) },
            Shape::Landscape => {
                Rect { min, max: vec2(form.halves(0.0)[0].max.x, max.y - BUTTONS - GAP) }
            }
        }
    }

    pub(super) fn framing(form: Form) -> Framing {
        let room = form.on_stage(Self::stage(form));
        form.desk_or_phone(Framing::Within(room), Framing::Fit(room))
    }

    pub(super) fn of(form: Form, specimen: &Specimen) -> Self {
        let (stage, body) = (Self::stage(form), form.body());
        let phone_buttons = Rect::new(stage.min.x, body.max.y - BUTTONS, stage.max.x, body.max.y);
        let rest = match form.shape {
            Shape::Desk => return Self::of_a_desk(specimen),
            Shape::Portrait => {
                Rect::new(body.min.x, stage.max.y + GAP, body.max.x, phone_buttons.min.y - GAP)
            }
            Shape::Landscape => form.halves(0.0)[1],
        };
        let phone_tabs = Rect { max: rest.max.with_y(rest.min.y + BUTTONS), ..rest };
        let tab = Rect { min: rest.min.with_y(phone_tabs.max.y + GAP / 2.0), ..rest };
        Self { tab, shows_stage: true, desk: None, phone_tabs, phone_buttons }
    }

    fn of_a_desk(specimen: &Specimen) -> Self {
        let shows_stage = specimen.tab != Tab::Tables;
        let state = (!specimen.is_of_rules()).then_some(Rect::new(956.0, 362.0, 1256.0, 702.0));
        let desk = Desk {
            entities: Rect::new(24.0, 92.0, 236.0, 702.0),
            systems: Rect::new(956.0, 92.0, 1256.0, state.map_or(702.0, |it| it.min.y - 12.0)),
            state,
        };
        let tab = Rect::new(252.0, if shows_stage { 486.0 } else { 92.0 }, 940.0, 702.0);
        let (phone_tabs, phone_buttons) = default();
        Self { tab, shows_stage, desk: Some(desk), phone_tabs, phone_buttons }
    }
}
