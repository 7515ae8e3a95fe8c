//! A match as it looks: the board in front, and beside it the ranking and the rivals' boards.

use pentacade_core::figures::minutes;
use pentacade_core::{EntrantId, MatchKind};
use pentacade_front::{Bout, Contender, Front, Phase};

use super::{MatchScreen, ranking, results};
use crate::any_view::Shown;
use crate::draw::colour::DANGER;
use crate::input::controls::Hint;
use crate::kit::*;
use crate::screens::{bars, dialogs, online};

/// The share of the width that the boards in front have, if they need no more.
const FRONT_PERCENT: u32 = 53;
/// A narrower ranking would have no room for names.
const LEAST_SIDE: u16 = 22;
/// What a ranking with no boards under it takes.
const RANKING_WIDTH: u16 = 36;

impl MatchScreen {
    pub(crate) fn room(&self, front: &Front) -> Option<Size> {
        let bout = front.bout()?;
        let room = self.views[0].room(bout.sight(bout.focus()));
        Some(if bout.own().len() > 1 {
            Size { width: self.front_width(bout), ..room }
        } else {
            room
        })
    }

    pub(crate) fn draw(&mut self, front: &Front, pen: &mut Pen, area: Rect) {
        let Some(bout) = front.bout() else { return };
        let (words, accent, standings) = (pen.words, self.views[0].accent(), bout.standings());
        let body =
            bars::title(pen, area, accent, &name(bout, words), &figures(bout, &standings, words));
        let (boards, side) = self.split(bout, body);
        let in_front = in_front(bout);
        let shown = Shown { front, wants_hint: self.steering.wants_hint };
        let width = boards.width / in_front.len() as u16;
        // The first person's keys are on the right of the keyboard.
        for (place, &id) in (0..).zip(in_front.iter().rev()) {
            let board = Rect { x: boards.x + place * width, width, ..boards };
            self.view_of(id, bout).draw(bout.sight(id), shown, pen, board);
        }
        if !side.is_empty() {
            let rows = self.draw_thumbnails(bout, &in_front, shown, pen, side);
            let list = Rect { height: rows, ..side };
            ranking::draw(front, &standings, |id| self.seat_name(id, bout), accent, pen, list);
        }

        let mut hints = self.steering.scheme.hints();
        let game = bout.table().game().name();
        match self.phase {
            Phase::Paused => {
                let title = if bout.is_online() { "match-goes-on" } else { "paused" };
                let mode = bout.sight(bout.focus()).run.mode_name();
                dialogs::pause(pen, body, accent, [title, game, mode], &hints, &self.buttons);
            }
            Phase::Results => {
                let summary = || self.views[0].summary(bout.sight(bout.focus()), words);
                let joint = bout.table().is_cooperative().then(summary);
                results::draw(front, &standings, joint, &self.buttons, accent, pen, body);
            }
            _ => self.draw_countdown(bout, pen, boards),
        }
        if !bout.is_played() || !self.buttons.offered.is_empty() {
            hints = vec![self.hints_at_rest(bout)];
        }
        hints.reverse();
        bars::keys(pen, area, &hints);
        draw_absences(bout, &standings, pen, row(area, area.height - 1));
    }

    fn front_width(&self, bout: Bout) -> u16 {
        self.views[0].narrowest(bout.sight(bout.focus())) * in_front(bout).len() as u16
    }

    /// The area of the boards in front, and what is beside it, which may be nothing.
    fn split(&self, bout: Bout, body: Rect) -> (Rect, Rect) {
        let wanted = match bout.others().count() < in_front(bout).len() {
            true => body.width - RANKING_WIDTH,
            false => (u32::from(body.width) * FRONT_PERCENT / 100) as u16,
        };
        let width = wanted.max(self.front_width(bout));
        if width + LEAST_SIDE > body.width || bout.table().entrants().len() == 1 {
            return (body, Rect::default());
        }
        (Rect { width, ..body }, Rect { x: body.x + width, width: body.width - width, ..body })
    }

