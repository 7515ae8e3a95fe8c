//! A run on screen, from its countdown to its results.

use std::time::Duration;

use pentacade_front::{Command, Front, Lead, PacedRun, Phase, Play, RunSerial, Steer, Verdict};
use ratatui::crossterm::event::{KeyCode, KeyEventKind};
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::buttons::{Button, Buttons};
use super::{Destination, bars, dialogs, trial};
use crate::Arcade;
use crate::any_view::{AnyView, Shown};
use crate::draw::pen::Pen;
use crate::input::steering::Steering;
use crate::input::{Key, Keyboard, MenuKey};

pub(crate) struct PlayScreen {
    pub(crate) serial: RunSerial,
    view: Box<dyn AnyView>,
    steering: Steering,
    /// The phase as last seen.
    phase: Phase,
    /// With the mid-end's revision that it was worked out at.
    verdict: Option<(u64, Verdict)>,
    buttons: Buttons,
    /// The page of the results' breakdown.
    page: isize,
}

impl PlayScreen {
    pub(crate) fn new(run: &PacedRun, arcade: &Arcade) -> Self {
        let view = (arcade.view_of(run.game_name()).new_view)();
        Self {
            serial: run.serial(),
            steering: Steering::new(view.scheme(run.sight(), &run.people())),
            phase: Phase::Countdown,
            verdict: None,
            buttons: Buttons::default(),
            page: 0,
            view,
        }
    }

    /// Catches up with a change of phase.
    pub(crate) fn follow(&mut self, front: &mut Front, arcade: &Arcade) {
        let Some(phase) = front.play().map(Play::phase) else { return };
        if std::mem::replace(&mut self.phase, phase) != phase {
            (self.verdict, self.buttons) = Default::default();
            match phase {
                Phase::Playing => self.steering.begin(front),
                Phase::Paused => self.steering.let_go(front),
                Phase::Countdown | Phase::Ending | Phase::Results => {}
            }
        }
        // Both read the run's header, which is too much work for every frame.
        if self.verdict.as_ref().is_none_or(|(revision, _)| *revision != front.revision()) {
            self.verdict = front.verdict().map(|verdict| (front.revision(), verdict));
            self.buttons.offered = offered(phase, front, arcade);
        }
    }

    pub(crate) fn key(
        &mut self,
        key: Key,
        keyboard: Keyboard,
        front: &mut Front,
    ) -> Option<Destination> {
        use KeyEventKind::{Press, Release};
        let is_live = matches!(self.phase, Phase::Countdown | Phase::Playing);
        match (key.kind, key.code) {
            (Release, code) => self.steering.release(code, front),
            (Press, KeyCode::Char('r')) => front.apply(Command::Retry),
            (Press, KeyCode::Esc | KeyCode::Char('p')) if is_live => front.apply(Command::Pause),
            (Press, KeyCode::Char('p')) => front.apply(Command::Resume),
            (Press, code) if is_live => self.steering.press(code, keyboard, front),
            (Press, code) if self.phase == Phase::Ending && self.steering.takes(code) => {
                front.note_late_press();
            }
            (Press, KeyCode::Char('c')) => {
                return self.buttons.shortcut(&[Button::Review, Button::BackToReview], front);
            }
            (Press, KeyCode::Char('n')) => return self.buttons.shortcut(&[Button::Keep], front),
            _ => match key.in_menus()? {
                way @ (MenuKey::Left | MenuKey::Right) if self.phase == Phase::Results => {
                    self.page += way.step();
                }
                menu_key => return self.buttons.key(menu_key, front),
            },
        }
        None
    }

    pub(crate) fn advance(&mut self, time: Duration, front: &mut Front) {
        front.play().into_iter().for_each(|play| self.view.note_events(play.run().sight()));
        self.steering.advance(time, front);
    }

    pub(crate) fn room(&self, front: &Front) -> Option<Size> {
        Some(self.view.room(front.play()?.run().sight()))
    }

