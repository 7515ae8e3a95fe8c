//! Text, boxes and half-block pixels. Text is measured by its width on screen, and all is clipped.

use pentacade_front::{Stat, Words};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::colour::{CREAM, Colours, DIM, GOLD, INK};
use super::wrap::wrapped;

const UPPER_HALF: &str = "▀";

/// Draws on a frame.
pub struct Pen<'a> {
    /// What there is to say.
    pub words: &'a Words,
    frame: &'a mut Buffer,
    colours: Colours,
}

impl<'a> Pen<'a> {
    pub(crate) fn new(frame: &'a mut Buffer, words: &'a Words, colours: Colours) -> Self {
        frame.set_style(frame.area, Style::new().fg(CREAM).bg(INK));
        Self { words, frame, colours }
    }

    /// Whether colours will be seen. If not, a light background becomes reverse video.
    pub fn has_colour(&self) -> bool {
        self.colours != Colours::None
    }

    /// Paints over whatever is in `area`.
    pub fn fill(&mut self, area: Rect, color: Color) {
        Clear.render(area.intersection(self.frame.area), self.frame);
        self.frame.set_style(area, Style::new().fg(CREAM).bg(color));
        for y in area.top()..area.bottom() {
            if let Some(x) = area.x.checked_sub(1).filter(|_| area.width > 0) {
                self.erase_if_wide(x, y);
            }
        }
    }

    /// Writes on the first row of `area`.
    pub fn text<'b>(&mut self, area: Rect, line: impl Into<Line<'b>>) {
        // A line's own style would be spread over the whole row.
        let mut line: Line = line.into();
        let style = std::mem::take(&mut line.style);
        line.spans.iter_mut().for_each(|span| span.style = style.patch(span.style));
        line.render(area, self.frame);
        self.mend_wide(row(area, 0));
    }

    /// Writes as many rows as `text` needs and `area` has.
    pub fn paragraph<'b>(&mut self, area: Rect, text: impl Into<Text<'b>>) {
        for (y, line) in (0..area.height).zip(wrapped(text, area.width)) {
            self.text(row(area, y), line);
        }
    }

    /// Draws a border around `inside`, with `title` in its top edge.
    pub fn border(&mut self, inside: Rect, color: Color, title: &str) {
        let has_room = !title.is_empty() && Span::raw(title).width() + 2 <= inside.width.into();
        let title = if has_room { format!(" {title} ") } else { title.to_owned() };
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(color);
        self.surround(inside, block.title(title.bold().into_centered_line()));
    }

    /// Draws a border that can be crossed.
    pub fn dashed_border(&mut self, inside: Rect, color: Color) {
        let block = Block::bordered().border_type(BorderType::LightDoubleDashed);
        self.surround(inside, block.border_style(color));
    }

    fn surround(&mut self, inside: Rect, block: Block) {
        let [x, y] = [inside.x, inside.y].map(|start| start.saturating_sub(1));
        let outside = Rect::new(x, y, inside.right() + 1 - x, inside.bottom() + 1 - y);
        self.fill(outside, INK);
        block.render(outside, self.frame);
        self.mend_wide(row(outside, 0));
    }

    /// A wide character hides the next cell. So it is erased if something has been written there,
    /// and otherwise lends that cell its colours, for when it is itself written over.
    fn mend_wide(&mut self, row: Rect) {
        let row = row.intersection(self.frame.area);
        if row.is_empty() {
            return;
        }
        for x in row.x.saturating_sub(1)..row.right() {
            let wide = self.cell(x, row.y).filter(|cell| is_wide(cell));
            let Some(style) = wide.map(|cell| cell.style()) else { continue };
            match self.cell(x + 1, row.y) {
                Some(hidden) if hidden.symbol() == " " => _ = hidden.set_style(style),
                _ => self.erase_if_wide(x, row.y),
            }
        }
    }

    fn erase_if_wide(&mut self, x: u16, y: u16) {
        if let Some(cell) = self.cell(x, y).filter(|cell| is_wide(cell)) {
            cell.set_char(' ');
        }
    }

    /// Writes each label over its figure.
    pub fn stats(&mut self, area: Rect, stats: &[Stat]) {
        for (index, stat) in (0..).zip(stats) {
            self.text(row(area, 2 * index), self.words.get(stat.label).fg(DIM));
            self.text(row(area, 2 * index + 1), stat.value.as_str().bold());
        }
    }

    /// Labels and their figures, side by side.
    pub fn stat_line(&self, stats: &[Stat]) -> Line<'static> {
        let spans = |stat: &Stat| {
            let label = format!(" {} ", self.words.get(stat.label));
            [label.fg(DIM), format!("{}  ", stat.value).fg(CREAM).bold()]
        };
        stats.iter().flat_map(spans).collect()
    }

    /// Shouts `text` in the middle of the first row of `area`.
    pub fn call_out(&mut self, area: Rect, text: &str) {
        let text = format!(" {text} ").fg(INK).bg(GOLD).bold();
        self.text(area, text.into_centered_line());
    }

    /// Colours half of a character cell. `y` counts half rows from the top of the screen.
    pub(crate) fn pixel(&mut self, x: u16, y: u16, color: Color) {
        let Some(cell) = self.cell(x, y / 2) else { return };
        let mut halves = [if cell.symbol() == UPPER_HALF { cell.fg } else { cell.bg }, cell.bg];
        halves[usize::from(y % 2)] = color;
        let [top, bottom] = halves;
        cell.reset();
        match top == bottom {
            true => cell.set_fg(CREAM).set_bg(bottom),
            false => cell.set_symbol(UPPER_HALF).set_fg(top).set_bg(bottom),
        };
    }

    pub(crate) fn cell(&mut self, x: u16, y: u16) -> Option<&mut Cell> {
        self.frame.cell_mut(Position::new(x, y))
    }
}

fn is_wide(cell: &Cell) -> bool {
    Span::raw(cell.symbol()).width() > 1
}

/// One row of `area`, which is empty if `area` has no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect::new(area.x, area.y + index, area.width, u16::from(index < area.height))
}

/// An area of this size in the middle of `area`, or as much of one as fits.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// A gauge of `width` columns, filled to `share` in eighths of a column.
pub fn bar(share: f32, width: u16, color: Color) -> Span<'static> {
    const EIGHTHS: [char; 9] = ['·', '▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'];
    let filled = (share.clamp(0.0, 1.0) * f32::from(width) * 8.0).ceil() as usize;
    let column = |index: usize| EIGHTHS[filled.saturating_sub(8 * index).min(8)];
    (0..width.into()).map(column).collect::<String>().fg(color)
}
