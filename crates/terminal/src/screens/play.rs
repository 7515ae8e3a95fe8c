//! A run on screen, from its countdown to its results.

use std::time::Duration;

use pentacade_core::Control;
use pentacade_front::{Command, Front, Lead, PacedRun, Phase, Play, RunSerial, Verdict};
use ratatui::crossterm::event::{KeyCode, KeyEventKind};
use ratatui::layout::{Rect, Size};

use super::dialogs::{self, Button};
use super::{Destination, bars, cycled, language_after};
use crate::Arcade;
use crate::any_view::{AnyView, Shown};
use crate::draw::pen::Pen;
use crate::input::controls::{Purpose, Scheme};
use crate::input::hands::{Finger, Hands, Motion, Move};
use crate::input::{Key, Keyboard, MenuKey};

pub(crate) struct PlayScreen {
    pub(crate) serial: RunSerial,
    view: Box<dyn AnyView>,
    wants_hint: bool,
    scheme: Scheme,
    hands: Hands,
    /// Held keys go by real time, whatever the game's speed.
    clock: Duration,
    /// The phase as last seen.
    phase: Phase,
    /// With the mid-end's revision that it was worked out at.
    verdict: Option<(u64, Verdict)>,
    chosen: Button,
}

impl PlayScreen {
    pub(crate) fn new(run: &PacedRun, arcade: &Arcade) -> Self {
        let view = (arcade.view_of(run.game_name()).new_view)();
        Self {
            serial: run.serial(),
            wants_hint: false,
            scheme: view.scheme(run),
            hands: Hands::default(),
            clock: Duration::ZERO,
            phase: Phase::Countdown,
            verdict: None,
            chosen: Button::Resume,
            view,
        }
    }

    /// Catches up with a change of phase.
    pub(crate) fn follow(&mut self, front: &mut Front) {
        let Some(phase) = front.play().map(Play::phase) else { return };
        if std::mem::replace(&mut self.phase, phase) != phase {
            self.verdict = None;
            match phase {
                Phase::Playing => send(self.hands.held(self.clock), front),
                Phase::Paused => (self.hands, self.chosen) = (Hands::default(), Button::Resume),
                Phase::Results => self.chosen = Button::Onward(front.onward()),
                Phase::Countdown | Phase::Ending => {}
            }
        }
        if self.verdict.as_ref().is_none_or(|(revision, _)| *revision != front.revision()) {
            self.verdict = front.verdict().map(|verdict| (front.revision(), verdict));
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
            (Release, code) => send(self.hands.release(code), front),
            (Press, KeyCode::Char('r')) => front.apply(Command::Retry),
            (Press, KeyCode::Esc | KeyCode::Char('p')) if is_live => front.apply(Command::Pause),
            (Press, KeyCode::Char('p')) => front.apply(Command::Resume),
            (Press, code) if is_live => match self.scheme.route(code)? {
                (_, Purpose::Hint) => self.wants_hint = !self.wants_hint,
                (player, Purpose::Button(button)) => {
                    let finger = Finger { key: code, player, button, since: self.clock };
                    send(self.hands.press(finger, keyboard), front);
                }
            },
            (Press, code) if self.phase == Phase::Ending && self.scheme.route(code).is_some() => {
                front.note_late_press();
            }
            _ => return self.dialog_key(key.in_menus()?, front),
        }
        None
    }

    pub(crate) fn advance(&mut self, time: Duration, front: &mut Front) {
        front.play().into_iter().for_each(|play| self.view.note_events(play.run()));
        self.clock += time;
        send(self.hands.expire(self.clock), front);
    }

    pub(crate) fn room(&self, front: &Front) -> Option<Size> {
        Some(self.view.room(front.play()?.run()))
    }

    pub(crate) fn draw(&mut self, front: &Front, pen: &mut Pen, area: Rect) {
        let (Some(play), Some((_, verdict))) = (front.play(), &self.verdict) else { return };
        let (run, accent, words) = (play.run(), self.view.accent(), pen.words);
        let lead = |rival| Lead::between(self.view.progress(run), self.view.progress(rival)).stat();
        let figures = play.rival().map(lead).into_iter().chain(verdict.to_beat(words));
        let figures = figures.map(|stat| format!("{} {}    ", words.get(stat.label), stat.value));
        let pause = bars::hint_line(&(vec![KeyCode::Esc], "control-pause"), words);
        let right = format!("{}{pause}", figures.collect::<String>());
        let body = bars::title(pen, area, accent, &bars::name_of(verdict.header(), words), &right);
        let shown = Shown { settings: front.settings(), wants_hint: self.wants_hint };
        self.view.draw(run, shown, pen, body);

        let mut hints = self.scheme.hints();
        match self.phase {
            Phase::Paused => {
                dialogs::pause(pen, body, accent, run.game_name(), &hints, self.chosen)
            }
            Phase::Results => {
                let summary = self.view.summary(run, words);
                dialogs::results(
                    pen,
                    body,
                    accent,
                    (verdict, front.onward()),
                    summary,
                    self.chosen,
                );
            }
            _ => play.beat().into_iter().for_each(|beat| dialogs::countdown(pen, body, beat)),
        }
        if matches!(self.phase, Phase::Paused | Phase::Results) {
            hints = vec![dialogs::hints()];
        }
        bars::keys(pen, area, &hints);
    }

    fn dialog_key(&mut self, key: MenuKey, front: &mut Front) -> Option<Destination> {
        let (buttons, back) = match self.phase {
            Phase::Paused => (Button::WHEN_PAUSED, Button::Resume),
            Phase::Results => (&Button::at_the_end(front.onward())[..], Button::Menu),
            _ => return None,
        };
        match key {
            MenuKey::Up | MenuKey::Down => {
                self.chosen = cycled(buttons.iter().copied(), &self.chosen, key.step());
            }
            MenuKey::Confirm => return self.chosen.press(front),
            MenuKey::Back => return back.press(front),
            MenuKey::Language => front.apply(language_after(front.language())),
            _ => {}
        }
        None
    }
}

/// During a countdown the hands move, but the game hears only what is held at its end.
fn send(moves: Vec<Move>, front: &mut Front) {
    let Some(run) = front.steered_run() else { return };
    let hertz = run.tick_rate().hertz() as f32;
    for Move { player, action, motion } in moves {
        let control = match motion {
            Motion::Press => Control::Press(action),
            Motion::Release => Control::Release(action),
            Motion::Held(time) => {
                Control::Held { action, ticks: (time.as_secs_f32() * hertz).round() as u16 }
            }
        };
        run.send(player, control);
    }
}
