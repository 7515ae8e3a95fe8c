//! A game's first run teaches its controls, one at a time and without stopping.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use pentacade_catalog::Run;
use pentacade_core::{MatchKind, Player};
use pentacade_front::Command;

use super::touch_pad::top_slab;
use crate::shell::input::devices::Device;
use crate::shell::input::scheme::Purpose;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, row};
use crate::shell::look::sound::{Sound, Voice};
use crate::shell::look::theme::{CREAM, GOLD, GREEN, INK, SCREEN};
use crate::shell::stage::cabinet::{Arcade, Cabinet};
use crate::shell::stage::framing::{Board, FRAME};
use crate::shell::stage::mid_end::Ask;
use crate::shell::stage::stages::MainStage;
use crate::shell::stage::steering::at_controls;
use crate::shell::stage::view::touch::Pad;
use crate::shell::step::Step;
use crate::shell::widgets::hints::{Hint, Whose};
use crate::shell::widgets::page::{Page, Refresh, Ui, is_stale};
use crate::shell::widgets::screen::Screen;

/// A lesson that is not tried gives way after this long, and one that is, after the second.
const PATIENCE_SECONDS: f32 = 3.5;
const PRAISE_SECONDS: f32 = 0.6;
const LAST_WORD_SECONDS: f32 = 1.6;
/// The middle of a card that would otherwise be over the board.
const ALONG_BOTTOM: Vec2 = Vec2::new(640.0, 688.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Courses>();
    app.add_systems(OnEnter(Screen::Countdown), enrol).add_systems(OnEnter(Screen::Playing), enrol);
    app.add_systems(
        Update,
        advance.run_if(in_state(Screen::Playing)).after(Step::Tick).before(Step::Build),
    );
    let is_shown = |screen: Res<State<Screen>>| has_lessons(*screen.get());
    app.add_systems(Update, lay_out.run_if(is_stale).run_if(is_shown).in_set(Step::Build));
}

/// For each game played since the program started, what it is still teaching. A run that ends
/// before its lessons do leaves the rest to the next.
#[derive(Resource, Default)]
struct Courses(HashMap<&'static str, Option<Course>>);

#[derive(Clone, Copy)]
struct Course {
    /// One past the last lesson is the last word.
    place: usize,
    seconds_left: f32,
    is_done: bool,
}

impl Course {
    fn at(place: usize, lessons: usize) -> Self {
        let seconds_left = if place < lessons { PATIENCE_SECONDS } else { LAST_WORD_SECONDS };
        Self { place, seconds_left, is_done: false }
    }
}

fn has_lessons(screen: Screen) -> bool {
    matches!(screen, Screen::Countdown | Screen::Playing)
}

/// Tells whatever a lesson takes the place of when to give way.
#[derive(SystemParam)]
pub(super) struct Teaching<'w> {
    courses: Res<'w, Courses>,
    screen: Res<'w, State<Screen>>,
}

impl Teaching<'_> {
    pub(super) fn is_shown(&self, arcade: &Arcade) -> bool {
        let course = played(arcade).and_then(|(_, cabinet)| *self.courses.0.get(cabinet.name)?);
        course.is_some() && has_lessons(*self.screen.get())
    }
}

/// The run on stage, if a person plays it. In a shared world they may not be its first player, whom
/// the lessons are for.
fn played<'a>(arcade: &'a Arcade) -> Option<(&'a dyn Run, &'a Cabinet)> {
    let is_shared = arcade.bout().is_some_and(|bout| bout.table().kind() == MatchKind::Shared);
    arcade.on_stage().filter(|_| arcade.people().contains(&Player::ONE) && !is_shared)
}

/// On a touch screen one gesture takes the place of all that has no button.
fn lessons(run: &dyn Run, cabinet: &Cabinet, device: Device) -> Vec<Hint> {
    let (mut lessons, pad) = (cabinet.view.lessons(run), cabinet.view.pad(run));
    if device == Device::Touch {
        let has_button =
            |lesson: &Hint| pad.keys.iter().any(|key| lesson.purposes.contains(&key.purpose));
        let (with, without): (Vec<_>, Vec<_>) = lessons.into_iter().partition(has_button);
        let purposes = without.into_iter().flat_map(|lesson| lesson.purposes).collect();
        let gesture = pad.gesture_message().map(|label| Hint { purposes, label });
        lessons = gesture.into_iter().chain(with).collect();
    }
    lessons
}

