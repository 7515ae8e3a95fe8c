//! The screen between quests: weapons and vows to choose, and the feats and beasts found so far.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use pentacade_core::{Game, Seat};
use pentacade_front::Command;
use pentacade_front::games::sword::{Journal, Page as Entry};
use pentacade_sword::{Almanac, Sword};

use super::{SwordView, pictures};
use crate::kit::*;
use crate::shell::stage::mid_end::{MidEnd, in_workshop};
use crate::shell::widgets::panels::Resting;
use crate::shell::widgets::pressing::Shortcut;

pub(super) const MODE: &str = "quest";
const TILE: &str = "page";
const PORTRAIT: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (lay_out.run_if(is_stale).in_set(Step::Build), explain.in_set(Step::Draw));
    app.add_systems(Update, systems.run_if(in_workshop(Sword::NAME, MODE)));
}

pub(super) fn is_vow(option: &str) -> bool {
    Almanac::built_in().vows.iter().any(|vow| vow.id.as_str() == option)
}

#[derive(Clone, Copy, PartialEq)]
enum Chapter {
    Weapons,
    Vows,
    Feats,
    Beasts,
}

/// What a tile says while it has, or last had, the focus.
#[derive(Component)]
struct Tile {
    picture: &'static str,
    tint: Color,
    name: String,
    text: String,
    tally: String,
}

#[derive(Component)]
struct Line(fn(&Tile) -> &String);

#[derive(Component)]
struct Portrait;

fn lay_out(mut page: Page, options: Options, mid_end: Res<MidEnd>) {
    let mut ui = page.open();
    let (form, journal) = (ui.form, Journal::of(&mid_end, ui.words));
    ui.back_bar("sword-journal").sends(Go(Screen::Modes));
    ui.menu_hints(&[
        (&[MenuKey::Left, MenuKey::Up, MenuKey::Down, MenuKey::Right], "hint-choose"),
        (&[MenuKey::Confirm], "hint-change"),
        (&[MenuKey::NewRun], "play"),
        (&[MenuKey::Back], "hint-back"),
    ]);
    let mut panel = ui.panel(form.pane(Pane::First), column(0.0).padded(12.0, 10.0));
    let (mut list, mut count) = (panel.scrolling("journal", column(3.0)), 0);
    let chapters = [Chapter::Weapons, Chapter::Vows, Chapter::Feats, Chapter::Beasts];
    for (chapter, (title, entries)) in chapters.into_iter().zip(journal.chapters()) {
        let open = entries.iter().filter(|entry| entry.is_open).count();
        list.text(format!("{}  {open} / {}", list.words.get(title), entries.len()), Type::LABEL);
        let mut tiles = list.add(Node {
            flex_wrap: FlexWrap::Wrap,
            row_gap: px(4),
            flex_shrink: 0.0,
            ..row(4.0)
        });
        for entry in entries {
            show_tile(&mut tiles, count, chapter, entry, &options);
            count += 1;
        }
    }

    let mut panel = ui.panel(form.pane(Pane::Second), column(8.0).padded(11.0, 12.0));
    let mut card = panel.scrolling("entry", column(4.0).padded(10.0, 0.0));
    card.on_desk(row(0.0).centred().tall(PORTRAIT + 40.0).rounded(12.0))
        .with(BackgroundColor(PAPER))
        .picture(Art::new("emblem-book", PORTRAIT))
        .with(Portrait);
    card.text("", Type::TITLE.sized(form.desk_or_phone(32.0, 24.0))).with(Line(|tile| &tile.name));
    card.paragraph("", Type::HINT.colored(MUTED)).with(Line(|tile| &tile.text));
    card.text("", Type::BUTTON.sized(20.0)).with(Line(|tile| &tile.tally));
    panel
        .add(row(0.0).padded(10.0, 0.0))
        .button(Node::default().growing().tall(62.0), GOLD, "ui-play", "play")
        .with((Focusable("play", 0), Shortcut(MenuKey::NewRun)))
        .asks(Command::Start(Seat::Person));
}

/// What pressing a weapon or a vow asks for, and whether it is chosen now.
fn choice(chapter: Chapter, entry: &Entry, options: &Options) -> Option<(Pick, bool)> {
    let id = entry.id.as_str();
    let offer =
        options.find(Sword::NAME, MODE, if chapter == Chapter::Weapons { "weapon" } else { id })?;
    let (choice, is_on) = match chapter {
        Chapter::Weapons => (id, offer.choice()?.name == id),
        _ => (if offer.is_changed() { "off" } else { "on" }, offer.is_changed()),
    };
    Some((
        Pick { game: Sword::NAME, mode: MODE, option: offer.option, choice: choice.to_owned() },
        is_on,
    ))
}

