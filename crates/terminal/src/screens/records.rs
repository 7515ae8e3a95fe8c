//! A game's records: the kind of slip that costs most, and the puzzles that have been kept.

use pentacade_front::{Card, Command, Front, Notebook, NotebookCommand, Steer, puzzle_name};

use super::{bars, cycled, review};
use crate::Arcade;
use crate::any_view::Shown;
use crate::draw::colour::GOOD;
use crate::input::{Key, MenuKey};
use crate::kit::*;
use crate::view::POSITION_ROOM;

const HABIT_ROWS: u16 = 5;

/// Opens those of the selected game, at its latest puzzle.
pub(super) fn open(front: &mut Front) {
    front.apply(Command::Notebook(NotebookCommand::Open));
    front.apply(Command::Notebook(NotebookCommand::Choose(Some(0))));
}

pub(crate) fn key(key: Key, front: &mut Front) {
    use MenuKey::{Back, Confirm, Down, Left, Right, Up};
    let (Some(notebook), Some(card)) = (front.notebook(), front.selection()) else { return };
    let command = match (key.in_menus(), notebook.chosen()) {
        (Some(Back), _) => NotebookCommand::Close,
        (Some(Confirm), _) => NotebookCommand::Try,
        (Some(way @ (Up | Down)), Some((place, _))) => {
            NotebookCommand::Choose(Some(cycled(0..notebook.puzzles().len(), &place, way.step())))
        }
        (Some(way @ (Left | Right)), _) => {
            let firsts: Vec<_> = front.catalog().entries().iter().map(Card::first_of).collect();
            let Some(own) = firsts.iter().find(|first| first.game == card.game) else { return };
            front.apply(Command::Notebook(NotebookCommand::Close));
            front.apply(Command::Select(cycled(firsts.iter().copied(), own, way.step())));
            return open(front);
        }
        _ if key.is_press() && key.code == KeyCode::Delete => NotebookCommand::Remove,
        _ => return,
    };
    front.apply(Command::Notebook(command));
}

pub(crate) fn draw(front: &Front, arcade: &Arcade, pen: &mut Pen, area: Rect) {
    use KeyCode::{Delete, Down, Enter, Left, Right, Up};
    let (Some(notebook), Some(card)) = (front.notebook(), front.selection()) else { return };
    let (entry, words) = (arcade.view_of(card.game), pen.words);
    let name = format!("{} · {}", words.get(card.game), words.get("records"));
    let back = bars::hint_line(&bars::back_hint(), words).to_string();
    let body = bars::title(pen, area, entry.accent, &name, &back);

    // The panel keeps its place while the picture is on its way.
    let [board, panel] = review::panes(POSITION_ROOM, body);
    let panel = if notebook.puzzles().is_empty() { centred(body, 60, 16) } else { panel };
    let picture = front.preview().filter(|_| notebook.chosen().is_some()).map(Steer::sight);
    if let Some(run) = picture.filter(|run| run.game_name() == card.game) {
        let mut view = (entry.new_view)();
        let least = view.position_size(run);
        if least.width <= board.width && least.height <= board.height {
            let shown = Shown { front, wants_hint: false };
            view.draw_position(run, shown, &[], pen, board);
        }
    }

    let habit = Rect::new(panel.x + 1, panel.y + 1, panel.width - 2, HABIT_ROWS);
    pen.border(habit, entry.accent, &words.get("habit"));
    let [headline, detail] = notebook.habit(words);
    let lines = vec![headline.bold().into_centered_line(), detail.fg(DIM).into_centered_line()];
    pen.paragraph(Rect { y: habit.y + 1, height: HABIT_ROWS - 1, ..habit }, lines);
    let list = Rect { y: habit.bottom() + 2, height: panel.height - HABIT_ROWS - 4, ..habit };
    draw_puzzles(notebook, entry.accent, pen, list);

    let mut hints = vec![(vec![Left, Right], "game")];
    if notebook.chosen().is_some() {
        hints.push((vec![Up, Down], "hint-choose"));
        hints.extend([(vec![Enter], "puzzle-try"), (vec![Delete], "puzzle-remove")]);
    }
    bars::keys(pen, area, &[hints]);
}

fn draw_puzzles(notebook: &Notebook, accent: Color, pen: &mut Pen, area: Rect) {
    let (words, puzzles) = (pen.words, notebook.puzzles());
    let chosen = notebook.chosen().map(|(place, _)| place);
    let mut title = words.get("puzzles");
    if let Some(place) = chosen {
        let count = [("number", (place + 1).into()), ("count", puzzles.len().into())];
        title = format!("{title} · {}", words.with("place-of-count", count));
    }
    pen.border(area, accent, &title);
    if puzzles.is_empty() {
        let help = words.get("terminal-no-puzzles").fg(DIM).into_centered_line();
        return pen.paragraph(centred(area, area.width - 2, 3), help);
    }
    let in_view = puzzles.iter().enumerate().skip(bars::first_in_view(chosen, area.height / 2));
    for (y, (place, puzzle)) in (0..area.height - 1).step_by(2).zip(in_view) {
        let [name, source] = puzzle_name(puzzle, words);
        let (is_chosen, is_solved) = (Some(place) == chosen, puzzle.task.is_solved);
        let tick = if is_solved { "✓" } else { "" };
        bars::item(pen, row(area, y), [&name, tick], is_chosen.then_some(accent));
        pen.text(row(area, y + 1), format!("  {source}").fg(DIM));
        if is_chosen {
            let (state, color) =
                if is_solved { ("puzzle-solved", GOOD) } else { ("puzzle-open", DIM) };
            let state = format!(" {} ", words.get(state)).fg(color).into_centered_line();
            pen.text(Rect { y: area.bottom(), ..area }, state);
        }
    }
}
