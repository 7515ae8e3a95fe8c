//! Finds a value's fields in its `Debug` text, which any type can derive.

use std::fmt::{self, Debug, Write};
use std::str::Lines;

use pentacade_core::xray::Field;

/// A component may hold a whole board, of which nobody will read more than this.
const MOST_BYTES: usize = 6_000;

/// What `{:#?}` writes: a line that opens a bracket, its items, and a line that closes it.
struct Item<'a> {
    label: Option<&'a str>,
    /// A plain value, or what comes before the bracket.
    head: &'a str,
    inside: Option<(Bracket, Vec<Self>)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Bracket {
    Round,
    Square,
    Curly,
}

/// Stops the formatting once it is full.
struct Capped(String);

impl Write for Capped {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() > MOST_BYTES { Err(fmt::Error) } else { Ok(()) }
    }
}

pub(crate) fn fields(value: &dyn Debug) -> Vec<Field> {
    let mut text = Capped(String::new());
    if write!(text, "{value:#?}").is_err() {
        text.0.truncate(text.0.rfind('\n').unwrap_or(0));
    }
    let mut fields = Vec::new();
    items(&mut text.0.lines()).iter().for_each(|item| item.add_to(&mut fields, ""));
    fields
}

/// Those up to the next line that closes a bracket.
fn items<'a>(lines: &mut Lines<'a>) -> Vec<Item<'a>> {
    let mut found = Vec::new();
    while let Some(line) = lines.next().map(str::trim).filter(|it| !it.starts_with([')', ']', '}']))
    {
        let line = line.strip_suffix(',').unwrap_or(line);
        let labelled = line.split_once(": ").filter(|(label, _)| !label.contains(['"', ' ']));
        let (label, value) = labelled.map_or((None, line), |(label, value)| (Some(label), value));
        let brackets = [('(', Bracket::Round), ('[', Bracket::Square), ('{', Bracket::Curly)];
        let opened = brackets.iter().find_map(|&(it, kind)| Some((value.strip_suffix(it)?, kind)));
        found.push(match opened {
            Some((head, kind)) => Item { label, head, inside: Some((kind, items(lines))) },
            None => Item { label, head: value, inside: None },
        });
    }
    found
}

impl Item<'_> {
    /// Its paths are those of its JSON, in which a newtype or a `Some` is what it holds.
    fn add_to(&self, fields: &mut Vec<Field>, path: &str) {
        match &self.inside {
            Some((Bracket::Round, items))
                if let [only] = &items[..]
                    && (path.is_empty() || self.head == "Some" || only.inside.is_some()) =>
            {
                only.add_to(fields, path);
            }
            Some((bracket, items))
                if *bracket == Bracket::Curly
                    || (*bracket == Bracket::Round && items.len() > 1) =>
            {
                for (index, item) in items.iter().enumerate() {
                    let part = item.label.map_or_else(|| index.to_string(), str::to_owned);
                    item.add_to(fields, &Field::path_within(path, &part));
                }
            }
            _ => fields.push(Field::new(path.to_owned(), self.in_one_line())),
        }
    }

    fn in_one_line(&self) -> String {
        let Some((bracket, items)) = &self.inside else { return self.head.to_owned() };
        let labelled = |item: &Self| match item.label {
            Some(label) => format!("{label}: {}", item.in_one_line()),
            None => item.in_one_line(),
        };
        let [open, close] = match bracket {
            Bracket::Round => ["(", ")"],
            Bracket::Square => ["[", "]"],
            Bracket::Curly => ["{ ", " }"],
        };
        let inside = items.iter().map(labelled).collect::<Vec<_>>().join(", ");
        format!("{}{open}{inside}{close}", self.head)
    }
}

#[cfg(test)]
#[expect(dead_code, reason = "the fields are read through `Debug`")]
mod tests {
    use super::*;

    #[derive(Debug)]
    struct Point {
        x: f32,
        y: f32,
    }

    #[derive(Debug)]
    struct Key(u8);

    #[derive(Debug)]
    struct Position(Point);

    #[derive(Debug)]
    struct Mixed {
        aim: Option<Point>,
        turn: Option<f32>,
        pair: (Key, bool),
        list: Vec<Point>,
        text: &'static str,
    }

    fn lines(value: &dyn Debug) -> Vec<String> {
        fields(value).iter().map(|field| format!("{}={}", field.path, field.text)).collect()
    }

    #[test]
    fn a_newtype_is_what_it_holds() {
        assert_eq!(lines(&Position(Point { x: 1.5, y: -2.0 })), ["x=1.5", "y=-2.0"]);
        assert_eq!(lines(&Key(7)), ["=7"]);
    }

    #[test]
    fn text_that_looks_like_code_stays_text() {
        let (aim, list) = (Some(Point { x: 0.0, y: 1.0 }), vec![Point { x: 2.0, y: 3.0 }]);
        let mixed = Mixed { aim, turn: Some(6.0), pair: (Key(3), true), list, text: "a: {\n}," };
        let expected = [
            "aim.x=0.0",
            "aim.y=1.0",
            "turn=6.0",
            "pair.0=Key(3)",
            "pair.1=true",
            "list=[Point { x: 2.0, y: 3.0 }]",
            r#"text="a: {\n},""#,
        ];
        assert_eq!(lines(&mixed), expected);
    }

    #[test]
    fn a_huge_value_is_cut_short() {
        let [only] = &fields(&vec![7; 1_000_000])[..] else { panic!("a list is one field") };
        assert!(only.text.starts_with("[7, 7, ") && only.text.len() < MOST_BYTES);
    }
}
