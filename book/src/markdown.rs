//! Where the parts of a page are, so that they can be replaced and the rest left as written.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag};

pub(crate) type Edit = (Range<usize>, String);

pub(crate) struct Link {
    /// Of the target alone.
    pub range: Range<usize>,
    pub target: String,
    pub is_picture: bool,
}

pub(crate) struct Heading {
    /// Where its line ends.
    pub end: usize,
    pub level: HeadingLevel,
}

pub(crate) struct Block {
    /// With its excerpt's marker, if it has one.
    pub range: Range<usize>,
    pub language: String,
    pub code: String,
    pub excerpt_of: Option<String>,
}

/// `{{#words}}`, alone on its line.
pub(crate) struct Directive {
    pub range: Range<usize>,
    pub words: String,
}

#[derive(Default)]
pub(crate) struct Outline {
    pub links: Vec<Link>,
    pub headings: Vec<Heading>,
    pub blocks: Vec<Block>,
    pub directives: Vec<Directive>,
    /// Whether it has asterisks that were meant as emphasis, and were not taken so.
    pub has_stray_emphasis: bool,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let mut outline = Self::default();
        for (event, range) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
            match event {
                Event::Start(Tag::Link { dest_url, .. }) => {
                    outline.links.extend(link(text, range, &dest_url, false));
                }
                Event::Start(Tag::Image { dest_url, .. }) => {
                    outline.links.extend(link(text, range, &dest_url, true));
                }
                Event::Start(Tag::Heading { level, .. }) => {
                    let end = text[..range.end].trim_end().len();
                    outline.headings.push(Heading { end, level });
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                    outline.blocks.push(block(text, range, &language));
                }
                Event::Text(words) => match outline.blocks.last_mut() {
                    Some(block) if block.range.contains(&range.start) => block.code += &words,
                    _ => outline.has_stray_emphasis |= &*words == "*",
                },
                _ => {}
            }
        }
        outline.directives = directives(text);
        let is_code = |at| outline.blocks.iter().any(|block| block.range.contains(&at));
        outline.directives.retain(|directive| !is_code(directive.range.start));
        outline
    }
}

fn link(text: &str, whole: Range<usize>, target: &str, is_picture: bool) -> Option<Link> {
    let start = whole.start + text[whole].rfind(&format!("]({target}"))? + "](".len();
    Some(Link { range: start..start + target.len(), target: target.to_owned(), is_picture })
}

fn block(text: &str, fence: Range<usize>, language: &str) -> Block {
    let before = text[..fence.start].trim_end();
    let marker = before.lines().last().unwrap_or_default().trim_start();
    let excerpt_of = marker.strip_prefix("<!-- excerpt: ").and_then(|it| it.strip_suffix(" -->"));
    let start = if excerpt_of.is_some() { before.len() - marker.len() } else { fence.start };
    Block {
        range: start..fence.end,
        language: language.to_owned(),
        code: String::new(),
        excerpt_of: excerpt_of.map(str::to_owned),
    }
}

fn directives(text: &str) -> Vec<Directive> {
    let (mut found, mut end) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        end += line.len();
        if let Some(words) = line.trim().strip_prefix("{{#").and_then(|it| it.strip_suffix("}}")) {
            let start = end - line.trim_start().len();
            found.push(Directive { range: start..start + line.trim().len(), words: words.into() });
        }
    }
    found
}

pub(crate) fn edited(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let mut text = text.to_owned();
    for (range, replacement) in edits.into_iter().rev() {
        text.replace_range(range, &replacement);
    }
    text
}

pub(crate) fn title(text: &str) -> Option<&str> {
    text.lines().find_map(|line| line.strip_prefix("# "))
}
