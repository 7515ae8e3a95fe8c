//! The settings screen: its tabs, and the list of games beside some of them.

mod controls;
mod general;
mod handling;
mod rebinding;
mod reset;

use bevy::prelude::*;
use pentacade_core::Player;

use self::reset::Reset;
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::{GAP, Shape};
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, INK, SAND};
use crate::shell::stage::cabinet::{Arcade, Cabinet};
use crate::shell::step::Step;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::page::{Page, Refresh, Ui, close_pages, is_stale};
use crate::shell::widgets::pressing::Shortcut;
use crate::shell::widgets::screen::{Go, Screen};

/// The height of the strip that a phone has in place of the list of games.
const CHOOSER_HEIGHT: f32 = 80.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Turn>().init_resource::<Open>();
    app.add_systems(OnEnter(Screen::Settings), remember_the_way_back);
    let systems = (turn.in_set(Step::Respond), lay_out.run_if(is_stale).in_set(Step::Build));
    app.add_systems(Update, systems.run_if(in_state(Screen::Settings)));
    app.add_plugins((
        controls::plugin,
        general::plugin,
        handling::plugin,
        rebinding::plugin,
        reset::plugin,
    ));
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Controls,
    Handling,
    Sound,
    Display,
    Language,
}

const TABS: [(Tab, &str, &str); 5] = [
    (Tab::Controls, "ui-gamepad", "tab-controls"),
    (Tab::Handling, "ui-settings", "tab-handling"),
    (Tab::Sound, "ui-sound", "tab-sound"),
    (Tab::Display, "ui-display", "tab-display"),
    (Tab::Language, "ui-language", "tab-language"),
];

/// The page that is open.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
struct Open {
    tab: Tab,
    /// A cabinet's place. One past the last stands for the menus.
    game: usize,
    player: Player,
    way_back: Screen,
}

/// Opens another page.
#[derive(Message, Clone)]
struct Turn(Open);

fn on_tab(tab: Tab) -> impl FnMut(Res<State<Screen>>, Res<Open>) -> bool + Clone {
    move |screen, open| *screen.get() == Screen::Settings && open.tab == tab
}

fn remember_the_way_back(
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    arcade: Arcade,
    mut open: ResMut<Open>,
) {
    let way_back =
        transitions.read().last().and_then(|transition| transition.exited).unwrap_or_default();
    let is_selected =
        |game: &&Cabinet| arcade.selection().is_some_and(|card| card.game == game.name);
    let game = arcade.cabinets().iter().position(is_selected).unwrap_or_default();
    *open = Open { game, way_back, ..default() };
}

fn turn(
    mut turns: MessageReader<Turn>,
    mut open: ResMut<Open>,
    mut commands: Commands,
    arcade: Arcade,
) {
    let cabinets = arcade.cabinets();
    for &Turn(mut page) in turns.read() {
        let is_tunable = |cabinet: &&Cabinet| !cabinet.tuning.is_empty();
        if page.tab == Tab::Handling && !cabinets.get(page.game).is_some_and(is_tunable) {
            page.game = cabinets.iter().position(is_tunable).unwrap_or_default();
        }
        if page.tab != open.tab {
            commands.run_system_cached(close_pages);
        }
        if open.set_if_neq(page) {
            commands.write_message(Refresh);
        }
    }
}

