//! The library as it looks: the filter, a page of runs, and what can be done to the chosen one.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use pentacade_core::printable;
use pentacade_front::{Front, Row, Show, Sort, achievement, describe};
use pentacade_store::DAYS_KEPT_DELETED;

use super::bars;
use super::library::{LibraryScreen, PAGE_RUNS, actions};
use crate::input::controls::Hint;
use crate::kit::*;

const LIST: Size = Size::new(76, 2 * PAGE_RUNS as u16);
const ACTIONS_A_ROW: usize = 4;

impl LibraryScreen {
    pub(crate) fn draw(&self, front: &Front, zone: &TimeZone, pen: &mut Pen, area: Rect) {
        let (words, (ids, place)) = (pen.words, self.listing(front));
        let back = bars::hint_line(&bars::back_hint(), words).to_string();
        let body = bars::title(pen, area, GOLD, &words.get("replays"), &back);
        let page = centred(body, LIST.width, LIST.height + 6);
        let list = Rect { y: page.y + 3, height: LIST.height, ..page };
        pen.text(row(page, 1), self.filter_line(words));
        let count = [("number", (place + 1).into()), ("count", ids.len().into())];
        let count =
            if ids.is_empty() { String::new() } else { words.with("place-of-count", count) };
        pen.border(list, GOLD, &count);

        let rows = ids.iter().map(|id| front.library().row(id));
        let in_view = rows.enumerate().skip(place / PAGE_RUNS * PAGE_RUNS).take(PAGE_RUNS);
        for (y, (index, shown)) in (0..).step_by(2).zip(in_view) {
            let Some([mut title, result, facts]) = shown.map(|row| texts(row, zone, words)) else {
                continue;
            };
            if let Some(draft) = self.draft.as_ref().filter(|_| index == place) {
                title = format!("{}▏", printable(draft));
            }
            bars::item(pen, row(list, y), [&title, &result], (index == place).then_some(GOLD));
            pen.text(row(list, y + 1), format!("  {facts}").fg(DIM));
        }
        if ids.is_empty() {
            pen.text(
                row(list, LIST.height / 2),
                words.get("library-empty").fg(DIM).into_centered_line(),
            );
        }

        let under_list = Rect { y: list.bottom() + 1, height: 2, ..area };
        if self.draft.is_some() {
            let help = words.get("library-naming-help");
            return pen.text(under_list, help.fg(CREAM).into_centered_line());
        }
        let actions = actions(ids.get(place).and_then(|id| front.library().row(id)), front);
        for (y, some) in (0..).zip(actions.chunks(ACTIONS_A_ROW)) {
            let hints = some.iter().map(|action| (vec![action.key], action.label)).collect();
            bars::keys(pen, row(under_list, y), &[hints]);
        }
        if self.filter.show == Show::Deleted {
            let help = words.with("library-deleted-help", [("days", DAYS_KEPT_DELETED.into())]);
            pen.text(row(under_list, 1), help.fg(DIM).into_centered_line());
        }
        let mut hints = vec![(vec![KeyCode::Up, KeyCode::Down], "hint-choose")];
        if ids.len() > PAGE_RUNS {
            hints.push((vec![KeyCode::Char('q'), KeyCode::Char('e')], "library-page"));
        }
        bars::keys(pen, area, &[hints]);
    }

    fn filter_line(&self, words: &Words) -> Line<'static> {
        fn name<T: PartialEq>(names: &[(T, &'static str)], chosen: T) -> &'static str {
            names.iter().find(|(each, _)| *each == chosen).map_or("library-all", |&(_, name)| name)
        }
        let parts = [
            (
                (vec![KeyCode::Left, KeyCode::Right], "game"),
                self.filter.game.unwrap_or("library-all"),
            ),
            ((vec![KeyCode::Char('f')], "library-show"), name(Show::ALL, self.filter.show)),
            ((vec![KeyCode::Tab], "library-sort"), name(Sort::ALL, self.filter.sort)),
        ];
        let spans = |(hint, choice): (Hint, &str)| {
            let choice = format!(" {}    ", words.get(choice)).fg(GOLD).bold();
            bars::hint_line(&hint, words).into_iter().chain([choice])
        };
        [Span::raw("  ")].into_iter().chain(parts.into_iter().flat_map(spans)).collect()
    }
}

/// A row's title, its result, and the facts under them.
fn texts(row: Row, zone: &TimeZone, words: &Words) -> [String; 3] {
    let run = match row {
        Row::Kept(run) | Row::Deleted(run) => run,
        Row::Damaged(id) => return [id.to_string(), String::new(), words.get("library-damaged")],
    };
    let moment = Timestamp::from_second(run.header.provenance.date.0).unwrap_or_default();
    let date = moment.to_zoned_datetime(zone.clone()).strftime("%Y-%m-%d %H:%M").to_string();
    let (title, facts) = describe(run, date, words);
    let star = if run.label.starred { "★ " } else { "" };
    [format!("{star}{title}"), words.best(achievement(&run.header)), facts.join(" · ")]
}
