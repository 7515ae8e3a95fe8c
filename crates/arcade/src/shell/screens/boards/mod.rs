//! A server's leaderboards: choosing one, and the way into a ranked run.

mod rows;

use bevy::prelude::*;
use pentacade_front::{Board, Command, Online, OnlineCommand};
use pentacade_net::protocol::{BoardName, Period, Who};

use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::{GAP, Shape};
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, INK};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::mid_end::Ask;
use crate::shell::step::Step;
use crate::shell::widgets::focus::{FirstFocus, Focusable};
use crate::shell::widgets::lobby::{Lobby, shows};
use crate::shell::widgets::page::{Page, Ui, is_stale};
use crate::shell::widgets::pressing::Shortcut;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        lay_out.run_if(is_stale).run_if(shows(Lobby::Boards)).in_set(Step::Build),
    );
}

/// One of the things that a board is chosen by.
struct Filter {
    label: &'static str,
    /// Each with its words.
    choices: Vec<(String, BoardName)>,
    chosen: usize,
}

impl Filter {
    /// By game, mode, period and players.
    fn all(ui: &Ui, online: Online, board: Board) -> [Self; 4] {
        let (words, name, programme) = (ui.words, board.name, online.programme());
        let filter = |label, choices: Vec<(String, BoardName)>| {
            let chosen = choices.iter().position(|choice| choice.1 == *name).unwrap_or_default();
            Self { label, choices, chosen }
        };
        let game = |game| (words.get(game), board.of_game(game));
        let mode = |mode| (words.ranked_mode(mode), board.of_mode(mode));
        let period = |period| (words.period(period), BoardName { period, ..name.clone() });
        let who = |who| (words.who(who), BoardName { who, ..name.clone() });
        [
            filter("game", programme.games().map(game).collect()),
            filter("mode", programme.modes(&name.game).iter().map(mode).collect()),
            filter("boards-period", Period::ALL.map(period).into()),
            filter("room-players", Who::ALL.map(who).into()),
        ]
    }

    fn pick(&self, index: usize) -> Ask {
        let name = self.choices[index % self.choices.len()].1.clone();
        Ask(Command::Online(OnlineCommand::ShowBoard(name)))
    }

    fn show<'a>(&self, ui: &'a mut Ui, width: f32) -> Ui<'a> {
        let labels: Vec<_> = self.choices.iter().map(|choice| choice.0.clone()).collect();
        let picker = ui.bare_picker(Focusable(self.label, 0), ui.words.get(self.label), width);
        let picker = picker.choices(&labels, self.chosen, |index| self.pick(index));
        picker.confirms(Ask(Command::Online(OnlineCommand::PlayRanked)))
    }

    /// Makes a key choose the one that is so many further on.
    fn bind(&self, ui: &mut Ui, key: MenuKey, steps: usize) {
        let unseen = Node { display: Display::None, ..default() };
        ui.add((unseen, Shortcut(key))).sends(self.pick(self.chosen + steps));
    }
}

fn lay_out(mut page: Page, arcade: Arcade) {
    let mut ui = page.open();
    let Some(online) = arcade.online() else { return };
    let Some((board, (_, cabinet))) = online.board().zip(arcade.selected()) else { return };
    ui.back_bar("boards").asks(Command::Online(OnlineCommand::Back));
    let [game, mode, period, who] = Filter::all(&ui, online, board);
    game.bind(&mut ui, MenuKey::Previous, game.choices.len() - 1);
    game.bind(&mut ui, MenuKey::Next, 1);
    period.bind(&mut ui, MenuKey::NewRun, 1);
    who.bind(&mut ui, MenuKey::Settings, 1);
    ui.band_hints(&[
        (&[MenuKey::Left, MenuKey::Right], "mode"),
        (&[MenuKey::Up, MenuKey::Down], "hint-choose"),
        (&[MenuKey::NewRun], "boards-period"),
        (&[MenuKey::Settings], "room-players"),
        (&[MenuKey::Confirm], "ranked-play"),
        (&[MenuKey::Back], "hint-back"),
    ]);

    if ui.form.is_phone() {
        let (body, is_upright) = (ui.form.body(), ui.form.shape == Shape::Portrait);
        let [first, second] = if is_upright { [body; 2] } else { ui.form.halves(0.0) };
        let inside = || column(2.0).padded(4.0, 4.0);
        let mut panel = ui.panel(Node::default().within(first), inside().spread());
        let width = first.width() - 24.0;
        game.show(&mut panel, width);
        mode.show(&mut panel, width).with(FirstFocus);
        let mut both = panel.add(row(0.0).spread());
        period.show(&mut both, width - 56.0 - GAP);
        let (next, icon) = (who.chosen + 1, ["ui-people", "ui-bot"][who.chosen]);
        both.button(Node::default().wide(56.0).tall(56.0), Color::WHITE, icon, "")
            .with((Focusable("who", 0), AccessibleLabel(who.choices[who.chosen].0.clone())))
            .sends(who.pick(next));
        if is_upright {
            rows::show(&mut panel, board);
        }
        rows::play_button(&mut panel, Node { flex_shrink: 0.0, ..default() }.tall(60.0));
        if !is_upright {
            rows::show(&mut ui.panel(Node::default().within(second), inside()), board);
        }
        return;
    }
    show_tabs(&mut ui.bar(), &arcade, &game);
    let place = Node::default().within(Rect::new(24.0, 92.0, 1256.0, 644.0));
    let mut panel = ui.panel(place, column(0.0).padded(9.0, 9.0));
    let mut filters = panel.add(row(0.0).spread().padded(7.0, 0.0));
    let modes_width = (108.0 * mode.choices.len() as f32).min(660.0);
    mode.show(&mut filters, modes_width).with(FirstFocus);
    let mut right = filters.add(row(2.0));
    who.show(&mut right, 190.0);
    period.show(&mut right, 310.0);
    rows::show_on_desk(&mut panel, online, board, cabinet.accent);
}

fn show_tabs(bar: &mut Ui, arcade: &Arcade, games: &Filter) {
    bar.menu_caps(&[MenuKey::Previous]);
    for (index, (label, name)) in games.choices.iter().enumerate() {
        let (fill, ink) = if index == games.chosen { (INK, CREAM) } else { (CREAM, INK) };
        let size = Node { min_width: px(136), ..default() }.tall(54.0);
        let mut tab = bar
            .slab(size, 16.0, fill, row(8.0).centred().padded(10.0, 0.0))
            .sends(games.pick(index));
        let accent = arcade.cabinet(&name.game).map_or(CREAM, |game| game.accent);
        tab.picture(Art::new("ui-pentagon", 26.0).recolored(Color::WHITE, accent));
        tab.text(label, Type::BUTTON.sized(22.0).colored(ink));
    }
    bar.menu_caps(&[MenuKey::Next]);
}