fn lay_out(mut page: Page, open: Res<Open>, arcade: Arcade) {
    let mut ui = page.open();
    // An upright phone has room for the tabs or the title, not both.
    ui.back_bar(if ui.form.shape == Shape::Portrait { "" } else { "settings" })
        .sends(Go(open.way_back));
    let has_handling = arcade.cabinets().iter().any(|cabinet| !cabinet.tuning.is_empty());
    let tabs: Vec<_> = TABS.iter().filter(|tab| tab.0 != Tab::Handling || has_handling).collect();
    let place = tabs.iter().position(|tab| tab.0 == open.tab).unwrap_or_default();
    let (width, height) = ui.form.desk_or_phone((166.0, 54.0), (48.0, 56.0));
    let mut line = ui.bar();
    line.menu_caps(&[MenuKey::Previous]);
    for (index, &&(tab, icon, message)) in tabs.iter().enumerate() {
        let size = Node::default().wide(width).tall(height);
        if index == place {
            let size = Node { margin: UiRect::top(px(4)), ..row(8.0) }
                .centred()
                .wide(width)
                .tall(height - 4.0);
            let mut chosen = line.add((size.rounded(16.0), BackgroundColor(INK)));
            chosen.picture(Art::new(icon, 26.0).recolored(INK, CREAM));
            if !chosen.form.is_phone() {
                chosen.say(message, Type::BUTTON.colored(CREAM));
            }
            continue;
        }
        let button =
            line.compact_button(size, CREAM, icon, message).sends(Turn(Open { tab, ..*open }));
        if index == (place + 1) % tabs.len() {
            button.with(Shortcut(MenuKey::Next));
        } else if place == (index + 1) % tabs.len() {
            button.with(Shortcut(MenuKey::Previous));
        }
    }
    line.menu_caps(&[MenuKey::Next]);
}

/// Adds the panel that chooses one of `games`, with the button that resets its settings.
fn game_list(ui: &mut Ui, open: Open, cabinets: &[&Cabinet], games: &[usize], reset: Reset) {
    let about =
        |game: usize| cabinets.get(game).map_or(("menus", SAND), |game| (game.name, game.accent));
    let turn = |game| Turn(Open { game, player: Player::ONE, ..open });
    if ui.form.is_phone() {
        let body = ui.form.body();
        let outer =
            Node::default().at(body.min.x, body.min.y).wide(body.width()).tall(CHOOSER_HEIGHT);
        let mut bar = ui.panel(outer, row(0.0).spread().padded(6.0, 0.0));
        let names: Vec<_> = games.iter().map(|&game| bar.words.get(about(game).0)).collect();
        let chosen = games.iter().position(|&game| game == open.game).unwrap_or_default();
        bar.bare_picker(Focusable("game", 0), bar.words.get("game"), 216.0).choices(
            &names,
            chosen,
            |place| turn(games[place]),
        );
        reset.add_button(&mut bar, Node::default().wide(112.0).tall(56.0));
        return;
    }
    let outer = Node::default().at(24.0, 92.0).wide(232.0).tall(550.0);
    let mut list = ui.panel(outer, column(2.0).padded(9.0, 8.0));
    list.add(row(0.0).tall(34.0).padded(12.0, 0.0)).say("game", Type::LABEL);
    for &game in games {
        let (name, color) = about(game);
        let (height, is_chosen) = ((420.0 / games.len() as f32).min(60.0), game == open.game);
        let mut line = list
            .list_row(Focusable("game", game), height, is_chosen.then_some(color))
            .sends(turn(game));
        let tint = if is_chosen { CREAM } else { color };
        line.tinted(Art::new("ui-pentagon", 36.0), tint, Node::default().wide(36.0).tall(36.0));
        line.say(name, Type::BUTTON);
    }
    list.add(Node::default().growing());
    reset.add_button(&mut list, Node::default().tall(56.0));
}

/// Adds the large panel beside the list of games, and returns it.
fn main_panel<'a>(ui: &'a mut Ui, inner: Node) -> Ui<'a> {
    let mut below = ui.form.body();
    below.min.y += CHOOSER_HEIGHT + GAP;
    let bounds = ui.form.desk_or_phone(Rect::new(280.0, 92.0, 1256.0, 642.0), below);
    ui.panel(Node::default().within(bounds), inner)
}

fn usual_hints(ui: &mut Ui) {
    ui.band_hints(&[
        (&[MenuKey::Up, MenuKey::Down], "hint-choose"),
        (&[MenuKey::Left, MenuKey::Right], "hint-change"),
        (&[MenuKey::Back], "hint-back"),
    ]);
}
