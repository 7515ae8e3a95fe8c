//! The items of a Rust file. They are found by rustfmt's layout, which holds inside macros too.

use std::sync::LazyLock;

use anyhow::{Result, bail};
use regex::Regex;

const KINDS: [&str; 9] =
    ["const", "enum", "fn", "impl", "mod", "static", "struct", "trait", "type"];
const QUALIFIERS: [&str; 7] =
    ["pub", "pub(crate)", "pub(super)", "async", "unsafe", "extern", "\"C\""];

static GENERICS: LazyLock<Regex> = LazyLock::new(|| Regex::new("<[^<>]*>").unwrap());

pub(crate) struct Item {
    /// Such as `fn tick` or `impl Game for Catch`, without generics.
    pub header: String,
    /// From 1.
    pub line: usize,
    pub indent: usize,
}

impl Item {
    pub fn name(&self) -> &str {
        self.header.rsplit(' ').next().unwrap_or_default()
    }
}

pub(crate) fn items(source: &str) -> Vec<Item> {
    let item = |(line, text)| Some(Item { header: header(text)?, line, indent: indent(text) });
    (1..).zip(source.lines()).filter_map(item).collect()
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn header(line: &str) -> Option<String> {
    let mut words = line.split_whitespace().skip_while(|word| QUALIFIERS.contains(word));
    let (mut kind, mut name) = (words.next()?.split('<').next()?, words.next()?);
    if (kind, name) == ("const", "fn") {
        (kind, name) = (name, words.next()?);
    }
    if kind == "impl" {
        let mut line = line.trim().replace("->", "");
        while GENERICS.is_match(&line) {
            line = GENERICS.replace_all(&line, "").into_owned();
        }
        return Some(line.split('{').next()?.trim().to_owned());
    }
    let name = name.split(|c: char| !c.is_alphanumeric() && c != '_').next()?;
    (KINDS.contains(&kind) && !name.is_empty()).then(|| format!("{kind} {name}"))
}

/// The line of the item with this header, and its text with its comments and attributes.
/// Of several, the least nested is meant.
pub(crate) fn quote(source: &str, wanted: &str) -> Result<(usize, String)> {
    let mut found = items(source);
    found.retain(|item| Some(&item.header) == header(wanted).as_ref());
    found.sort_by_key(|item| item.indent);
    let item = match &found[..] {
        [] => bail!("it has no `{wanted}`"),
        [a, b, ..] if a.indent == b.indent => {
            bail!("it has `{wanted}` at lines {} and {}; quote what holds one", a.line, b.line)
        }
        [item, ..] => item,
    };
    let lines: Vec<_> = source.lines().collect();
    let (before, rest) = lines.split_at(item.line - 1);
    let is_preface =
        |line: &&&str| ["///", "// ", "#["].iter().any(|it| line.trim().starts_with(it));
    let preface = before.iter().rev().take_while(is_preface).count();
    let is_last = |line: &&str| {
        let code = line.split(" //").next().unwrap_or(line);
        indent(line) == item.indent && !code.trim().starts_with("//") && code.ends_with(['}', ';'])
    };
    let Some(last) = rest.iter().position(is_last) else { bail!("`{wanted}` has no end") };
    let lines = &lines[before.len() - preface..=before.len() + last];
    let unindented = |line: &&str| format!("{}\n", &line[indent(line).min(item.indent)..]);
    Ok((item.line, lines.iter().map(unindented).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "\
/// A marker.
#[derive(Clone)]
pub(crate) struct Wall;

impl<T: Into<u8>> Game for Catch<T> {
    /// Once a tick.
    pub const fn tick(
        &self,
    ) -> u8 {
        if true { 1 } else { 2 }
    }

    fn new() {}
}

impl Wall {
    pub extern \"C\" fn new() {}
}
";

    #[test]
    fn an_item_is_quoted_whole_with_its_comment() {
        let wall = "/// A marker.\n#[derive(Clone)]\npub(crate) struct Wall;\n";
        assert_eq!(quote(SOURCE, "struct Wall").unwrap(), (3, wall.into()));
        let tick = "/// Once a tick.\npub const fn tick(\n    &self,\n) -> u8 {\n    if true { 1 } else { 2 }\n}\n";
        assert_eq!(quote(SOURCE, "fn tick").unwrap(), (7, tick.into()));
        assert_eq!(quote(SOURCE, "impl Game for Catch").unwrap().1.lines().count(), 10);
    }

    #[test]
    fn an_item_that_is_missing_or_is_there_twice_is_refused() {
        assert_eq!(quote(SOURCE, "fn tic").unwrap_err().to_string(), "it has no `fn tic`");
        assert!(quote(SOURCE, "fn new").unwrap_err().to_string().contains("lines 13 and 17"));
    }
}
