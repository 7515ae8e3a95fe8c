//! Level files: a few `key = value` lines, then the board drawn as text.

mod map;

use pentacade_core::{Files, InputError, TextFile, plain_char};
use serde::{Deserialize, Serialize};

use self::map::Map;
use crate::board::SIDES;
use crate::{Board, Cell, Edges};

pub(crate) const BUILT_IN: [&str; 10] = [
    include_str!("../../levels/01.txt"),
    include_str!("../../levels/02.txt"),
    include_str!("../../levels/03.txt"),
    include_str!("../../levels/04.txt"),
    include_str!("../../levels/05.txt"),
    include_str!("../../levels/06.txt"),
    include_str!("../../levels/07.txt"),
    include_str!("../../levels/08.txt"),
    include_str!("../../levels/09.txt"),
    include_str!("../../levels/10.txt"),
];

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
                None if is_meant_as_key(text) => {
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
        Ok(Self { size, edges, goal, walls, portals, body, food: map.cells_of(b'*').collect() })
    }
}

fn is_meant_as_comment(line: &str) -> bool {
    let is_word = |word: &str| {
        word.chars().filter(|letter| letter.is_alphabetic() && !"oO".contains(*letter)).count() > 1
    };
    line.starts_with("//") || (line.starts_with('#') && line.split_whitespace().any(is_word))
}

fn is_meant_as_key(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    ["goal", "edges"].iter().any(|key| line.starts_with(key))
}

/// Checks that a snake of `length` has yet to reach `goal`, and that the board has room for it.
pub(crate) fn check_goal(goal: u32, length: usize, board: &Board) -> Result<(), InputError> {
    InputError::check_range("goal", goal, length as u32 + 1..=board.floor_area() as u32)
}

#[derive(Default)]
struct Keys {
    /// With its line, since it can be checked only against the map.
    goal: Option<(usize, u32)>,
    edges: Option<Edges>,
}

impl Keys {
    fn read(&mut self, line: usize, key: &str, value: &str) -> Result<(), InputError> {
        let wrong = |wanted| InputError::at_key(key, format!("must be {wanted}, not `{value}`"));
        let word = value.trim_matches(['"', '\'']).to_ascii_lowercase();
        let is_repeat = match (key.to_ascii_lowercase().as_str(), word.as_str()) {
            ("goal", length) => {
                let length = length.strip_suffix(".0").unwrap_or(length);
                let goal = length.parse().map_err(|_| wrong("a length"))?;
                self.goal.replace((line, goal)).is_some()
            }
            ("edges", "walls") => self.edges.replace(Edges::Walls).is_some(),
            ("edges", "wrap") => self.edges.replace(Edges::Wrap).is_some(),
            ("edges", _) => return Err(wrong("`walls` or `wrap`")),
            _ => {
                return Err(InputError::at_key(key, "unknown key; a level's keys are goal, edges"));
            }
        };
        if is_repeat { Err(InputError::at_key(key, "is given twice")) } else { Ok(()) }
    }
}
