//! Choosing a step of a course: a row for each chapter with its stars, and the chosen step's task.

use pentacade_core::Seat;
use pentacade_front::course::{Chapter, Course, MOST_STARS, Syllabus, Task};
use pentacade_front::{Command, Front, Notice};
use pentacade_store::{Best, Store};

use super::{bars, cycled};
use crate::annex::{Annex, Door};
use crate::input::{Key, MenuKey};
use crate::kit::*;

const WIDTH: u16 = 76;
const NAME_WIDTH: u16 = 16;
const TILE_WIDTH: u16 = 6;
const CHAPTER_HEIGHT: u16 = 3;
const CARD_HEIGHT: u16 = 5;

/// The way to a game's course, from its card in the menu.
pub(crate) const fn door<V: GameView<Game: Syllabus>>() -> Door {
    Door {
        key: 'b',
        label: V::Game::TITLE,
        is_there: |front| {
            front.selection() == Some(Course::card_of::<V::Game>()) && front.main_sight().is_none()
        },
        open: |front| {
            Ok(Box::new(CourseScreen { course: Course::of::<V::Game>(front), accent: V::ACCENT }))
        },
    }
}

struct CourseScreen {
    course: Course,
    accent: Color,
}

impl CourseScreen {
    /// The step in the same column, or the nearest, so many chapters on.
    fn across_chapters(&self, place: usize, steps: isize) -> usize {
        let chapters = &self.course.chapters;
        let Some(own) = chapters.iter().position(|it| it.places.contains(&place)) else { return 0 };
        let places = &chapters[cycled(0..chapters.len(), &own, steps)].places;
        (places.start + place - chapters[own].places.start).min(places.end - 1)
    }

    fn draw_chapter(&self, chapter: &Chapter, chosen: usize, pen: &mut Pen, area: Rect) {
        let (earned, most) = self.course.tally(chapter.places.clone());
        pen.text(area, format!(" {}", pen.words.get(&chapter.title)).bold());
        pen.text(row(area, 1), format!(" ★ {earned} / {most}").fg(DIM));
        let columns = (area.x + NAME_WIDTH..area.right()).step_by(TILE_WIDTH.into());
        for (x, place) in columns.zip(chapter.places.clone()) {
            let tile = Rect::new(x, area.y, TILE_WIDTH - 1, 2);
            let stars = self.course.steps[place].stars;
            let (pointer, paper, [ink, gold]) = match place == chosen {
                true => ("▸", self.accent, [INK; 2]),
                false => (" ", WELL, [CREAM, if stars > 0 { GOLD } else { DIM }]),
            };
            pen.fill(tile, paper);
            pen.text(tile, format!("{pointer}{:>2}", place + 1).fg(ink).bold());
            let signs: String =
                (0..MOST_STARS).map(|it| if it < stars { '★' } else { '·' }).collect();
            pen.text(row(tile, 1), signs.fg(gold).into_centered_line());
        }
    }

    fn draw_task(&self, task: Task, best: Option<Best>, pen: &mut Pen, card: Rect) {
        let text = Rect { x: card.x + 1, width: card.width - 2, ..card };
        pen.border(card, self.accent, &task.name);
        let stars: Vec<_> = task.stars.iter().map(|star| format!("★ {star}")).collect();
        let lines = [task.goal.bold(), stars.join("   ").fg(GOLD), task.tip.fg(DIM)];
        pen.paragraph(text, Vec::from(lines.map(Line::from)));
        // A score says no more than the stars do.
        if let Some(time @ Best::Time(_)) = best {
            let best = format!(" {} {} ", pen.words.get("best"), pen.words.best(time));
            pen.text(Rect { y: card.bottom(), ..text }, best.fg(GOLD).into_right_aligned_line());
        }
    }
}

impl Annex for CourseScreen {
    fn key(&mut self, key: Key, front: &mut Front, _: &Store) -> Option<Notice> {
        let offer = self.course.offer(front)?;
        let choose = |place| self.course.choose(&offer, place);
        front.apply(match key.in_menus()? {
            way @ (MenuKey::Left | MenuKey::Right) => {
                choose(cycled(0..self.course.steps.len(), &offer.chosen, way.step()))
            }
            way @ (MenuKey::Up | MenuKey::Down) => {
                choose(self.across_chapters(offer.chosen, way.step()))
            }
            MenuKey::Confirm => Command::Start(Seat::Person),
            _ => return None,
        });
        None
    }

    fn draw(&self, front: &Front, pen: &mut Pen, area: Rect) {
        use KeyCode::{Down, Enter, Left, Right, Up};
        let (course, words) = (&self.course, pen.words);
        let Some(offer) = course.offer(front) else { return };
        let name = words.game_and_mode(course.card.game, &words.get(course.title));
        let back = bars::hint_line(&bars::back_hint(), words).to_string();
        let body = bars::title(pen, area, self.accent, &name, &back);
        let height = CHAPTER_HEIGHT * course.chapters.len() as u16 + CARD_HEIGHT + 2;
        let page = centred(body, WIDTH, height);
        for (y, chapter) in (page.y + 1..).step_by(CHAPTER_HEIGHT.into()).zip(&course.chapters) {
            self.draw_chapter(chapter, offer.chosen, pen, Rect { y, height: 2, ..page });
        }
        let card = Rect { y: page.bottom() - CARD_HEIGHT - 1, height: CARD_HEIGHT, ..page };
        let best = course.steps.get(offer.chosen).and_then(|step| step.best);
        self.draw_task(course.task(&offer, offer.chosen, words), best, pen, card);
        let choose = (vec![Left, Right, Up, Down], "hint-choose");
        bars::keys(pen, area, &[vec![choose, (vec![Enter], "play")]]);
    }
}
