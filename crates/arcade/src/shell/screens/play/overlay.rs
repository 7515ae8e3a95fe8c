//! What stands over a run: its title, the best to beat, and its keys.

use bevy::prelude::*;
use pentacade_catalog::Run;
use pentacade_core::MatchKind;
use pentacade_front::{Command, Play};

use super::lessons::Teaching;
use crate::shell::input::scheme::Purpose;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::Shape;
use crate::shell::look::layout::{Layout, row};
use crate::shell::look::theme::{CREAM, GOLD, INK};
use crate::shell::stage::cabinet::{Arcade, Cabinet};
use crate::shell::stage::framing::Framing;
use crate::shell::stage::steering::at_controls;
use crate::shell::step::Step;
use crate::shell::widgets::hints::{Hint, HintPlace, Whose};
use crate::shell::widgets::page::{Page, is_stale};
use crate::shell::widgets::screen::{Screen, shows_play};

/// About the size of a lesson's card, which the hints under it give way to.
const LESSON_SIZE: Vec2 = Vec2::new(240.0, 54.0);

/// At the top right, or at the bottom if the game's own figures are there.
pub(super) fn in_free_corner(node: Node, cabinet: &Cabinet, run: &dyn Run) -> Node {
    let (top, height) = if cabinet.view.fills_top_row(run) { (668.0, 46.0) } else { (20.0, 54.0) };
    node.at_right(24.0, top).tall(height)
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_out.run_if(is_stale).run_if(shows_play).in_set(Step::Build));
}

fn lay_out(mut page: Page, arcade: Arcade, (screen, teaching): (Res<State<Screen>>, Teaching)) {
    let Some((run, cabinet)) = arcade.on_stage() else { return };
    let mut ui = page.open();
    let challenge = arcade.play().and_then(Play::challenge);
    let goal =
        challenge.map(|(it, _)| if it.forbids_slips { "try-goal-clean" } else { "try-goal" });
    // On an upright phone the figures are in the title's place.
    let has_title = ui.form.shape != Shape::Portrait;
    if has_title {
        let under_title = ui.form.desk_or_phone(row(0.0).at(90.0, 67.0), row(0.0).at(65.0, 48.0));
        let mut mode = ui.words.mode(run.game_name(), run.mode_name());
        if arcade.play().is_some_and(Play::is_ranked) {
            mode = format!("{mode} · {}", ui.words.get("ranked"));
        }
        for bot in run.bots().iter().filter(|bot| !bot.name.is_empty()) {
            mode = format!("{mode} · {}", bot.name);
        }
        ui.add(under_title).text(mode, Type::LABEL.sized(14.0).colored(INK));
    }
    let icon = if arcade.can_pause() { "ui-pause" } else { "ui-menu" };
    let button = ui.title_bar(icon, if has_title { run.game_name() } else { "" });
    if matches!(screen.get(), Screen::Countdown | Screen::Playing) {
        button.asks(Command::Pause).labelled("control-pause");
    }
    if ui.form.is_phone() {
        return;
    }

    let (outer, inner) =
        (in_free_corner(Node::default(), cabinet, run), row(8.0).padded(14.0, 0.0));
    let verdict = arcade.verdict();
    if let Some(goal) = goal {
        let mut pill = ui.slab(outer, 24.0, GOLD, inner);
        pill.picture(Art::new("ui-target", 26.0));
        pill.say(goal, Type::BUTTON.sized(20.0));
    } else if arcade.is_awaiting_a_match() && verdict.is_some() {
        ui.slab(outer, 24.0, CREAM, inner).say("room-practice-help", Type::LABEL);
    } else if verdict.as_ref().is_some_and(|verdict| verdict.is_assisted()) {
        ui.slab(outer, 24.0, CREAM, inner).say("library-assisted", Type::LABEL);
    } else if let Some(best) = verdict.and_then(|verdict| verdict.to_beat(ui.words)) {
        let mut pill = ui.slab(outer, 24.0, CREAM, inner);
        pill.picture(Art::new("ui-crown", 26.0));
        pill.say(best.label, Type::LABEL);
        pill.text(best.value, Type::BUTTON);
    }

    // Any other match has its players where the hints would be.
    if arcade.bout().is_some_and(|bout| bout.table().kind() != MatchKind::Race || !bout.is_played())
    {
        return;
    }
    let (mut groups, people) = (cabinet.view.hints(run), at_controls(arcade.people()));
    if let Some(last) = groups.last_mut() {
        last.hints.push(Hint { purposes: vec![Purpose::Pause], label: "control-pause" });
    }
    if teaching.is_shown(&arcade) {
        let lesson = Rect::from_center_size(cabinet.lesson_place, LESSON_SIZE);
        groups.retain(|group| match group.place {
            HintPlace::Bottom { .. } => false,
            HintPlace::Column { x, y, pitch } => {
                let end = y + pitch * group.hints.len() as f32;
                lesson.intersect(Rect::new(x, y, x + 1.0, end)).is_empty()
            }
        });
    }
    let whose = Whose {
        people: &people,
        idle: cabinet.view.idle_controls(run),
        ..Whose::alone(&cabinet.scheme)
    };
    let place = if arcade.is_racing() { Framing::ASIDE } else { Vec3::Z };
    let like_the_stage = UiTransform {
        translation: Val2::px(place.x, 0.0),
        scale: Vec2::splat(place.z),
        ..default()
    };
    let mut hints = ui.add((Node::default().covering(), like_the_stage));
    for group in &groups {
        hints.hint_group(group, Whose { player: group.player, ..whose });
    }
}
