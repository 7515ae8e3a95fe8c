//! Writes text as HTML, and reads back the pages that mdBook wrote.

use std::sync::LazyLock;

use regex::Regex;

const ESCAPES: [(&str, &str); 5] =
    [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("\n", "&#10;")];

static HEADING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"<h[1-6] id="([^"]*)">(.*)</h[1-6]>"#).unwrap());

/// It is on one line, since in Markdown a blank one would end the HTML around it.
pub(super) fn escape(text: &str) -> String {
    ESCAPES.iter().fold(text.to_owned(), |text, (plain, escaped)| text.replace(plain, escaped))
}

pub(super) fn unescape(html: &str) -> String {
    ESCAPES.iter().rfold(html.to_owned(), |text, (plain, escaped)| text.replace(escaped, plain))
}

/// What is between the brackets of each tag, and the text that follows it.
pub(super) fn tags(html: &str) -> impl Iterator<Item = (&str, &str)> {
    html.split('<').filter_map(|piece| piece.split_once('>'))
}

pub(super) fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let mut pieces = tag.split('"');
    loop {
        let (before, value) = (pieces.next()?, pieces.next()?);
        if before.strip_suffix('=')?.strip_suffix(name).is_some_and(|it| it.ends_with([' ', '\n']))
        {
            return Some(value);
        }
    }
}

pub(super) struct Section<'a> {
    pub anchor: &'a str,
    pub heading: &'a str,
    pub body: &'a str,
}

pub(super) fn sections(page: &str) -> Vec<Section<'_>> {
    let main = page.split_once("</main>").map_or(page, |(main, _)| main);
    let bodies = HEADING.split(main).skip(1);
    let headings = HEADING.captures_iter(main).map(|found| found.extract().1);
    headings
        .zip(bodies)
        .map(|([anchor, heading], body)| Section { anchor, heading, body })
        .collect()
}
