//! The text that `theme/search.js` looks through. mdBook's own search splits at spaces, and so
//! finds nothing in Japanese or Chinese.

use anyhow::Result;
use serde_json::json;

use super::contents::address;
use super::{Site, html};
use crate::Language;

/// These may be in the middle of a word or a sentence.
const INLINE: [&str; 5] = ["a", "code", "em", "strong", "span"];

pub(super) fn write(site: &Site, language: Language) -> Result<()> {
    let mut entries = Vec::new();
    for page in site.contents.pages(language) {
        let address = address(language, &page);
        let html = site.book.read(&address)?;
        let sections = html::sections(&html);
        for section in &sections {
            entries.push(json!({
                "page": address,
                "anchor": section.anchor,
                "chapter": text_of(sections[0].heading),
                "heading": text_of(section.heading),
                "text": text_of(section.body),
            }));
        }
    }
    let script = format!("const SECTIONS = {};\n", json!(entries));
    site.book.write(&format!("{}sections.js", language.prefix()), script)
}

/// Without what is folded, which repeats whole files and gives solutions away.
fn text_of(html: &str) -> String {
    let (mut text, mut is_folded) = (String::new(), false);
    for (tag, after) in html::tags(html) {
        let name = tag.trim_start_matches('/').split(' ').next().unwrap_or(tag);
        if name == "details" {
            is_folded = !tag.starts_with('/');
        }
        if !is_folded {
            text += if INLINE.contains(&name) { "" } else { " " };
            text += after;
        }
    }
    html::unescape(&text).split_whitespace().collect::<Vec<_>>().join(" ")
}
