//! Level files: a few `key = value` lines, then the board drawn as text.

mod built_in;
mod keys;
mod map;
mod par;

use pentacade_core::{Files, InputError, TextFile, plain_char};
use serde::{Deserialize, Serialize};

pub(crate) use self::built_in::BUILT_IN;
pub use self::built_in::BuiltInLevel;
use self::keys::Keys;
use self::map::{Fixtures, Map};
use crate::board::SIDES;
use crate::twists::Pick;
use crate::{Board, Cell, Edges};

/// The value of the `level` key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "must be a level's number, or a file's path in quotes")]
pub(crate) enum LevelName {
    BuiltIn(u32),
    File(String),
}

impl LevelName {
    /// A number in quotes is that level, unless there is a file of that name.
    pub(crate) fn unquoted(self, files: &dyn Files) -> Self {
        let Self::File(path) = &self else { return self };
        let number = path.chars().map(plain_char).collect::<String>().trim().parse().ok();
        number.filter(|_| files.read(path).is_err()).map_or(self, Self::BuiltIn)
    }
}

/// A checked level.
#[derive(Debug)]
pub(crate) struct Level {
    pub(crate) size: [u32; 2],
    pub(crate) edges: Edges,
    pub(crate) goal: u32,
    pub(crate) walls: Vec<Cell>,
    pub(crate) portals: Vec<[Cell; 2]>,
    pub(crate) body: Vec<Cell>,
    pub(crate) food: Vec<Cell>,
    pub(crate) fixtures: Fixtures,
    pub(crate) twists: Vec<Pick>,
    pub(crate) par_ms: Option<[u32; 2]>,
}

impl Level {
    pub(crate) fn load(name: &LevelName, files: &dyn Files) -> Result<Self, InputError> {
        let file = match name {
            &LevelName::BuiltIn(number) => {
                InputError::check_range("level", number, 1..=BUILT_IN.len() as u32)?;
                TextFile::new(format!("level {number}"), BUILT_IN[number as usize - 1])?
            }
            LevelName::File(path) => files.read(path).map_err(|error| error.or_at_key("level"))?,
        };
        Self::parse(&file).map_err(|error| error.in_file(file.name()))
    }

    fn parse(file: &TextFile) -> Result<Self, InputError> {
        let (mut keys, mut map) = (Keys::default(), Map::default());
        for (line, text) in file.lines() {
            let text: String =
                text.chars().map(plain_char).take_while(|&character| character != ';').collect();
            let text = text.trim();
            let read = match text.split_once('=') {
                None if text.is_empty() => continue,
                _ if is_meant_as_comment(text) => Err(InputError::new(
                    "a comment starts with `;` in a level, since `#` is a wall",
                )),
                None if Keys::is_meant_by(text) => {
                    Err(InputError::new("a key needs `=` before its value, as in `goal = 10`"))
                }
                Some((key, value)) => keys.read(line, key.trim(), value.trim()),
                None => map.read(line, text),
            };
            read.map_err(|error| error.on_line(line))?;
        }
        if map.rows.len() < *SIDES.start() as usize {
            let last_line = file.lines().count().max(1);
            return Err(InputError::new("a level needs at least 2 rows").on_line(last_line));
        }
        let (size, edges) = (map.size(), keys.edges.unwrap_or_default());
        let (walls, portals, body) =
            (map.cells_of(b'#').collect::<Vec<_>>(), map.portals()?, map.body()?);
        let mut board = Board::new(size, edges, &walls, &[])?;
        // A pair at a time, to know which one an error is about.
        for (count, &[_, second]) in (1..).zip(&portals) {
            let laid = Board::new(size, edges, &walls, &portals[..count]);
            board = laid.map_err(|error| map.error_at(second, error.cause))?;
        }
        let Some((goal_line, goal)) = keys.goal else {
            let cause = "the length to reach is missing; add a line such as `goal = 20`";
            return Err(InputError::new(cause).on_line(map.rows[0].0));
        };
        check_goal(goal, body.len(), &board).map_err(|error| error.on_line(goal_line))?;
        Ok(Self {
            size,
            edges,
            goal,
            walls,
            portals,
            body,
            food: map.cells_of(b'*').collect(),
            fixtures: map.fixtures()?,
            twists: keys.twists.unwrap_or_default(),
            par_ms: keys.par_seconds.map(par::par_ms),
        })
    }
}

fn is_meant_as_comment(line: &str) -> bool {
    let is_word = |word: &str| {
        word.chars().filter(|letter| letter.is_alphabetic() && !map::is_symbol(*letter)).count() > 1
    };
    line.starts_with("//") || (line.starts_with('#') && line.split_whitespace().any(is_word))
}

/// Checks that a snake of `length` has yet to reach `goal`, and that the board has room for it.
pub(crate) fn check_goal(goal: u32, length: usize, board: &Board) -> Result<(), InputError> {
    InputError::check_range("goal", goal, length as u32 + 1..=board.floor_area() as u32)
}
