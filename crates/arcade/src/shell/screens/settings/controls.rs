//! The controls tab: a table of each control's keys and button.

use bevy::prelude::*;
use pentacade_core::Player;
use pentacade_front::Setting;

use super::rebinding::{ESCAPE, Rebind, Rebinding};
use super::reset::{Reset, Undo};
use super::{Open, Tab, Turn, game_list, main_panel, on_tab};
use crate::shell::input::binding::{Slot, Trigger};
use crate::shell::input::menu_key::MenuKey;
use crate::shell::input::scheme::{Bound, Scheme};
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, GOLD, INK, MUTED, PAPER};
use crate::shell::look::words::Words;
use crate::shell::stage::cabinet::Arcade;
use crate::shell::step::Step;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::hints::trigger_icon;
use crate::shell::widgets::page::{Page, Ui, is_stale};
use crate::shell::widgets::panels::Resting;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        lay_out.run_if(is_stale).run_if(on_tab(Tab::Controls)).in_set(Step::Build),
    );
}

impl Open {
    pub(super) fn scheme<'a>(self, arcade: &'a Arcade) -> &'a Scheme {
        arcade.cabinets().get(self.game).map_or(Scheme::menus(), |cabinet| &cabinet.scheme)
    }
}

fn control_name(scheme: &Scheme, control: &Bound, words: &Words) -> String {
    words.get(&scheme.message_of(control))
}

fn lay_out(
    mut page: Page,
    open: Res<Open>,
    arcade: Arcade,
    undo: Res<Undo>,
    waiting: Option<Single<&Rebinding>>,
) {
    let (mut ui, scheme) = (page.open(), open.scheme(&arcade));
    let cabinets = arcade.cabinets();
    let (words, controls) = (ui.words, scheme.controls(ui.settings, open.player));
    let waiting = waiting.map(|waiting| waiting.0);
    match waiting {
        Some(Rebind { row, slot }) => {
            let message = match slot {
                Slot::Gamepad => "rebind-button-help",
                _ if scheme.has_lost(ui.settings, (open.player, row), ESCAPE) => {
                    "rebind-escape-help"
                }
                _ => "rebind-key-help",
            };
            let name = control_name(scheme, &controls[row], words);
            ui.hint_band()
                .text(words.with(message, [("control", name.into())]), Type::HINT.colored(CREAM));
        }
        None => ui.band_hints(&[
            (&[MenuKey::Up, MenuKey::Down, MenuKey::Left, MenuKey::Right], "hint-choose"),
            (&[MenuKey::Confirm], "hint-change"),
            (&[MenuKey::Back], "hint-back"),
        ]),
    }

    let games: Vec<usize> = (0..=cabinets.len()).collect();
    let present = ui.settings.controls(scheme.owner).cloned().unwrap_or_default();
    let reset = Reset::of(present, |players| Setting::Controls(scheme.owner, players), &undo);
    game_list(&mut ui, *open, &cabinets, &games, reset);

    let form = ui.form;
    let (width, gap, style) = form.desk_or_phone(
        (216.0, 12.0, Type::BUTTON),
        (form.size.x * 0.19, 4.0, Type::BUTTON.sized(16.0)),
    );
    let mut panel = main_panel(&mut ui, column(0.0).padded(form.desk_or_phone(20.0, 6.0), 6.0));
    let players: Vec<_> = scheme.players().collect();
    if players.len() > 1 {
        let label =
            |player: &Player| words.with("player-number", [("number", (player.0 + 1).into())]);
        let labels: Vec<_> = players.iter().map(label).collect();
        panel.picker(Focusable("player", 0), words.get("controls-of"), 3.0 * width + 24.0).choices(
            &labels,
            open.player.index(),
            |place| Turn(Open { player: players[place], ..*open }),
        );
    }
    let mut heading = panel.add(row(gap).tall(38.0).padded(4.0, 0.0));
    heading.add(row(0.0).growing().padded(6.0, 0.0)).say("action", Type::LABEL);
    for (icon, message) in
        [("ui-keyboard", "keyboard"), ("ui-keyboard", "second-key"), ("ui-gamepad", "gamepad")]
    {
        let mut title = heading.add(row(8.0).wide(width).centred());
        title.picture(Art::new(icon, 26.0).recolored(INK, MUTED));
        title.on_desk(default()).say(message, Type::LABEL);
    }

    let mut table = panel.scrolling(scheme.owner, column(0.0));
    for (index, control) in controls.iter().enumerate() {
        let mut line = table.add(row(gap).tall(58.0).padded(4.0, 0.0));
        line.add(row(0.0).growing().padded(6.0, 0.0))
            .label(&control_name(scheme, control, words), style);
        for (column, slot) in Slot::ALL.into_iter().enumerate() {
            let (size, rebind) =
                (row(12.0).centred().wide(width).tall(48.0), Rebind { row: index, slot });
            let name = Focusable("binding", index * Slot::ALL.len() + column);
            if waiting == Some(rebind) {
                let message = if slot == Slot::Gamepad { "rebind-button" } else { "rebind-key" };
                line.slab(size.tall(54.0), 16.0, GOLD, row(0.0).centred()).with(name).paragraph(
                    words.get(message),
                    Type::BUTTON.sized(form.desk_or_phone(22.0, 14.0)),
                );
            } else {
                let cell = line.add((size.rounded(12.0), name, Resting(PAPER))).sends(rebind);
                let trigger = control.binding.get(slot);
                let bound =
                    trigger.map_or_else(|| words.get("rebind-add"), |trigger| trigger.label(words));
                let label = format!("{}, {bound}", control_name(scheme, control, words));
                fill(cell.with(AccessibleLabel(label)), trigger);
            }
        }
    }
}

fn fill(mut cell: Ui, trigger: Option<Trigger>) {
    match trigger {
        Some(key @ Trigger::Key(_)) => cell.key_cap(key),
        Some(button) => {
            trigger_icon(button).into_iter().for_each(|icon| cell.turned_icon(icon, 34.0));
            if !cell.form.is_phone() || trigger_icon(button).is_none() {
                cell.paragraph(button.label(cell.words), Type::HINT);
            }
        }
        None => drop(cell.say("rebind-add", Type::HINT.colored(MUTED))),
    }
}
