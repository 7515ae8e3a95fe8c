//! A run's review: the board with a move marked, and beside it what the coach says.

mod graph;
mod remark;

use pentacade_front::{Command, Front, Review, ReviewCommand, Steer};

use super::bars;
use crate::any_view::{AnyView, Shown};
use crate::input::controls::Hint;
use crate::input::{Key, MenuKey};
use crate::kit::*;
use crate::view::{LEAST_ROOM, POSITION_ROOM};

/// The least that is left beside the board.
const PANEL_WIDTH: u16 = LEAST_ROOM.width - POSITION_ROOM.width;
/// A wider one would be hard to read.
const WIDEST_PANEL: u16 = 70;
const OPENS: KeyCode = KeyCode::Char('c');

pub(super) fn hint() -> Hint {
    (vec![OPENS], "review")
}

pub(super) fn key(key: Key) -> Option<Command> {
    Some(Command::Review(match (key.in_menus(), key.code) {
        (Some(way @ (MenuKey::Left | MenuKey::Right)), _) => ReviewCommand::StepMove(way.step()),
        (Some(way @ (MenuKey::Previous | MenuKey::Next)), _) => {
            ReviewCommand::StepMoment(way.step())
        }
        (Some(MenuKey::Back), _) => ReviewCommand::Back,
        (Some(MenuKey::NewRun), _) => ReviewCommand::Keep,
        _ if !key.is_press() => return None,
        (_, KeyCode::Char('t')) => ReviewCommand::Try,
        (_, KeyCode::Char('v')) => ReviewCommand::WatchEscape,
        _ => return None,
    }))
}

/// The room for a board of this size and a panel.
pub(super) fn room(board: Size) -> Size {
    Size::new(board.width + PANEL_WIDTH, board.height)
}

/// The areas of a board that grows with the screen, and of the panel beside it.
pub(super) fn panes(board: Size, body: Rect) -> [Rect; 2] {
    let grown = (body.height / board.height.max(1)).max(1) * board.width;
    let width = grown.min(body.width - PANEL_WIDTH);
    let page = centred(body, width + WIDEST_PANEL, body.height);
    [Rect { width, ..page }, Rect { x: page.x + width, width: page.width - width, ..page }]
}

/// `name` is that of the run.
pub(super) fn draw(view: &mut dyn AnyView, name: &str, front: &Front, pen: &mut Pen, area: Rect) {
    let (Some(review), Some(run)) = (front.review(), front.main_sight()) else { return };
    let (words, accent) = (pen.words, view.accent());
    let shown = Shown { front, wants_hint: false };
    let remark = review.remark(run.game_name(), words);
    let back = bars::hint_line(&bars::back_hint(), words);
    if let Some(escape) = review.escape() {
        let name = format!("{} · {}", remark.headline, remark.lines.join(" "));
        let body = bars::title(pen, area, accent, &name, &back.to_string());
        view.draw(escape.sight(), shown, pen, body);
        return bars::keys(pen, area, &[hints(review)]);
    }

    let accuracy = review.findings().accuracy();
    let accuracy = accuracy.map(|it| format!("{} {it}%    ", words.get("review-accuracy")));
    let name = format!("{name} · {}", words.get("review"));
    let body =
        bars::title(pen, area, accent, &name, &format!("{}{back}", accuracy.unwrap_or_default()));
    let [board, panel] = panes(view.position_size(run), body);
    // The replay may still be on its way to the move.
    let judged = review.judgement().map(|(_, judged)| judged);
    let marks = judged.filter(|judged| judged.shown == run.tick()).map(Mark::all_of);
    view.draw_position(run, shown, &marks.unwrap_or_default(), pen, board);

    let graph_rows = (panel.height * 2 / 5).min(16);
    let text = Rect::new(panel.x + 1, panel.y + 1, panel.width - 1, panel.height - graph_rows - 1);
    remark::draw(&remark, judged, pen, text);
    let graph = Rect::new(panel.x + 1, text.bottom() + 1, panel.width - 2, graph_rows - 2);
    graph::draw(review, run.tick_rate(), accent, pen, graph);
    bars::keys(pen, area, &[hints(review)]);
}

fn hints(review: &Review) -> Vec<Hint> {
    use KeyCode::{Char, Left, Right};
    let findings = review.findings();
    let step = if findings.moves().is_empty() { "watch-step" } else { "review-move" };
    let escape =
        if review.escape().is_some() { "review-stop-escape" } else { "review-watch-escape" };
    let hints = [
        ((vec![Char('q'), Char('e')], "terminal-review-moment"), !review.moments().is_empty()),
        ((vec![Left, Right], step), true),
        ((vec![Char('t')], "review-try"), review.can_try()),
        ((vec![Char('v')], escape), findings.no_return().is_some()),
        ((vec![Char('n')], "review-keep"), review.can_try()),
    ];
    hints.into_iter().filter_map(|(hint, is_there)| is_there.then_some(hint)).collect()
}
