//! Shapes, pictures and words that change together, as three entities kept in step with one value.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::SwordView;
use crate::kit::*;

/// What a panel shows in this frame, from the back to the front.
#[derive(Default)]
pub(super) struct Panel {
    pub(super) shapes: Drawing,
    pub(super) pictures: Vec<Placed>,
    pub(super) words: Vec<(Vec2, Caption)>,
}

impl Panel {
    /// Spawns an empty one, with `part` to tell it from the others.
    pub(super) fn spawn(stage: &mut Stage<SwordView>, layer: f32, part: impl Bundle) {
        let mut panel = stage.group_on(layer, (part, Drawing::default()));
        panel.add(0.2, Sprites::default());
        panel.add(0.6, Captions::default());
    }

    pub(super) fn picture(&mut self, name: &'static str, size: f32, centre: Vec2) {
        // Later ones are in front.
        let layer = self.pictures.len() as f32 * 0.001;
        self.pictures.push(Placed::new(Art::new(name, size), centre).layer(layer));
    }

    pub(super) fn pill(&mut self, rect: Rect) {
        self.shapes.rounded(Rect { min: rect.min - Vec2::Y * LIP, ..rect }, 24.0, INK);
        self.shapes.rounded(rect.inflate(-OUTLINE), 24.0, CREAM);
    }
}

#[derive(SystemParam)]
pub(super) struct Panels<'w, 's> {
    panels: Query<'w, 's, (&'static mut Drawing, &'static Children)>,
    pictures: Query<'w, 's, &'static mut Sprites>,
    words: Query<'w, 's, &'static mut Captions>,
}

impl Panels<'_, '_> {
    pub(super) fn show(&mut self, panel: Entity, Panel { shapes, pictures, words }: Panel) {
        let Ok((mut drawing, parts)) = self.panels.get_mut(panel) else { return };
        drawing.set_if_neq(shapes);
        if let Some(mut shown) = self.pictures.iter_many_mut(parts).fetch_next() {
            shown.set_if_neq(Sprites(pictures));
        }
        if let Some(mut shown) = self.words.iter_many_mut(parts).fetch_next() {
            shown.set_if_neq(Captions(words));
        }
    }
}