    pub(crate) fn draw(&mut self, front: &Front, pen: &mut Pen, area: Rect) {
        let (Some(play), Some((_, verdict))) = (front.play(), &self.verdict) else { return };
        let (run, accent, words) = (play.run().sight(), self.view.accent(), pen.words);
        let lead = |rival: &PacedRun| {
            Lead::between(self.view.progress(run), self.view.progress(rival.sight())).stat()
        };
        let goal = trial::goal(play, words);
        let to_beat = verdict.to_beat(words).filter(|_| goal.is_none());
        let figures = play.rival().map(lead).into_iter().chain(to_beat);
        let figures = figures.map(|stat| format!("{} {}    ", words.get(stat.label), stat.value));
        let pause = bars::hint_line(&(vec![KeyCode::Esc], "control-pause"), words);
        let right = format!("{}{pause}", figures.collect::<String>());
        let name = match front.is_awaiting_a_match() {
            true => words.get("room-practice-help"),
            false if play.is_ranked() => {
                format!("{} · {}", bars::name_of(verdict.header(), words), words.get("ranked"))
            }
            false if let Some(goal) = &goal => {
                format!("{} · {goal}", bars::name_of(verdict.header(), words))
            }
            false => bars::name_of(verdict.header(), words),
        };
        let body = bars::title(pen, area, accent, &name, &right);
        let shown = Shown { front, wants_hint: self.steering.wants_hint };
        let allowance = front.pause_allowance(words).filter(|_| self.phase == Phase::Paused);
        match allowance {
            Some(allowance) => pen.text(body, Line::from(allowance).centered()),
            None => self.view.draw(run, shown, pen, body),
        }

        let mut hints = self.steering.scheme.hints();
        match self.phase {
            Phase::Paused => {
                hints.iter_mut().take(1).for_each(|own| own.extend(self.buttons.door_hints()));
                dialogs::pause(
                    pen,
                    body,
                    accent,
                    ["paused", run.game_name(), run.mode_name()],
                    &hints,
                    &self.buttons,
                );
            }
            Phase::Results if let Some(trial) = play.trial() => {
                trial::results(&trial, run.game_name(), &self.buttons, pen, body);
            }
            Phase::Results => {
                let summary = self.view.summary(run, words);
                let table = self.view.breakdown(run, words).map(|table| (table, self.page));
                dialogs::results(pen, body, accent, verdict, summary, table, &self.buttons);
            }
            _ if play.is_waiting() => return bars::waiting(pen, area, &hints.concat()),
            _ => play.beat().into_iter().for_each(|beat| dialogs::countdown(pen, body, beat)),
        }
        if matches!(self.phase, Phase::Paused | Phase::Results) {
            let retry = if goal.is_some() { "try-again" } else { "control-retry" };
            hints = vec![dialogs::hints(Some(retry), &self.buttons.offered)];
        }
        bars::keys(pen, area, &hints);
    }
}

fn offered(phase: Phase, front: &Front, arcade: &Arcade) -> Vec<Button> {
    use Button::{Menu, Onward, Quit, Resume, Retry, Review, Rewind, Room, Watch};
    let back = if is_in_a_room(front) { Room } else { Menu };
    let first = match phase {
        Phase::Countdown | Phase::Playing | Phase::Ending => return Vec::new(),
        _ if let Some(buttons) = front.play().and_then(trial::offered) => return buttons,
        Phase::Paused if front.play().is_some_and(Play::is_ranked) => vec![Resume, Retry],
        Phase::Paused => vec![Resume, Retry, Watch, Rewind],
        Phase::Results => vec![Onward(front.onward()), Watch, Rewind, Review],
    };
    let doors = arcade.doors(front).map(|door| Button::Annex(door.key, door.label));
    first.into_iter().chain(doors).chain([back, Quit]).collect()
}

fn is_in_a_room(front: &Front) -> bool {
    front.online().is_some_and(|online| online.room().is_some())
}
