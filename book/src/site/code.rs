//! Code as HTML. Each line is an element, and `theme/code.js` colours them.

use diffy::{Line, Patch};

use super::html::escape;
use crate::checkout::name_of;

/// As highlight.js names it.
pub(super) fn language_of(path: &str, text: &str) -> &'static str {
    match name_of(path).rsplit_once('.').map(|(_, extension)| extension) {
        Some("rs") => "rust",
        Some("toml" | "service") => "toml",
        Some("py") => "python",
        Some("js") => "javascript",
        Some("yml") => "yaml",
        Some("conf") => "nginx",
        Some("html" | "svg") => "xml",
        Some("diff") => "diff",
        None if text.starts_with("#!/bin/sh") => "bash",
        _ => "text",
    }
}

fn line(attributes: &str, text: &str) -> String {
    format!("<span{attributes}>{}&#10;</span>", escape(text.trim_end_matches('\n')))
}

fn listing(class: &str, language: &str, lines: &str) -> String {
    format!(
        r#"<pre class="{class}"><code data-language="{}">{lines}</code></pre>"#,
        escape(language)
    )
}

pub(super) fn plain(language: &str, text: &str) -> String {
    listing("whole", language, &text.lines().map(|text| line("", text)).collect::<String>())
}

pub(super) fn message(text: &str) -> String {
    format!(r#"<pre class="message"><samp>{}</samp></pre>"#, escape(text.trim_end()))
}

pub(super) fn numbered(language: &str, text: &str) -> String {
    let lines = (1..).zip(text.lines()).map(|(at, text)| line(&format!(r#" id="L{at}""#), text));
    listing("whole numbered", language, &lines.collect::<String>())
}

pub(super) fn diff(language: &str, patch: &Patch<str>) -> String {
    let of_line = |it: &Line<str>| match it {
        Line::Context(text) => line("", text),
        Line::Delete(text) => line(r#" class="removed""#, text),
        Line::Insert(text) => line(r#" class="added""#, text),
    };
    let hunks = patch.hunks().iter().map(|hunk| {
        let place = line(r#" class="place""#, &format!("@ {}", hunk.new_range().start()));
        place + &hunk.lines().iter().map(of_line).collect::<String>()
    });
    listing("diff", language, &hunks.collect::<String>())
}

/// `caption` is HTML.
pub(super) fn figure(caption: &str, listing: &str) -> String {
    format!(r#"<figure class="code"><figcaption>{caption}</figcaption>{listing}</figure>"#)
}
