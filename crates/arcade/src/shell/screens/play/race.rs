//! A race: a replay's small live board beside the run, and how far ahead the player is.

use bevy::prelude::*;
use pentacade_front::Lead;

use crate::shell::look::draw::font::Type;
use crate::shell::look::form::GAP;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, DANGER, INK, WELL, rgb};
use crate::shell::look::words::Words;
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::framing::Framing;
use crate::shell::stage::preview::Preview;
use crate::shell::stage::stages::RivalStage;
use crate::shell::step::Step;
use crate::shell::widgets::page::{Page, is_stale};
use crate::shell::widgets::screen::shows_play;

const BOARD: Preview = Preview { slot: 2, size: Vec2::new(200.0, 300.0) };
/// The right edge of the panel on a phone.
pub(super) const PHONE_PANEL_END: f32 = 72.0;
const AHEAD: Color = rgb(0x23783A);

pub(super) fn plugin(app: &mut App) {
    let shown = (frame, lay_out.run_if(is_stale).run_if(shows_play), show_lead).chain();
    app.add_systems(Update, shown.in_set(Step::Build));
}

#[derive(Component)]
enum LeadText {
    Label,
    Figure,
}

fn frame(mut commands: Commands, stage: Single<Entity, Added<RivalStage>>) {
    commands.entity(*stage).insert((Framing::Fit(BOARD.bounds()), Visibility::Inherited));
}

fn lay_out(mut page: Page, rivals: Query<(), With<RivalStage>>) {
    let mut ui = page.open();
    if rivals.is_empty() {
        return;
    }
    if ui.form.is_phone() {
        let mut panel = ui.slab(
            Node::default().at(GAP, 70.0).wide(PHONE_PANEL_END - GAP),
            12.0,
            CREAM,
            column(0.0).centred().padded(3.0, 3.0),
        );
        panel.add((Node::default().wide(BOARD.size.x / 4.0).tall(BOARD.size.y / 4.0), BOARD));
        panel.text("", Type::STAT.sized(14.0)).with(LeadText::Figure);
        return;
    }
    let mut panel =
        ui.panel(Node::default().at_right(16.0, 144.0), column(6.0).centred().padded(10.0, 12.0));
    panel.say("race-rival", Type::LABEL);
    panel
        .add((row(0.0).padded(5.0, 5.0).rounded(12.0), BackgroundColor(WELL)))
        .add((Node::default().wide(BOARD.size.x).tall(BOARD.size.y), BOARD));
    panel.text("", Type::LABEL).with(LeadText::Label);
    panel.text("", Type::STAT.sized(40.0)).with(LeadText::Figure);
}

fn show_lead(
    (arcade, words): (Arcade, Res<Words>),
    mut parts: Query<(&LeadText, &mut Text, &mut TextColor)>,
) {
    use std::cmp::Ordering::{Equal, Greater, Less};
    let Some((play, rival)) = arcade.play().and_then(|play| Some((play, play.rival()?))) else {
        return;
    };
    let Some(cabinet) = arcade.cabinet(rival.game_name()) else { return };
    let [own, rival] = [play.run(), rival].map(|run| cabinet.view.progress(&**run));
    let lead = Lead::between(own, rival);
    let (stat, color) = (
        lead.stat(),
        match lead.order() {
            Greater => AHEAD,
            Less => DANGER,
            Equal => INK,
        },
    );
    for (part, mut text, mut shown_color) in &mut parts {
        shown_color.set_if_neq(TextColor(color));
        text.set_if_neq(Text(match part {
            LeadText::Label => Type::LABEL.cased(words.get(stat.label)),
            LeadText::Figure => stat.value.clone(),
        }));
    }
}