fn enrol(arcade: Arcade, mut courses: ResMut<Courses>) {
    if let Some((_, &Cabinet { name, .. })) = played(&arcade) {
        courses
            .0
            .entry(name)
            .or_insert_with(|| (!arcade.is_taught(name)).then(|| Course::at(0, 1)));
    }
}

fn advance(
    mut commands: Commands,
    (arcade, time, device): (Arcade, Res<Time>, Res<Device>),
    mut courses: ResMut<Courses>,
) {
    let Some((run, cabinet)) = played(&arcade) else { return };
    let Some(slot) = courses.0.get_mut(cabinet.name) else { return };
    let Some(course) = slot else { return };
    let lessons = lessons(run, cabinet, *device);
    let is_down =
        |purpose: &Purpose| matches!(*purpose, Purpose::Action(action) if run.is_down(action));
    course.seconds_left -= time.delta_secs();
    if !course.is_done
        && lessons.get(course.place).is_some_and(|lesson| lesson.purposes.iter().any(is_down))
    {
        (course.is_done, course.seconds_left) = (true, PRAISE_SECONDS);
        commands.write_message(Sound::of(Voice::Marimba).climbed(course.place as u32 + 2));
        commands.write_message(Refresh);
    } else if course.seconds_left <= 0.0 {
        if course.place + 1 == lessons.len().max(1) {
            commands.write_message(Ask(Command::MarkTaught(cabinet.name)));
        }
        *slot = (course.place < lessons.len()).then(|| Course::at(course.place + 1, lessons.len()));
        commands.write_message(Refresh);
    }
}

fn lay_out(
    mut page: Page,
    (arcade, courses): (Arcade, Res<Courses>),
    boards: Query<&Board, With<MainStage>>,
) {
    let mut ui = page.open().with(GlobalZIndex(1));
    let Some((run, cabinet)) = played(&arcade) else { return };
    let Some(&Some(course)) = courses.0.get(cabinet.name) else { return };
    let (lessons, pad, people) =
        (lessons(run, cabinet, ui.device), cabinet.view.pad(run), at_controls(arcade.people()));
    let (color, form) = (if course.is_done { GREEN } else { GOLD }, ui.form);
    let card = if form.is_phone() {
        top_slab(&mut ui, color, row(8.0).centred()).entity
    } else {
        let place = form.on_stage(Rect::from_center_size(cabinet.lesson_place, Vec2::ZERO)).min;
        let is_clear = boards.iter().all(|board| !board.bounds.inflate(FRAME).contains(place));
        let centre = if is_clear && !arcade.is_racing() && arcade.bout().is_none() {
            cabinet.lesson_place
        } else {
            ALONG_BOTTOM
        };
        let mut middle = ui.add(row(0.0).within(Rect::from_center_size(centre, SCREEN)).centred());
        middle.slab(Node::default().tall(54.0), 20.0, color, row(10.0).padded(16.0, 0.0)).entity
    };
    let (mut card, style) = (ui.at(card), Type::BUTTON.sized(form.desk_or_phone(22.0, 18.0)));
    let Some(lesson) = lessons.get(course.place) else {
        card.picture(Art::new("ui-pause", 26.0));
        card.say("lesson-more", style.sized(form.desk_or_phone(20.0, 16.0)));
        return;
    };
    let whose = Whose { people: &people, ..Whose::alone(&cabinet.scheme) };
    show_controls(&mut card, lesson, whose, &pad);
    card.say(lesson.label, style);

    if lessons.len() == 1 || form.is_phone() {
        return;
    }
    let mut dots = card.add(row(4.0));
    for place in 0..lessons.len() {
        let is_past = place < course.place + usize::from(course.is_done);
        let dot =
            Node { border: UiRect::all(px(2)), ..default() }.wide(12.0).tall(12.0).rounded(6.0);
        dots.add((dot, BorderColor::all(INK), BackgroundColor(if is_past { INK } else { CREAM })));
    }
}

fn show_controls(line: &mut Ui, lesson: &Hint, whose: Whose, pad: &Pad) {
    let mut caps = line.add(row(3.0));
    for &purpose in &lesson.purposes {
        if let Some(trigger) = whose.trigger(purpose, caps.settings, caps.device) {
            caps.key_cap(trigger);
        }
        if let Some(icon) = pad.icon_of(purpose).filter(|_| caps.device == Device::Touch) {
            caps.picture(Art::new(icon, 30.0));
        }
    }
}
