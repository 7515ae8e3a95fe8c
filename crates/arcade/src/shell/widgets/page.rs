//! A screen's interface, laid out afresh whenever what it shows has changed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button};

use super::focus;
use super::host::Host;
use super::pressing::{Pressable, Shortcut, writer};
use super::screen::Screen;
use crate::shell::input::devices::Device;
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::{Type, letters_wide, phrases};
use crate::shell::look::form::Form;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::settings::Settings;
use crate::shell::look::theme::{CREAM, INK};
use crate::shell::look::words::Words;
use crate::shell::step::Step;

const ARRIVAL_SECONDS: f32 = 0.24;
/// Bevy's default, as a share of a font's size.
const LINE_HEIGHT: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Refresh>().add_systems(Update, arrive.in_set(Step::Draw));
}

/// Asks for the present screen to be laid out again.
#[derive(Message, Default)]
pub struct Refresh;

/// A run condition: the screen is new, or something that any screen may show has changed.
pub fn is_stale(mut stale: Staleness) -> bool {
    let asked = stale.refreshes.read().count() + stale.transitions.read().count() > 0;
    asked
        || stale.form.is_changed()
        || stale.settings.is_changed()
        || stale.device.is_changed()
        || stale.host.is_changed()
}

/// What [`is_stale`] looks at.
#[derive(SystemParam)]
pub struct Staleness<'w, 's> {
    refreshes: MessageReader<'w, 's, Refresh>,
    transitions: MessageReader<'w, 's, StateTransitionEvent<Screen>>,
    settings: Res<'w, Settings>,
    device: Res<'w, Device>,
    host: Res<'w, Host>,
    form: Res<'w, Form>,
}

/// The interface that one system lays out. It goes when the screen is left.
#[derive(SystemParam)]
pub struct Page<'w, 's> {
    commands: Commands<'w, 's>,
    root: Local<'s, Option<Entity>>,
    nodes: Query<'w, 's, (), With<Node>>,
    screen: Res<'w, State<Screen>>,
    words: Res<'w, Words>,
    settings: Res<'w, Settings>,
    device: Res<'w, Device>,
    host: Res<'w, Host>,
    form: Res<'w, Form>,
}

impl Page<'_, '_> {
    /// Clears what this system laid out before, and returns a frame of the form's size.
    pub fn open(&mut self) -> Ui<'_> {
        let old = self.root.filter(|&root| self.nodes.contains(root));
        old.into_iter().for_each(|old| self.commands.entity(old).despawn());
        let scope = (PageRoot, DespawnOnExit(*self.screen.get()), Pickable::IGNORE);
        let root = self.commands.spawn((row(0.0).covering().centred(), scope)).id();
        *self.root = Some(root);
        let frame = (
            Node::default().wide(self.form.size.x).tall(self.form.size.y),
            Pickable::IGNORE,
            ChildOf(root),
        );
        let entity = self.commands.spawn(frame).id();
        Ui { is_new: old.is_none(), ..self.at(entity) }
    }

    /// A node that is there already, to add to.
    pub(crate) fn at(&mut self, entity: Entity) -> Ui<'_> {
        let (words, settings) = (&*self.words, &*self.settings);
        let (device, host, form) = (*self.device, *self.host, *self.form);
        Ui {
            commands: self.commands.reborrow(),
            entity,
            words,
            settings,
            device,
            host,
            form,
            is_new: false,
        }
    }
}

#[derive(Component)]
pub(crate) struct PageRoot;

/// Clears every page, for a screen whose parts come and go. Those still wanted need a [`Refresh`].
pub(crate) fn close_pages(mut commands: Commands, pages: Query<Entity, With<PageRoot>>) {
    pages.iter().for_each(|page| commands.entity(page).despawn());
    commands.run_system_cached(focus::forget);
}

/// A node to which children are added.
pub struct Ui<'a> {
    pub(crate) commands: Commands<'a, 'a>,
    pub(crate) entity: Entity,
    /// The messages.
    pub words: &'a Words,
    pub(crate) settings: &'a Settings,
    pub(crate) device: Device,
    pub(crate) host: Host,
    /// The layout in use.
    pub form: Form,
    /// Whether the screen has just been entered.
    is_new: bool,
}

