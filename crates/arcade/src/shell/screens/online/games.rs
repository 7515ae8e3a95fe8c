//! The games that can be played with others.

use bevy::prelude::*;
use pentacade_front::{Card, Command};

use super::quick::Way;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{INK, MUTED, OUTLINE, PAPER};
use crate::shell::stage::cabinet::{Arcade, Cabinet};
use crate::shell::stage::demos::DemoOf;
use crate::shell::stage::mid_end::Ask;
use crate::shell::stage::preview::Preview;
use crate::shell::step::Step;
use crate::shell::widgets::focus::{FirstFocus, Focusable, ListRow};
use crate::shell::widgets::lobby::{Lobby, is_new, shows};
use crate::shell::widgets::page::{Page, Ui};

/// Where the row of tiles is on the screen.
const TILES: Rect = Rect { min: Vec2::new(48.0, 168.0), max: Vec2::new(740.0, 378.0) };
const TILE_GAP: f32 = 12.0;
const NAME_HEIGHT: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    let demos = lay_out_demos.run_if(is_new).run_if(shows(Lobby::Online));
    app.add_systems(Update, demos.in_set(Step::Build));
}

fn tile(index: usize, count: usize) -> Rect {
    let pitch = (TILES.width() + TILE_GAP) / count as f32;
    let left = TILES.min.x + pitch * index as f32;
    Rect::new(left.round(), TILES.min.y, (left + pitch - TILE_GAP).round(), TILES.max.y)
}

pub(super) fn show(panel: &mut Ui, arcade: &Arcade, chosen: &Cabinet, way: Way) {
    let (games, cabinets) = (arcade.catalog().entries(), arcade.cabinets());
    let select = |index: usize| Command::Select(Card::first_of(&games[index]));
    let place = cabinets.iter().position(|game| game.name == chosen.name).unwrap_or_default();
    if panel.form.is_phone() {
        let names: Vec<_> = cabinets.iter().map(|game| panel.words.get(game.name)).collect();
        let picker = panel.picker(Focusable("game", 0), panel.words.get("game"), 216.0);
        let go = Ask(Command::Online(way.command(chosen.name)));
        picker.choices(&names, place, |index| Ask(select(index))).confirms(go).with(FirstFocus);
        return;
    }
    let mut heading = panel.add(row(0.0).spread());
    let [title, help, _] = way.messages();
    heading.say(title, Type::TITLE);
    heading.say(help, Type::HINT.colored(MUTED));
    for (index, game) in cabinets.iter().enumerate() {
        // From the panel's own corner.
        let Rect { min, max } = tile(index, cabinets.len());
        let corner = Vec2::new(24.0, 92.0) + OUTLINE;
        let outer = Node::default().within(Rect { min: min - corner, max: max - corner });
        let inner = Node { justify_content: JustifyContent::End, ..column(0.0).centred() };
        let mut tile = if index == place {
            panel
                .slab(outer, 16.0, game.accent, inner.padded(0.0, 4.0))
                .with((ListRow::Chosen, FirstFocus))
        } else {
            let Node { position_type, left, top, width, height, .. } = outer;
            let node = Node { position_type, left, top, width, height, ..inner.padded(0.0, 13.0) };
            panel.add((node.rounded(16.0), BackgroundColor(PAPER), ListRow::Other))
        };
        tile.say(game.name, Type::BUTTON);
        tile.with(Focusable("game", index)).asks(select(index));
    }
}

/// On a page of their own, which is not laid out again each time that a room opens.
fn lay_out_demos(mut page: Page, arcade: Arcade) {
    let mut ui = page.open().with(GlobalZIndex(1));
    let cabinets = if ui.form.is_phone() { Vec::new() } else { arcade.cabinets() };
    for (index, game) in cabinets.iter().enumerate() {
        let mut screen = tile(index, cabinets.len()).inflate(-10.0);
        screen.max.y -= NAME_HEIGHT - 8.0;
        let preview = Preview { slot: index as u8, size: screen.size() };
        ui.add((Node::default().within(screen).rounded(10.0), preview, DemoOf(game.name)));
        let frame =
            Node { border: UiRect::all(px(OUTLINE)), ..default() }.within(screen.inflate(1.0));
        ui.add((frame.rounded(12.0), BorderColor::all(INK)));
    }
}
