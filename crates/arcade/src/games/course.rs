//! A course: every step of it with its stars, and what the chosen one asks.

use std::ops::Range;

use bevy::prelude::*;
use pentacade_core::Seat;
use pentacade_front::course::{Chapter, Course, Syllabus};
use pentacade_front::{Command, Pace};

use super::step::star;
use crate::kit::*;
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::framing::Framing;
use crate::shell::stage::mid_end::{MidEnd, in_workshop};
use crate::shell::stage::preview::Preview;
use crate::shell::stage::stages::Staged;
use crate::shell::widgets::focus::ListRow;
use crate::shell::widgets::pressing::Shortcut;

pub(super) fn plugin<S: Syllabus>(app: &mut App) {
    let is_open = in_workshop(S::NAME, S::MODE);
    app.add_systems(OnEnter(Screen::Workshop), count_stars::<S>.run_if(is_open.clone()));
    app.add_systems(Update, lay_out.run_if(is_stale).run_if(is_open).in_set(Step::Build));
}

/// The button on a mode's card that leads here, if that mode is the game's course.
pub(super) fn door<S: Syllabus>(mode: &str) -> Option<(&'static str, &'static str)> {
    (mode == S::MODE).then_some(("ui-star-line", S::TITLE))
}

#[derive(Resource)]
struct Open(Course);

fn count_stars<S: Syllabus>(mut commands: Commands, mid_end: Res<MidEnd>) {
    commands.insert_resource(Open(Course::of::<S>(&mid_end)));
}

fn lay_out(mut page: Page, arcade: Arcade, open: If<Res<Open>>) {
    let course = &open.0.0;
    let Some((offer, (_, cabinet))) = course.offer(&arcade).zip(arcade.selected()) else { return };
    let mut ui = page.open();
    ui.back_bar(course.title).sends(Go(Screen::Modes));
    ui.menu_hints(&[
        (&[MenuKey::Left, MenuKey::Up, MenuKey::Down, MenuKey::Right], "hint-choose"),
        (&[MenuKey::Confirm], "play"),
        (&[MenuKey::Watch], "watch-bot"),
        (&[MenuKey::Back], "hint-back"),
    ]);
    let mut bar = ui.bar();
    bar.open_button();
    let mut total = bar.slab(Node::default().tall(54.0), 24.0, CREAM, row(8.0).padded(14.0, 0.0));
    show_total(&mut total, course, 0..course.steps.len(), Type::BUTTON);

    let mut panel = ui.panel(ui.form.pane(Pane::First), column(0.0).padded(12.0, 8.0));
    let mut list = panel.scrolling("courses", column(4.0));
    for chapter in &course.chapters {
        show_chapter(&mut list, course, chapter, &offer, cabinet.accent);
    }
    show_chosen(&mut ui, &arcade, course, &offer);
}

fn show_total(line: &mut Ui, course: &Course, places: Range<usize>, style: Type) {
    let (earned, most) = course.tally(places);
    line.picture(star(true, style.size));
    line.text(format!("{earned} / {most}"), style);
}

fn show_chapter(list: &mut Ui, course: &Course, chapter: &Chapter, offer: &Offer, accent: Color) {
    let words = list.words;
    let mut heading = list.add(row(6.0).tall(32.0).padded(4.0, 0.0));
    heading.add(row(0.0).growing()).say(&chapter.title, Type::BUTTON.sized(22.0));
    show_total(&mut heading, course, chapter.places.clone(), Type::HINT);
    let mut tiles =
        list.add(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(4), flex_shrink: 0.0, ..row(5.0) });
    // On a desk, short chapters have room for each step's name.
    let across = course.chapters.iter().map(|it| it.places.len()).max().unwrap_or(1).max(5);
    let is_named = across <= 6 && !tiles.form.is_phone();
    let size = Node::default()
        .wide(tiles.form.desk_or_phone((708.0 / across as f32).floor() - 5.0, 62.0))
        .tall(if is_named && course.chapters.len() < 5 { 94.0 } else { 66.0 });
    for place in chapter.places.clone() {
        let (earned, name) = (course.steps[place].stars, course.task(offer, place, words).name);
        let (kind, color) = match place == offer.chosen {
            true => (ListRow::Chosen, accent),
            false => (ListRow::Other, if earned > 0 { Color::WHITE } else { PAPER }),
        };
        let facts =
            [("number", (place + 1).into()), ("name", (&name).into()), ("stars", earned.into())];
        let label = AccessibleLabel(words.with("course-step", facts));
        let mut tile = tiles
            .slab(size.clone(), 12.0, color, column(0.0).centred())
            .with((Focusable("step", place), kind, label))
            .asks(course.choose(offer, place));
        tile.text((place + 1).to_string(), Type::BUTTON.sized(22.0));
        if size.height == px(94) {
            let room = (708.0 / across as f32 - 16.0) * 1.9 / letters_wide(&name);
            tile.text(name, Type::HINT.sized(room.clamp(12.0, 17.0).floor()));
        }
        let mut line = tile.add(row(0.0).tall(16.0));
        (0..earned).for_each(|_| _ = line.picture(star(true, 16.0)));
        if kind == ListRow::Chosen {
            tile.with(FirstFocus);
        }
    }
}

fn show_chosen(ui: &mut Ui, mid_end: &MidEnd, course: &Course, offer: &Offer) {
    let (form, words) = (ui.form, ui.words);
    let task = course.task(offer, offer.chosen, words);
    let mut panel = ui.panel(form.pane(Pane::Second), column(8.0).padded(18.0, 12.0));
    let mut card = panel.scrolling("step", column(4.0));
    card.paragraph(task.name, Type::TITLE.sized(form.desk_or_phone(32.0, 24.0)));
    let run = mid_end.demo(course.card);
    if let Err(error) = &run {
        card.paragraph(words.error(error), Type::HINT.colored(DANGER));
    }
    card.paragraph(task.goal, Type::BUTTON.sized(20.0));
    card.paragraph(task.tip, Type::HINT.colored(MUTED));
    let earned = course.steps.get(offer.chosen).map_or(0, |step| step.stars);
    for (index, condition) in (0..).zip(task.stars) {
        let mut line = card.add(row(8.0).tall(26.0));
        line.picture(star(index < earned, 22.0));
        line.text(condition, Type::HINT);
    }
    if let Some(run) = run.ok().filter(|_| !form.is_phone()) {
        let preview = Preview { slot: 0, size: Vec2::new(408.0, 176.0) };
        let mut frame =
            panel.add((row(0.0).centred().tall(188.0).rounded(12.0), BackgroundColor(WELL)));
        let node =
            frame.add((Node::default().wide(preview.size.x).tall(preview.size.y), preview)).entity;
        // It stands still, or it would give the answer away.
        frame.commands.spawn(preview.stage(node, Staged::own(run, Pace::STILL), Framing::Glance));
    }
    let (mut foot, size) = (panel.add(row(12.0)), || Node::default().growing().tall(62.0));
    foot.button(size(), GOLD, "ui-play", "play")
        .with((Focusable("play", 0), Shortcut(MenuKey::Confirm)))
        .asks(Command::Start(Seat::Person));
    foot.small_button(size(), "ui-replay", words.get("watch-bot"))
        .with((Focusable("bot", 0), Shortcut(MenuKey::Watch)))
        .asks(Command::Start(Seat::Bot));
}
