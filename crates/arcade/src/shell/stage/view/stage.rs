//! Builds the entities that show a run, and keeps their figures up to date.

use std::marker::PhantomData;

use bevy::prelude::*;
use pentacade_core::Seat;

use super::GameView;
use crate::shell::look::draw::caption::Caption;
use crate::shell::look::draw::drawing::Drawing;
use crate::shell::look::draw::font::{Type, letters_wide};
use crate::shell::look::form::Shape;
use crate::shell::look::theme::{CREAM, INK, LIP, OUTLINE, area};
use crate::shell::look::words::Words;
use crate::shell::stage::framing::Beside;
use crate::shell::stage::seen::{Runs, Seen};

/// Panels lie under what is written on them.
const PANEL_LAYER: f32 = 100.0;
const TEXT_LAYER: f32 = 110.0;
/// A panel is laid out for a figure of this many characters, such as `1:12.483`.
const LONGEST_FIGURE: f32 = 8.0;

/// Spawns children of a run's stage. The stage is a 1280×720 screen with (0, 0) at its centre.
pub struct Stage<'a, V: GameView> {
    commands: Commands<'a, 'a>,
    parent: Entity,
    /// The messages.
    pub words: &'a Words,
    /// Who plays.
    pub seats: &'a [Seat],
    /// Whether this is the main run on a phone, where all that is [`beside`](Self::beside) is hidden.
    pub is_phone: bool,
    /// Whether that phone is held upright.
    pub is_upright: bool,
    view: PhantomData<V>,
}

impl<'a, V: GameView> Stage<'a, V> {
    pub(crate) fn new(
        commands: Commands<'a, 'a>,
        parent: Entity,
        words: &'a Words,
        seats: &'a [Seat],
        shape: Shape,
    ) -> Self {
        let (is_phone, is_upright) = (shape != Shape::Desk, shape == Shape::Portrait);
        Self { commands, parent, words, seats, is_phone, is_upright, view: PhantomData }
    }

    /// Spawns a part on a layer. Higher layers are in front; panels are on 100.
    pub fn add(&mut self, layer: f32, part: impl Bundle) -> EntityCommands<'_> {
        let mut entity = self.commands.spawn((Transform::default(), Visibility::default()));
        entity.insert((part, ChildOf(self.parent)));
        entity.entry::<Transform>().and_modify(move |mut place| place.translation.z = layer);
        entity
    }

    /// Gives the stage itself some state, which any part's system finds by [`Seen::stage`].
    pub fn insert(&mut self, state: impl Bundle) {
        self.commands.entity(self.parent).insert(state);
    }

    /// Spawns a part, and returns a stage for its children.
    pub fn group(&mut self, part: impl Bundle) -> Stage<'_, V> {
        self.group_on(0.0, part)
    }

    /// The same on a layer, which its children's are added to.
    pub fn group_on(&mut self, layer: f32, part: impl Bundle) -> Stage<'_, V> {
        let parent = self.add(layer, part).id();
        Stage { commands: self.commands.reborrow(), parent, ..*self }
    }

    /// A stage for what stands beside the board, and is hidden where only the board is shown.
    pub fn beside(&mut self) -> Stage<'_, V> {
        self.group(Beside)
    }

    /// As `beside`, but kept on a phone, where it must lie within the bounds of the board.
    pub fn kept(&mut self) -> Stage<'_, V> {
        if self.is_phone { self.group(()) } else { self.beside() }
    }

    /// Spawns a cream panel, with whatever else `draw` adds to it.
    pub fn panel(&mut self, rect: Rect, draw: impl FnOnce(&mut Drawing)) {
        let mut drawing = Drawing::of(|drawing| drawing.panel(rect));
        draw(&mut drawing);
        self.add(PANEL_LAYER, drawing);
    }

    /// Spawns text that never changes.
    pub fn caption(&mut self, position: Vec2, caption: Caption) -> EntityCommands<'_> {
        self.add(TEXT_LAYER, (caption, Transform::from_translation(position.extend(0.0))))
    }

    /// Spawns a message in small capitals, starting at `position`.
    pub fn label(&mut self, position: Vec2, message: &str) {
        self.caption(position, Caption::new(self.words.get(message), Type::LABEL).starting());
    }

    /// Spawns a message in small capitals, centred on `position`.
    pub fn heading(&mut self, position: Vec2, message: &str) {
        self.caption(position, Caption::new(self.words.get(message), Type::LABEL));
    }

    /// Spawns text that says whatever `read` does, frame by frame.
    pub fn readout(&mut self, position: Vec2, caption: Caption, read: impl Read<V>) {
        self.caption(position, caption).insert(Readout::<V> { read: Box::new(read), style: None });
    }

    /// Spawns a label that starts at `position`, over a running figure.
    pub fn stat(&mut self, position: Vec2, label: &str, style: Type, read: impl Read<V>) {
        self.label(position, label);
        let below = position - Vec2::Y * (13.0 + style.size / 2.0);
        let readout = Readout::<V> { read: Box::new(read), style: Some(style) };
        self.caption(below, Caption::new("", style).starting()).insert(readout);
    }

    /// Spawns an empty pill in the top row, and returns its bounds.
    pub fn empty_pill(&mut self, left: f32, width: f32) -> Rect {
        let rect = area(left, 20.0, width, 48.0);
        let pill = Drawing::of(|drawing| {
            drawing.rounded(Rect { min: rect.min - Vec2::Y * LIP, ..rect }, 24.0, INK);
            drawing.rounded(rect.inflate(-OUTLINE), 24.0, CREAM);
        });
        self.add(PANEL_LAYER, pill);
        rect
    }

    /// Spawns a pill in the top row, with a label and a running figure.
    pub fn pill(&mut self, left: f32, width: f32, label: &str, read: impl Read<V>) {
        let rect = self.empty_pill(left, width);
        self.label(Vec2::new(rect.min.x + 22.0, rect.center().y), label);
        let end = Vec2::new(rect.max.x - 22.0, rect.center().y);
        self.readout(end, Caption::new("", Type::STAT).ending(), read);
    }
}

/// Writes one figure of a run.
pub trait Read<V: GameView>: Fn(&Seen<V>) -> String + Send + Sync + 'static {}

impl<V: GameView, F: Fn(&Seen<V>) -> String + Send + Sync + 'static> Read<V> for F {}

#[derive(Component)]
pub(crate) struct Readout<V: GameView> {
    read: Box<dyn Read<V>>,
    /// The style of a figure that shrinks once it is too long for its panel.
    style: Option<Type>,
}

pub(crate) fn update_readouts<V: GameView>(
    runs: Runs<V>,
    mut readouts: Query<(Entity, &Readout<V>, &mut Caption)>,
) {
    for (entity, Readout { read, style }, mut caption) in &mut readouts {
        let text = read(&runs.of(entity));
        if caption.text == text {
            continue;
        }
        if let Some(style) = *style {
            let length = letters_wide(&text);
            let share = if length > LONGEST_FIGURE { (LONGEST_FIGURE - 0.5) / length } else { 1.0 };
            caption.style = style.sized((style.size * share).floor());
        }
        caption.text = text;
    }
}
