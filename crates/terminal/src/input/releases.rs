//! Tells whether Windows' key releases are real.
//!
//! Its own console reports them truly. Behind ConPTY, a terminal that sends only text gets a release
//! made up for each press, which would end every hold as it began.

use std::time::Duration;

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

use super::Keyboard;

/// No finger is this quick, and a release that is made up comes at once.
const QUICKEST_TAP: Duration = Duration::from_millis(25);

/// Doubts releases until one has come a while after its press.
#[derive(Default)]
pub(crate) struct Doubt {
    pressed: Option<(KeyCode, Duration)>,
}

impl Doubt {
    /// Whether to act on `event`, which came at `now`. Corrects `keyboard` once that is known.
    pub(crate) fn admits(
        &mut self,
        event: &KeyEvent,
        now: Duration,
        keyboard: &mut Keyboard,
    ) -> bool {
        if event.kind != KeyEventKind::Release {
            self.pressed = Some((event.code, now));
            return true;
        }
        let press = self.pressed.take_if(|(code, _)| *code == event.code);
        if press.is_some_and(|(_, then)| now - then >= QUICKEST_TAP) {
            *keyboard = Keyboard::Releases;
        }
        *keyboard == Keyboard::Releases
    }
}

#[cfg(test)]
mod tests {
    use ratatui::crossterm::event::KeyModifiers;

    use super::*;

    /// Whether each event is admitted, and what the keyboard is then taken for.
    fn hear(events: &[(KeyEventKind, u64)]) -> (Vec<bool>, Keyboard) {
        let (mut doubt, mut keyboard) = (Doubt::default(), Keyboard::PressesOnly);
        let admit = |&(kind, millis): &(KeyEventKind, u64)| {
            let event = KeyEvent::new_with_kind(KeyCode::Left, KeyModifiers::NONE, kind);
            doubt.admits(&event, Duration::from_millis(millis), &mut keyboard)
        };
        (events.iter().map(admit).collect(), keyboard)
    }

    #[test]
    fn made_up_releases_are_dropped_and_real_ones_believed() {
        use KeyEventKind::{Press, Release};
        let made_up =
            hear(&[(Release, 0), (Press, 10), (Release, 10), (Press, 510), (Release, 511)]);
        assert_eq!(made_up, (vec![false, true, false, true, false], Keyboard::PressesOnly));
        let real = hear(&[(Press, 0), (Release, 70), (Press, 200), (Release, 201)]);
        assert_eq!(real, (vec![true; 4], Keyboard::Releases));
    }
}