    fn seat_name(&self, id: EntrantId, bout: Bout) -> Option<&'static str> {
        let kind = bout.table().kind();
        self.views[0].seat_name(kind.seat_of(id).1).filter(|_| kind == MatchKind::Shared)
    }

    fn draw_countdown(&self, bout: Bout, pen: &mut Pen, area: Rect) {
        let Some(beat) = bout.beat() else { return };
        dialogs::countdown(pen, area, beat);
        if let Some(seat) = bout.own().first().and_then(|&id| self.seat_name(id, bout)) {
            let text = pen.words.with("terminal-you-are", [("seat", pen.words.get(seat).into())]);
            pen.call_out(row(area, area.height * 2 / 3), &text);
        }
    }

    fn hints_at_rest(&self, bout: Bout) -> Vec<Hint> {
        let mut hints = match self.phase {
            Phase::Paused | Phase::Results => dialogs::hints(None, &self.buttons.offered),
            _ if bout.others().next().is_some() => vec![(vec![KeyCode::Tab], "match-seat")],
            _ => Vec::new(),
        };
        hints.extend(bout.is_online().then(online::emote_hint));
        hints
    }
}

fn in_front(bout: Bout) -> Vec<EntrantId> {
    if bout.own().len() > 1 { bout.own().to_vec() } else { vec![bout.focus()] }
}

fn name(bout: Bout, words: &Words) -> String {
    let (sight, focus) = (bout.sight(bout.focus()), bout.focus());
    if bout.own().contains(&focus) || bout.table().kind() == MatchKind::Shared {
        let game = sight.game_name();
        return words.game_and_mode(game, &words.mode(game, sight.mode_name()));
    }
    let name = words.name(&bout.table().entrants()[focus.index()].name);
    words.with("match-watching", [("name", name.into())])
}

/// What matters most is in the title, since a game may leave no room for the ranking.
fn figures(bout: Bout, standings: &[Contender], words: &Words) -> String {
    let mut figures = Vec::new();
    let focus = standings.iter().find(|contender| contender.id == bout.focus());
    match (bout.table().kind(), focus) {
        (MatchKind::Battle, Some(focus)) if bout.has_targets() && focus.is_in => {
            figures.push(words.with("match-remaining", [("count", bout.remaining().into())]));
            let way = words.targeting(focus.tally.targeting);
            let key = bars::hint_line(&(vec![KeyCode::Tab], "match-target"), words);
            figures.extend(bout.is_played().then(|| format!("{key}: {way}")));
        }
        (MatchKind::Race | MatchKind::Battle, Some(focus)) if standings.len() > 1 => {
            let place = words.place(focus.placing.place);
            let placed = [("place", place.into()), ("count", standings.len().into())];
            let is_telling = bout.table().kind() == MatchKind::Race || !focus.is_in;
            figures.extend(is_telling.then(|| words.with("match-placed", placed)));
        }
        _ => {}
    }
    figures.extend(bout.client().map(|client| words.ping(client.round_trip())));
    let menu = if bout.is_online() { "menu" } else { "control-pause" };
    figures.push(bars::hint_line(&(vec![KeyCode::Esc], menu), words).to_string());
    figures.join("   ")
}

/// Over the row of keys, and not over a board, since play goes on.
fn draw_absences(bout: Bout, standings: &[Contender], pen: &mut Pen, area: Rect) {
    let words = pen.words;
    let absence = |contender: &Contender| {
        let held = words.with("online-held", [("time", minutes(contender.held_for?).into())]);
        Some(format!("{}: {held}", contender.name(words)))
    };
    let text = match bout.is_reconnecting() {
        true => words.get("online-reconnecting"),
        false => standings
            .iter()
            .filter(|it| it.is_in)
            .filter_map(absence)
            .collect::<Vec<_>>()
            .join("    "),
    };
    if !text.is_empty() {
        pen.fill(area, DANGER);
        pen.text(area, text.fg(CREAM).bold().into_centered_line());
    }
}
