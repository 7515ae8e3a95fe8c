//! Notices at the foot of the screen, and a terminal that is too small.

use std::collections::VecDeque;
use std::time::Duration;

use pentacade_front::Notice;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Text;

use crate::draw::colour::{CREAM, DANGER, GOLD, INK};
use crate::draw::pen::{Pen, centred};
use crate::draw::wrap::wrapped;
use crate::view::LEAST_ROOM;

const LASTS: Duration = Duration::from_secs(8);

/// Shown one at a time, in order.
#[derive(Default)]
pub(crate) struct Notices {
    waiting: VecDeque<Notice>,
    shown_for: Duration,
}

impl Notices {
    pub(crate) fn add(&mut self, notices: impl IntoIterator<Item = Notice>) {
        for notice in notices {
            if !self.waiting.contains(&notice) {
                self.waiting.push_back(notice);
            }
        }
    }

    /// Good news has been read by the next key, and would hide the row of keys.
    pub(crate) fn dismiss_good_news(&mut self) {
        if self.waiting.pop_front_if(|notice| !notice.is_problem()).is_some() {
            self.shown_for = Duration::ZERO;
        }
    }

    pub(crate) fn shows_a_feat(&self) -> bool {
        matches!(self.waiting.front(), Some(Notice::Earned { .. }))
    }

    pub(crate) fn advance(&mut self, time: Duration) {
        self.shown_for += time;
        if self.waiting.is_empty() || self.shown_for >= LASTS {
            self.waiting.pop_front();
            self.shown_for = Duration::ZERO;
        }
    }

    pub(crate) fn draw(&self, pen: &mut Pen, area: Rect) {
        let Some(notice) = self.waiting.front() else { return };
        let (ink, paper) = if notice.is_problem() { (CREAM, DANGER) } else { (INK, GOLD) };
        let text = wrapped(notice.text(pen.words).fg(ink).bold(), area.width);
        let rows = text.len().min(area.height.into()) as u16;
        let foot = Rect { y: area.bottom() - rows, height: rows, ..area };
        pen.fill(foot, paper);
        pen.paragraph(foot, text);
    }
}

/// The terminal that has `room` for a view, and a row each for the title and the keys.
pub(crate) fn size_for(room: Size) -> Size {
    Size::new(room.width.max(LEAST_ROOM.width), room.height.max(LEAST_ROOM.height) + 2)
}

pub(crate) fn too_small(pen: &mut Pen, area: Rect, needed: Size) {
    let sizes = [
        ("columns", area.width.into()),
        ("rows", area.height.into()),
        ("needed-columns", needed.width.into()),
        ("needed-rows", needed.height.into()),
    ];
    let text = Text::from(pen.words.with("terminal-too-small", sizes)).centered();
    pen.paragraph(centred(area, 40, 8), text);
}
