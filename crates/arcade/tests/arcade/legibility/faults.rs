//! What is hard to read on the screen that a walk has come to.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui_widgets::ScrollArea;
use pentacade::kit::{InView, Screen};

use super::Walk;

/// Glyphs are made in whole pixels.
const LEAST_SIZE: f32 = 11.5;
const SLACK: f32 = 1.5;

fn bounds(world: &World, node: Entity) -> Rect {
    let place = world.get::<UiGlobalTransform>(node).unwrap();
    let size = world.get::<ComputedNode>(node).unwrap().size();
    let scale = vec2(place.matrix2.x_axis.length(), place.matrix2.y_axis.length());
    Rect::from_center_size(place.translation, size * scale)
}

fn ancestors(world: &World, entity: Entity) -> impl Iterator<Item = Entity> {
    let parent = |&child: &Entity| world.get::<ChildOf>(child).map(ChildOf::parent);
    std::iter::successors(parent(&entity), parent)
}

fn is_opaque(world: &World, node: Entity) -> bool {
    world.get::<BackgroundColor>(node).is_some_and(|color| color.0.alpha() > 0.5)
}

fn meet(one: Rect, other: Rect) -> bool {
    one.intersect(other).size().min_element() > SLACK
}

impl Walk {
    pub(super) fn faults_of_text(&mut self) -> Vec<String> {
        let (is_veiled, world) =
            (self.arcade.screen() == Screen::Paused, self.arcade.app.world_mut());
        let mut texts = world.query::<(
            Entity,
            &Text,
            &TextFont,
            &TextLayoutInfo,
            &TextLayout,
            &InheritedVisibility,
        )>();
        let (mut faults, mut placed) = (Vec::new(), Vec::<(&str, Rect)>::new());
        let (window, world) = (Rect::from_corners(Vec2::ZERO, self.size), &*world);
        for (node, Text(text), font, glyphs, layout, shown) in texts.iter(world) {
            let mut whole = bounds(world, node);
            let layer = ancestors(world, node).find_map(|up| world.get::<GlobalZIndex>(up));
            if !shown.get()
                || text.is_empty()
                || whole.is_empty()
                || (is_veiled && layer.is_none_or(|z| z.0 < 2))
            {
                continue;
            }
            let mut fault = |what: &str| faults.push(format!("“{text}” is {what}"));
            let scale = world.get::<UiGlobalTransform>(node).unwrap().matrix2.x_axis.length();
            let size = font.font_size.eval(self.size, 16.0) * scale;
            if size < LEAST_SIZE {
                fault("too small");
            }
            // A line that cannot wrap runs on past its node.
            let overrun = glyphs.size.x - world.get::<ComputedNode>(node).unwrap().size().x;
            whole.max.x += overrun.max(0.0) * scale;
            let clip = world.get::<CalculatedClip>(node).map_or(whole, |clip| clip.clip);
            let backs = ancestors(world, node).filter(|&up| is_opaque(world, up));
            let mut sides = backs.map(|back| bounds(world, back)).chain([clip]);
            if sides
                .any(|side| whole.min.x < side.min.x - SLACK || whole.max.x > side.max.x + SLACK)
            {
                fault("wider than its place");
            }
            let may_go_on = layout.linebreak == LineBreak::WordOrCharacter
                || ancestors(world, node).any(|up| world.get::<ScrollArea>(up).is_some());
            let seen = whole.intersect(clip);
            if seen.height() < whole.height() - SLACK && !may_go_on {
                fault("cut");
            }
            if seen.is_empty() {
                continue;
            }
            if window.inflate(SLACK).intersect(seen) != seen {
                fault("off the screen");
            }
            // A line's box has room above and below its letters.
            let margin = Vec2::Y * (0.25 * size).min(seen.height() / 2.0);
            let ink = Rect { min: seen.min + margin, max: seen.max - margin };
            for (other, _) in placed.iter().filter(|(_, other)| meet(ink, *other)) {
                fault(&format!("over “{other}”"));
            }
            placed.push((text, ink));
        }
        faults
    }

    /// The text on the run that fills the window.
    pub(super) fn faults_of_captions(&mut self) -> Vec<String> {
        if self.arcade.screen() != Screen::Playing {
            return Vec::new();
        }
        let world = self.arcade.app.world_mut();
        let mut captions =
            world.query::<(&Text2d, &TextFont, &GlobalTransform, &InheritedVisibility)>();
        let shown = captions.iter(world).filter(|(text, .., seen)| seen.get() && !text.is_empty());
        shown
            .filter(|(_, font, place, _)| {
                font.font_size.eval(self.size, 16.0) * place.scale().x < LEAST_SIZE
            })
            .map(|(text, ..)| format!("“{}” is too small", text.0))
            .collect()
    }

    pub(super) fn faults_over_board(&mut self) -> Vec<String> {
        let (gap, world) = (self.gap, self.arcade.app.world_mut());
        let (&InView(board), stage) =
            world.query::<(&InView, &GlobalTransform)>().single(world).unwrap();
        let in_window = |point: Vec2| {
            stage.transform_point(point.extend(0.0)).truncate() * vec2(1.0, -1.0) + self.size / 2.0
        };
        let board = Rect::from_corners(in_window(board.min), in_window(board.max));
        let mut nodes = world.query_filtered::<(Entity, Option<&Text>), With<Node>>();
        nodes
            .iter(world)
            .filter(|&(node, text)| {
                let is_in_gap =
                    gap.contains(bounds(world, node).min) && gap.contains(bounds(world, node).max);
                (text.is_some() || is_opaque(world, node))
                    && meet(bounds(world, node), board)
                    && !is_in_gap
            })
            .map(|(node, text)| {
                format!("{text:?} at {:?} is over the board {board:?}", bounds(world, node))
            })
            .collect()
    }
}
