//! The rivals' boards, as many and as large as fit under the ranking.

use pentacade_core::EntrantId;
use pentacade_front::{Bout, Contender};

use super::{MatchScreen, ranking};
use crate::any_view::Shown;
use crate::kit::*;

/// The ranking keeps this many rows, however many boards there are.
const RANKING_ROWS: u16 = 8;

impl MatchScreen {
    /// Draws those who are not `in_front` at the foot of `area`, and says how many rows are left.
    pub(super) fn draw_thumbnails(
        &mut self,
        bout: Bout,
        in_front: &[EntrantId],
        shown: Shown,
        pen: &mut Pen,
        area: Rect,
    ) -> u16 {
        let contenders = bout.contenders();
        let is_rival =
            |it: &&Contender| !in_front.contains(&it.id) && bout.others().any(|id| id == it.id);
        let mut rivals: Vec<_> = contenders.iter().filter(is_rival).collect();
        // An only rival is named by the ranking, and their board can use the row.
        let caption_rows = u16::from(rivals.len() > 1);
        let least = self.views[0].thumbnail_size(bout.sight(bout.focus()));
        let least = Size::new(least.width.max(1), least.height.max(1) + caption_rows);
        let kept_rows = (contenders.len() as u16).min(RANKING_ROWS);
        let room = Size::new(area.width, area.height - kept_rows);
        let Some(Size { width: across, height: down }) = grid(rivals.len(), least, room) else {
            return area.height;
        };
        // Rows that would not make a board any larger go to the ranking.
        let ranking_rows = (contenders.len() as u16).min(area.height - down * least.height);
        let cell = Size::new(area.width / across, (area.height - ranking_rows) / down);

        let places = usize::from(across * down);
        if rivals.len() > places {
            rivals.sort_by_key(|it| (!it.is_target, !it.is_in));
            rivals.truncate(places);
            rivals.sort_by_key(|it| it.id);
        }
        for (place, rival) in (0..).zip(rivals) {
            let (x, y) = (place % across * cell.width, ranking_rows + place / across * cell.height);
            let room = Rect::new(area.x + x, area.y + y, cell.width, cell.height - caption_rows);
            let board =
                self.view_of(rival.id, bout).draw_thumbnail(bout.sight(rival.id), shown, pen, room);
            if let Some(state) = rival.state() {
                pen.call_out(Rect { y: board.y + board.height / 2, ..room }, &pen.words.get(state));
            }
            draw_caption(
                rival,
                bout,
                pen,
                Rect { y: board.bottom(), height: caption_rows, ..room },
            );
        }
        ranking_rows
    }
}

/// How many across and down: the grid that shows the most of `count` boards, and then the largest.
fn grid(count: usize, least: Size, room: Size) -> Option<Size> {
    let (count, most_down) = (count as u16, room.height / least.height);
    let grids = (1..=(room.width / least.width).min(count))
        .map(|across| Size::new(across, count.div_ceil(across).min(most_down)));
    grids.filter(|grid| grid.height > 0).max_by_key(|grid| {
        let percent =
            |room: u16, count: u16, least: u16| 100 * u32::from(room / count) / u32::from(least);
        let scale = percent(room.width, grid.width, least.width).min(percent(
            room.height,
            grid.height,
            least.height,
        ));
        ((grid.width * grid.height).min(count), scale)
    })
}

fn draw_caption(rival: &Contender, bout: Bout, pen: &mut Pen, area: Rect) {
    let color = match (rival.is_target, rival.is_attacker) {
        _ if !rival.is_in => DIM,
        (true, _) => GOLD,
        (_, true) => ALARM,
        _ => CREAM,
    };
    let line = Line::from(ranking::marked(rival, bout, pen.words).fg(color).bold());
    // A column is left between neighbours, and a name that is too long keeps its start.
    let area = Rect { width: area.width - 1, ..area };
    pen.text(area, if line.width() < area.width.into() { line.centered() } else { line });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grid_shows_as_many_as_it_can_and_then_as_large() {
        let grid = |count, width, height| grid(count, Size::new(12, 11), Size::new(width, height));
        assert_eq!(grid(3, 38, 18), Some(Size::new(3, 1)));
        assert_eq!(grid(31, 38, 22), Some(Size::new(3, 2)));
        assert_eq!(grid(4, 50, 44), Some(Size::new(2, 2)));
        assert_eq!((grid(0, 38, 18), grid(1, 11, 18), grid(1, 38, 10)), (None, None, None));
    }
}
