//! A question over a screen, whose answer is typed or pasted.

use pentacade_core::printable;

use super::{bars, dialogs};
use crate::input::Key;
use crate::input::typing::type_into;
use crate::kit::*;

const WIDTH: u16 = 64;
/// Longer than any link or path.
const MOST_CHARS: usize = 1000;

#[derive(Default)]
pub(super) struct Prompt {
    /// The name of its message.
    question: &'static str,
    draft: Option<String>,
}

impl Prompt {
    pub(super) fn ask(&mut self, question: &'static str) {
        *self = Self { question, draft: Some(String::new()) };
    }

    pub(super) fn is_open(&self) -> bool {
        self.draft.is_some()
    }

    /// The answer, once one is entered.
    pub(super) fn key(&mut self, key: Key) -> Option<String> {
        let answer = type_into(&mut self.draft, MOST_CHARS, key)?;
        Some(answer.trim().to_owned()).filter(|answer| !answer.is_empty())
    }

    /// Draws it, if it is open, and puts its own keys at the foot of `area`.
    pub(super) fn draw(&self, pen: &mut Pen, area: Rect) {
        let Some(draft) = &self.draft else { return };
        let inside =
            dialogs::open(pen, area, Size::new(WIDTH, 1), GOLD, &pen.words.get(self.question));
        let line = Line::from(format!("{}▏", printable(draft)).bold());
        // What is too long loses its start, so that the end that is being typed stays in view.
        pen.text(inside, if line.width() > WIDTH.into() { line.right_aligned() } else { line });
        pen.fill(row(area, area.height - 1), INK);
        let enter = (vec![KeyCode::Enter], "menus-control-confirm");
        bars::keys(pen, area, &[vec![enter, bars::back_hint()]]);
    }
}