fn show_tile(tiles: &mut Ui, index: usize, chapter: Chapter, entry: &Entry, options: &Options) {
    let has_name = matches!(chapter, Chapter::Weapons | Chapter::Vows);
    let choice = has_name.then(|| choice(chapter, entry, options)).flatten();
    let color = match () {
        () if choice.as_ref().is_some_and(|choice| choice.1) => SwordView::ACCENT,
        () if chapter == Chapter::Feats && entry.is_open => Color::WHITE,
        () => PAPER,
    };
    let [width, height, size] = match chapter {
        _ if tiles.form.is_phone() => [62.0, 64.0, 42.0],
        Chapter::Weapons => [173.0, 78.0, 44.0],
        Chapter::Vows => [137.0, 66.0, 32.0],
        Chapter::Feats => [55.0, 62.0, 38.0],
        Chapter::Beasts => [97.0, 82.0, 64.0],
    };
    let (picture, tint) =
        (picture(chapter, entry), if entry.is_open { Color::WHITE } else { INK.with_alpha(0.3) });
    let slain = tiles.words.with("sword-journal-slain", [("count", entry.slain.into())]);
    let tally = if entry.slain > 0 { slain } else { String::new() };
    let (name, text) = (entry.name.clone(), entry.text.clone());
    let mut tile = tiles
        .slab(Node::default().wide(width).tall(height), 14.0, color, row(6.0).centred())
        .with((Focusable(TILE, index), Resting(color), AccessibleLabel(format!("{name}. {text}"))))
        .with(Tile { picture, tint, name, text, tally });
    if has_name && !entry.is_open {
        tile.picture(Art::new("emblem-lock", size));
    } else {
        tile.tinted(Art::new(picture, size), tint, Node::default().wide(size).tall(size));
    }
    if has_name {
        tile.on_desk(default()).text(entry.name.clone(), Type::BUTTON.sized(20.0));
    }
    // The focus has a colour of its own, which would hide whether this is chosen.
    if choice.as_ref().is_some_and(|choice| choice.1) {
        tile.check_badge(2.0, 20.0);
    }
    let tile = if index == 0 { tile.with(FirstFocus) } else { tile };
    if let Some((pick, _)) = choice {
        tile.sends(pick);
    }
}

fn picture(chapter: Chapter, entry: &Entry) -> &'static str {
    let id = entry.id.as_str();
    match (chapter, id) {
        (Chapter::Beasts, _) => entry.guise.map_or("ui-target", pictures::portrait),
        (Chapter::Weapons, _) => Art::built_in(&format!("emblem-{id}")).unwrap_or("emblem-sword"),
        (_, "toad-slayer") => "enemy-boss-toad",
        (_, "king-slayer") => "enemy-boss",
        (_, "champion") => "enemy-boss-golem",
        (_, "trapper") => "sword-spikes",
        (_, "untouched") => "upgrade-poise",
        (_, "miser" | "poverty") => "sword-coin",
        (_, "unbroken") => "upgrade-momentum",
        (_, "lancer") => "emblem-spear",
        (_, "smith") => "emblem-hammer",
        (_, "shadow") => "emblem-daggers",
        (_, "legend") => "ui-crown",
        (_, "fury") => "sword-flame",
        (_, "iron") => "enemy-knight",
        (_, "swarm") => "enemy-bat",
        (_, "frailty") => "sword-heart-empty",
        _ => "emblem-vow",
    }
}

fn explain(
    (focus, tiles): (Res<InputFocus>, Query<(&Focusable, &Tile)>),
    mut lines: Query<(&Line, &mut Text)>,
    mut portraits: Query<(&mut Art, &mut ImageNode), With<Portrait>>,
    mut last: Local<usize>,
) {
    if let Some((&Focusable(_, index), _)) = focus.get().and_then(|it| tiles.get(it).ok()) {
        *last = index;
    }
    let Some((_, tile)) = tiles.iter().find(|(focusable, _)| focusable.1 == *last) else { return };
    for (Line(read), mut text) in &mut lines {
        text.set_if_neq(Text(read(tile).clone()));
    }
    for (mut art, image) in &mut portraits {
        art.set_if_neq(Art::new(tile.picture, PORTRAIT));
        image.map_unchanged(|image| &mut image.color).set_if_neq(tile.tint);
    }
}