impl Ui<'_> {
    /// Adds a child, which the pointer passes through.
    pub fn add(&mut self, child: impl Bundle) -> Ui<'_> {
        let entity = self.commands.spawn((child, Pickable::IGNORE, ChildOf(self.entity))).id();
        self.at(entity)
    }

    /// Adds a child that a phone has no room for.
    pub(crate) fn on_desk(&mut self, node: Node) -> Ui<'_> {
        self.add(Node { display: self.form.desk_or_phone(Display::Flex, Display::None), ..node })
    }

    pub(crate) fn at(&mut self, entity: Entity) -> Ui<'_> {
        Ui { commands: self.commands.reborrow(), entity, ..*self }
    }

    /// Adds components to this node.
    pub fn with(mut self, components: impl Bundle) -> Self {
        self.commands.entity(self.entity).insert(components);
        self
    }

    /// Makes this widget write a message when it is pressed.
    pub fn sends<M: Message + Clone>(mut self, message: M) -> Self {
        self.commands.entity(self.entity).observe(writer::<Activate, M>(message));
        self.pressable()
    }

    /// Makes a menu key write a message, with no widget to press.
    pub(crate) fn shortcut<M: Message + Clone>(&mut self, key: MenuKey, message: M) {
        let hidden = self.add((Node { display: Display::None, ..default() }, Shortcut(key))).entity;
        self.commands.entity(hidden).observe(writer::<Activate, M>(message));
    }

    /// Makes this node a button, which the pointer no longer passes through.
    pub(crate) fn pressable(self) -> Self {
        self.with((Pressable, Button, Pickable::default()))
    }

    /// Gives a screen reader the message of this name, in place of what is written on the widget.
    pub(crate) fn labelled(self, message: &str) -> Self {
        let label = AccessibleLabel(self.words.get(message));
        self.with(label)
    }

    /// Makes this node slide in from an offset when its screen is entered.
    pub(crate) fn arriving_from(self, offset: Vec2) -> Self {
        let is_shown = self.is_new && !self.settings.display.reduced_motion;
        if is_shown { self.with(Arrival { offset, seconds: 0.0 }) } else { self }
    }

    /// Adds a line of text.
    pub fn text(&mut self, text: impl Into<String>, style: Type) -> Ui<'_> {
        self.paragraph(text, style).with(TextLayout::no_wrap())
    }

    /// Adds text that wraps.
    pub fn paragraph(&mut self, text: impl Into<String>, style: Type) -> Ui<'_> {
        let text = style.cased(text.into());
        let style = style.legible(&text, self.settings);
        self.add((Text(text), style.components(), Label))
    }

    /// Adds a few words, which wrap only between words in any language.
    pub(crate) fn label(&mut self, text: &str, style: Type) {
        if letters_wide(text) == text.chars().count() as f32 {
            self.paragraph(text, style);
            return;
        }
        let mut lines = self.add(Node { flex_wrap: FlexWrap::Wrap, ..row(0.0) });
        phrases(text).into_iter().for_each(|phrase| _ = lines.text(phrase, style));
    }

    /// Adds as many of the words of `text` as fit in one line.
    pub(crate) fn first_line(&mut self, text: String, style: Type) {
        let height = (style.legible(&text, self.settings).size * LINE_HEIGHT).floor();
        let window = Node { overflow: Overflow::clip_y(), ..column(0.0) }.tall(height);
        let wraps = TextLayout::linebreak(LineBreak::WordOrCharacter);
        self.add(window)
            .paragraph(text, style)
            .with((wraps, Node { flex_shrink: 0.0, ..default() }));
    }

    /// Adds the message of this name.
    pub fn say(&mut self, message: &str, style: Type) -> Ui<'_> {
        self.text(self.words.get(message), style)
    }

    /// Adds a picture.
    pub fn picture(&mut self, art: Art) -> Ui<'_> {
        self.tinted(art, Color::WHITE, Node::default().wide(art.size.x).tall(art.size.y))
    }

    /// Adds a tick on a dark disc, this far in from the top right corner.
    pub(crate) fn check_badge(&mut self, corner: f32, size: f32) {
        let badge = row(0.0).centred().at_right(corner, corner).wide(size).tall(size).rounded(size);
        self.add((badge, BackgroundColor(INK)))
            .picture(Art::new("ui-check", size - 8.0).recolored(INK, CREAM));
    }

    pub(crate) fn tinted(&mut self, art: Art, color: Color, node: Node) -> Ui<'_> {
        self.add((art, node, ImageNode { color, image_mode: NodeImageMode::Stretch, ..default() }))
    }
}

#[derive(Component)]
struct Arrival {
    offset: Vec2,
    seconds: f32,
}

fn arrive(time: Res<Time>, mut arrivals: Query<(&mut Arrival, &mut UiTransform)>) {
    for (mut arrival, mut transform) in &mut arrivals {
        if arrival.seconds < ARRIVAL_SECONDS {
            arrival.seconds += time.delta_secs();
            let done = EaseFunction::CubicOut.sample_clamped(arrival.seconds / ARRIVAL_SECONDS);
            let offset = arrival.offset * (1.0 - done);
            transform.translation = Val2::px(offset.x, offset.y);
        }
    }
}
