//! A replay on screen, under its timeline.

use pentacade_core::{Contest, Header, Tick};
use pentacade_front::{
    Command, Front, MatchCommand, PacedRun, Review, ReviewCommand, RunSerial, Steer, Transport,
    Viewer,
};

use super::{bars, review};
use crate::Arcade;
use crate::annex::Door;
use crate::any_view::{AnyView, Shown};
use crate::input::{Key, MenuKey};
use crate::kit::*;

pub(crate) struct ViewerScreen {
    pub(crate) serial: RunSerial,
    view: Box<dyn AnyView>,
}

impl ViewerScreen {
    pub(crate) fn new(run: &PacedRun, arcade: &Arcade) -> Self {
        Self { serial: run.serial(), view: (arcade.view_of(run.game_name()).new_view)() }
    }

    pub(crate) fn key(key: Key, front: &mut Front) {
        if front.review().is_some() {
            return review::key(key).into_iter().for_each(|command| front.apply(command));
        }
        let length = front.viewer().map_or(0, |viewer| viewer.run().length().0);
        let transport = Command::Transport;
        front.apply(match (key.in_menus(), key.code) {
            (Some(MenuKey::Confirm), _) => transport(Transport::PlayOrPause),
            (Some(way @ (MenuKey::Left | MenuKey::Right)), _) => {
                transport(Transport::Step(way.step() as i64))
            }
            (Some(way @ (MenuKey::Previous | MenuKey::Next)), _) => {
                transport(Transport::Skip(way.step() as i64))
            }
            (Some(MenuKey::Up), _) => transport(Transport::Faster),
            (Some(MenuKey::Down), _) => transport(Transport::Slower),
            (Some(MenuKey::Options), _) => Command::Match(MatchCommand::MoveFocus(1)),
            (Some(MenuKey::NewRun), _) => Command::RaceWatched,
            (Some(MenuKey::Back), _) => Command::CloseViewer,
            _ if !key.is_press() => return,
            (_, KeyCode::BackTab) => Command::Match(MatchCommand::MoveFocus(-1)),
            (_, KeyCode::Char('t')) => Command::TakeOver,
            (_, KeyCode::Char('c')) => Command::Review(ReviewCommand::Open),
            (_, KeyCode::Char('k')) => Command::KeepWatched,
            (_, KeyCode::Char(digit)) if let Some(tenths) = digit.to_digit(10) => {
                transport(Transport::Seek(Tick(length * u64::from(tenths) / 10)))
            }
            _ => return,
        });
    }

    pub(crate) fn advance(&mut self, front: &Front) {
        front.main_sight().into_iter().for_each(|run| self.view.note_events(run));
    }

    pub(crate) fn room(&self, front: &Front) -> Option<Size> {
        let run = front.viewer()?.run().sight();
        Some(match front.review().map(Review::escape) {
            Some(None) => review::room(self.view.position_size(run)),
            _ => self.view.room(run),
        })
    }

    pub(crate) fn draw(&mut self, front: &Front, arcade: &Arcade, pen: &mut Pen, area: Rect) {
        use KeyCode::{Char, Down, Left, Right, Up};
        let Some(viewer) = front.viewer() else { return };
        let header = viewer.header();
        let name = match viewer.contest() {
            Some(contest) => seat_of(contest, pen.words),
            None => bars::name_of(&header, pen.words),
        };
        if front.review().is_some() {
            return review::draw(&mut *self.view, &name, front, pen, area);
        }
        let width = usize::from(area.width).saturating_sub(Span::raw(&name).width() + 5);
        let timeline = timeline(viewer, &header, width, pen.words);
        let body = bars::title(pen, area, self.view.accent(), &name, &timeline);
        let shown = Shown { front, wants_hint: false };
        self.view.draw(viewer.run().sight(), shown, pen, body);

        let mut hints = vec![
            (vec![Char(' ')], if viewer.is_playing() { "control-pause" } else { "library-watch" }),
            (vec![Left, Right], "watch-step"),
            (vec![Char('q'), Char('e')], "terminal-skip"),
            (vec![Up, Down], "terminal-speed"),
            (vec![Char('t')], "terminal-take-over"),
            review::hint(),
        ];
        let switch = arcade.view_of(viewer.run().game_name()).switch;
        hints.splice(1..1, switch.map(ViewSwitch::hint));
        match viewer.contest() {
            Some(_) => hints.insert(1, (vec![KeyCode::Tab], "match-seat")),
            None => hints.push((vec![Char('n')], "race")),
        }
        hints.extend((!front.library().has(&header)).then(|| (vec![Char('k')], "watch-keep")));
        hints.extend(arcade.doors(front).map(Door::hint));
        bars::keys(pen, area, &[hints]);
    }
}

/// Whose seat a match is seen from, and how it went for them.
fn seat_of(contest: &Contest, words: &Words) -> String {
    let name = words.name(&contest.entrants[contest.own.index()].name);
    match contest.is_cooperative {
        true => name,
        false => format!("{name} · {}", words.place(contest.own_placing().place)),
    }
}

/// `▸ 1×  0:12 ━━━●────── 0:40    Esc Back`, in `width` columns. It is in the title, since a game
/// may need every other row.
fn timeline(viewer: &Viewer, header: &Header, width: usize, words: &Words) -> String {
    let (run, length) = (viewer.run(), minutes(header.duration()));
    let (state, pace) = (if viewer.is_playing() { '▸' } else { '‖' }, viewer.pace().text(words));
    let before = format!("{state} {pace:<5} {:>1$} ", minutes(run.elapsed()), length.len());
    let after = format!(" {length}    {}", bars::hint_line(&bars::back_hint(), words));
    let track = width.saturating_sub(Span::raw(&before).width() + Span::raw(&after).width() + 1);
    let played = (track as u64 * run.tick().0 / run.length().0.max(1)) as usize;
    format!("{before}{}●{}{after}", "━".repeat(played), "─".repeat(track - played))
}
