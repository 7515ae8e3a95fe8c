//! Boards drawn as rows of text, or given as a fumen.

use pentacade_core::{InputError, plain_char};

use crate::board::Row;
use crate::field::{VISIBLE_ROWS, WIDTH};
use crate::{Board, Cell, Shape};

const MAX_ROWS: usize = VISIBLE_ROWS as usize;

/// Reads the value of `key`. Rows are top first, and the last is the floor's.
pub(super) fn read(key: &str, text: &str) -> Result<Board, InputError> {
    let text: String = text.chars().map(plain_char).collect();
    let board = if text.contains('@') { Board::from_fumen(&text) } else { read_rows(&text) };
    let board = board.map_err(|error| error.or_at_key(key))?;
    check_height(board.stack().len()).map_err(|error| error.or_at_key(key))?;
    Ok(board)
}

/// The one spelling of `board`.
pub(super) fn write(board: &Board) -> String {
    board.letters().join("\n")
}

/// The rows that have garbage in them, as bits.
pub(super) fn garbage_rows(board: &Board) -> u64 {
    let garbage = board.cells().filter(|&(_, cell)| cell == Cell::Garbage);
    garbage.fold(0, |rows, (point, _)| rows | 1 << point.y)
}

fn read_rows(text: &str) -> Result<Board, InputError> {
    let lines = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
    check_height(lines.clone().count())?;
    let mut board = Board::default();
    for (index, line) in lines {
        board.push_under(read_row(line).map_err(|error| error.in_row(index))?);
    }
    Ok(board)
}

fn check_height(rows: usize) -> Result<(), InputError> {
    let cause = || InputError::new(format!("has {rows} rows; the limit is {MAX_ROWS}"));
    if rows > MAX_ROWS { Err(cause()) } else { Ok(()) }
}

fn read_row(line: &str) -> Result<Row, InputError> {
    let symbols = line.chars().filter(|symbol| !symbol.is_whitespace());
    let cells = symbols.map(read_cell).collect::<Result<Vec<_>, _>>()?;
    let count = cells.len();
    let cause = |_| InputError::new(format!("a row has {WIDTH} cells, not {count}"));
    cells.try_into().map_err(cause)
}

fn read_cell(symbol: char) -> Result<Option<Cell>, InputError> {
    match (symbol, Shape::of_letter(symbol)) {
        (_, Some(shape)) => Ok(Some(Cell::Piece(super::piece(shape)))),
        ('X' | 'x' | '#', _) => Ok(Some(Cell::Garbage)),
        ('.' | '_', _) => Ok(None),
        _ => Err(InputError::new(format!(
            "`{symbol}` means nothing; use `.` empty, `X` garbage and the letters of the pieces"
        ))),
    }
}
