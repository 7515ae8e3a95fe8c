//! The screen on which twists are mixed: a tile for each, and what the last one touched does.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use pentacade_core::{Game, Seat};
use pentacade_front::Command;
use pentacade_front::games::snake as wording;
use pentacade_snake::{Snake, Twist};

use super::SnakeView;
use super::briefing::picture;
use crate::kit::*;
use crate::shell::stage::framing::Framing;
use crate::shell::stage::mid_end::{MidEnd, in_workshop};
use crate::shell::stage::preview::Preview;
use crate::shell::stage::stages::Staged;
use crate::shell::widgets::panels::Resting;
use crate::shell::widgets::pressing::Shortcut;

pub(super) const MODE: &str = "twists";
const TILE: &str = "twist";

pub(super) fn plugin(app: &mut App) {
    let systems = (lay_out.run_if(is_stale).in_set(Step::Build), explain.in_set(Step::Draw));
    app.add_systems(Update, systems.run_if(in_workshop(Snake::NAME, MODE)));
}

/// What is said of the twist that has, or last had, the focus.
#[derive(Component)]
enum Explanation {
    Name,
    Help,
}

fn pick(option: &'static str, choice: &str) -> Pick {
    Pick { game: Snake::NAME, mode: MODE, option, choice: choice.to_owned() }
}

fn lay_out(mut page: Page, options: Options, mid_end: Res<MidEnd>) {
    let mut ui = page.open();
    let (form, words) = (ui.form, ui.words);
    ui.back_bar("snake-mode-twists").sends(Go(Screen::Modes));
    ui.menu_hints(&[
        (&[MenuKey::Left, MenuKey::Up, MenuKey::Down, MenuKey::Right], "hint-choose"),
        (&[MenuKey::Confirm], "hint-change"),
        (&[MenuKey::NewRun], "play"),
        (&[MenuKey::Back], "hint-back"),
    ]);
    let mut panel = ui.panel(form.pane(Pane::First), column(0.0).padded(12.0, 12.0));
    let mut list = panel.scrolling("twists", column(0.0));
    let mut tiles =
        list.add(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(6), flex_shrink: 0.0, ..row(6.0) });
    for (index, &twist) in Twist::ALL.iter().enumerate() {
        let is_on =
            options.find(Snake::NAME, MODE, twist.option()).is_some_and(|it| it.is_changed());
        show_tile(&mut tiles, index, twist, is_on);
    }

    let mut panel = ui.panel(form.pane(Pane::Second), column(8.0).padded(11.0, 12.0));
    let mut card = panel.scrolling("twist", column(6.0));
    let mut text = card.add(column(2.0).padded(10.0, 0.0).tall(form.desk_or_phone(128.0, 100.0)));
    text.text("", Type::TITLE.sized(form.desk_or_phone(32.0, 24.0))).with(Explanation::Name);
    text.paragraph("", Type::HINT.colored(MUTED)).with(Explanation::Help);
    if let Some(Ok(run)) =
        mid_end.selection().filter(|_| !form.is_phone()).map(|it| mid_end.demo(it))
    {
        let preview = Preview { slot: 0, size: Vec2::new(408.0, 236.0) };
        let mut frame = card.add((
            Node { margin: UiRect::horizontal(px(10)), ..row(0.0) }
                .centred()
                .tall(248.0)
                .rounded(12.0),
            BackgroundColor(WELL),
        ));
        let node =
            frame.add((Node::default().wide(preview.size.x).tall(preview.size.y), preview)).entity;
        frame.commands.spawn(preview.stage(node, Staged::demo(run, frame.settings), Framing::Fit));
    }
    if let Some(offer) = options.find(Snake::NAME, MODE, "twists") {
        card.picker(Focusable("mix", 0), words.get("snake-option-twists"), 272.0).choices(
            &offer.labels(Snake::NAME, words),
            offer.chosen,
            |place| pick(offer.option, &offer.choices[place].name),
        );
    }
    panel
        .add(row(0.0).padded(10.0, 0.0))
        .button(Node::default().growing().tall(62.0), GOLD, "ui-play", "play")
        .with((Focusable("play", 0), Shortcut(MenuKey::NewRun)))
        .asks(Command::Start(Seat::Person));
}

fn show_tile(tiles: &mut Ui, index: usize, twist: Twist, is_on: bool) {
    let (form, name) = (tiles.form, wording::twist_name(twist, tiles.words));
    let [width, height, size] = form.desk_or_phone([172.0, 127.0, 64.0], [62.0, 68.0, 42.0]);
    let color = if is_on { SnakeView::ACCENT } else { PAPER };
    let label = format!("{name} {}", tiles.words.get(if is_on { "on" } else { "off" }));
    let mut tile = tiles
        .slab(Node::default().wide(width).tall(height), 16.0, color, column(2.0).centred())
        .with((Focusable(TILE, index), Resting(color), AccessibleLabel(label)))
        .sends(pick(twist.option(), if is_on { "off" } else { "on" }));
    tile.picture(Art::new(picture(twist), size));
    tile.on_desk(default()).text(name, Type::BUTTON.sized(20.0));
    if is_on {
        let (corner, size) = form.desk_or_phone((6.0, 30.0), (0.0, 20.0));
        tile.check_badge(corner, size);
    }
    if index == 0 {
        tile.with(FirstFocus);
    }
}

fn explain(
    (focus, widgets, words): (Res<InputFocus>, Query<&Focusable>, Res<Words>),
    mut texts: Query<(&Explanation, &mut Text)>,
    mut last: Local<usize>,
) {
    if let Some(&Focusable(TILE, index)) = focus.get().and_then(|it| widgets.get(it).ok()) {
        *last = index;
    }
    for (explanation, mut text) in &mut texts {
        text.set_if_neq(Text(match explanation {
            Explanation::Name => wording::twist_name(Twist::ALL[*last], &words),
            Explanation::Help => wording::twist_help(Twist::ALL[*last], &words),
        }));
    }
}
