//! Hands each language's pages to mdBook.

use anyhow::Result;
use mdbook_driver::MDBook;

use super::contents::{FRONT, address};
use super::page::Page;
use super::{Site, html};
use crate::language::WORDS;
use crate::markdown::{self, Outline};
use crate::translation::{self, Translation};
use crate::{Checkout, Language};

const FONTS: [&str; 3] = ["Baloo2-ExtraBold.ttf", "Baloo2-SemiBold.ttf", "OFL.txt"];

pub(super) fn language(site: &mut Site, language: Language) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let stage = Checkout::at(scratch.path());
    let mut summary = String::new();
    for name in &site.contents.pages(language) {
        let mut page = Page { site, language, name };
        let (text, notice) = text_and_notice(&page)?;
        let title = markdown::title(&text).unwrap_or(name).split(" {#").next().unwrap_or(name);
        summary += &match name.as_str() {
            FRONT => format!("[{title}]({name})\n\n# {}\n\n", language.word("course")),
            _ => format!("- [{title}]({name})\n"),
        };
        let notice =
            notice.map(|it| format!(r#"<p class="notice {it}">{}</p>"#, language.word(it)));
        let top = switch(&page) + &notice.unwrap_or_default();
        stage.write(&format!("src/{name}"), format!("{top}\n\n{}", page.expand(&text)))?;
    }
    let is_english = language == Language::English;
    stage.write("src/SUMMARY.md", if is_english { &site.contents.summary } else { &summary })?;
    let root = if is_english { "" } else { "../" };
    stage.write("theme/index.hbs", template("index.hbs", language, root)?)?;
    // Or mdBook would add fonts of its own.
    stage.write("theme/fonts/fonts.css", "/* theme/book.css has them. */")?;

    let mut config: mdbook_driver::config::Config =
        Checkout::own().read("book/book.toml")?.parse()?;
    config.book.language = Some(language.code().to_owned());
    config.book.title = Some(language.word("title").to_owned());
    config.build.build_dir = site.book.path(&language.prefix());
    MDBook::load_with_config(scratch.path(), config)?.build()
}

fn text_and_notice(page: &Page) -> Result<(String, Option<&'static str>)> {
    let checkout = page.site.checkout;
    let original = checkout.read(&page.origin())?;
    if page.name == FRONT {
        // The book has a switch of its own, and its own notice.
        let is_switch = |line: &&str| line.contains(" · ") && line.contains("](README.");
        let text = original.split_inclusive('\n').filter(|line| !is_switch(line)).collect();
        return Ok((text, (page.language != Language::English).then_some("translated")));
    }
    if page.language == Language::English {
        return Ok((original, None));
    }
    Ok(match translation::read(checkout, page.language, page.name) {
        Translation::Current(text) => (with_anchors(page, &text)?, Some("translated")),
        Translation::Behind(text) => (with_anchors(page, &text)?, Some("behind")),
        Translation::Unusable(_) => (original, Some("untranslated")),
    })
}

/// Gives each heading the anchor of the English one in its place.
fn with_anchors(page: &Page, text: &str) -> Result<String> {
    let english = page.site.book.read(&address(Language::English, page.name))?;
    let pairs = Outline::of(text).headings.into_iter().zip(html::sections(&english));
    let edits =
        pairs.map(|(ours, theirs)| (ours.end..ours.end, format!(" {{#{}}}", theirs.anchor)));
    Ok(markdown::edited(text, edits.collect()))
}

/// A page of the manual is only in English, and leads to the others' front pages.
fn switch(page: &Page) -> String {
    let links = Language::ALL.map(|language| {
        let is_there = page.site.contents.has(language, page.name);
        let target = page.link_to(&address(language, if is_there { page.name } else { FRONT }));
        let state = if language == page.language { r#" aria-current="true""# } else { "" };
        let same = if is_there { " data-same-page" } else { "" };
        let (code, name) = (language.code(), language.word("language"));
        format!(r#"<a href="{target}" lang="{code}"{state}{same}>{name}</a>"#)
    });
    format!(r#"<nav class="languages">{}</nav>"#, links.concat())
}

/// A file of `book/templates`, with `%NAME%` replaced by that word and `%root%` by `root`.
pub(super) fn template(name: &str, language: Language, root: &str) -> Result<String> {
    let text = Checkout::own().read(&format!("book/templates/{name}"))?.replace("%root%", root);
    Ok(WORDS
        .keys()
        .fold(text, |text, word| text.replace(&format!("%{word}%"), language.word(word))))
}

/// The theme and the pictures, which all languages take from the English book.
pub(super) fn shared_files(site: &Site) -> Result<()> {
    let own = Checkout::own();
    let fonts = FONTS.map(|name| format!("assets/fonts/{name}"));
    let theme = own.files_under("book/theme").into_iter().chain(fonts);
    for file in theme.chain(["assets/art/app-icon.svg".to_owned()]) {
        site.book.copy(&own.path(&file), &format!("theme/{}", crate::checkout::name_of(&file)))?;
    }
    site.book.write("theme/words.js", format!("const WORDS = {};\n", serde_json::json!(*WORDS)))?;
    let docs = Checkout::at(site.checkout.path("docs"));
    let mut pictures = docs.files_under("").into_iter().filter(|file| !file.ends_with(".md"));
    pictures.try_for_each(|file| site.book.copy(&docs.path(&file), &file))
}
