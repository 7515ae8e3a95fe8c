//! The index by which `theme/find.js` leads from a system's name to its source and its chapter.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::contents::address;
use super::{FIND_PAGE, Site, html, render, sources};
use crate::checkout::{folder_of, join};
use crate::translation::is_course;
use crate::{Language, item};

/// The crates whose systems X-ray shows.
pub(super) const CRATES: [(&str, &str); 2] =
    [("pentacade", "crates/arcade/src"), ("pentacade_sword", "crates/games/sword/src")];

#[derive(Serialize)]
struct Module {
    file: String,
    page: String,
    /// Each item's line, by its name. One in an `impl` is also there as `Type::name`.
    lines: BTreeMap<String, usize>,
}

/// A section that quotes a file, or links to or names a file or a folder.
#[derive(Serialize)]
struct Mention {
    path: String,
    line: Option<usize>,
    page: String,
    anchor: String,
}

pub(super) fn write(site: &Site) -> Result<()> {
    let mut pages = site.contents.pages(Language::English);
    pages.sort_by_key(|page| !is_course(page));
    let mut mentions = Vec::new();
    for page in &pages {
        mentions.extend(mentions_in(site, &address(Language::English, page))?);
    }
    let addresses =
        |language| site.contents.pages(language).into_iter().map(move |it| address(language, &it));
    let pages: Vec<_> = Language::ALL.into_iter().flat_map(addresses).collect();
    let index = json!({ "modules": modules(site)?, "mentions": mentions, "pages": pages });
    site.book.write("places.js", format!("const PLACES = {index};\n"))?;
    site.book.write(FIND_PAGE, render::template(FIND_PAGE, Language::English, "")?)
}

fn modules(site: &Site) -> Result<BTreeMap<String, Module>> {
    let mut modules = BTreeMap::new();
    for (name, folder) in CRATES {
        for file in site.checkout.files_under(folder) {
            let Some(stem) = file[folder.len()..].strip_suffix(".rs") else { continue };
            let path = stem.trim_end_matches("/mod").trim_end_matches("/lib").replace('/', "::");
            let (page, lines) = (sources::address(site, &file), lines(&site.checkout.read(&file)?));
            modules.insert(format!("{name}{path}"), Module { file, page, lines });
        }
    }
    Ok(modules)
}

fn lines(source: &str) -> BTreeMap<String, usize> {
    let (items, mut lines, mut owner) = (item::items(source), BTreeMap::new(), "");
    for item in items.iter().filter(|item| !item.header.starts_with("mod ")) {
        if item.indent > 0 {
            lines.entry(format!("{owner}::{}", item.name())).or_insert(item.line);
            lines.entry(item.name().to_owned()).or_insert(item.line);
            continue;
        }
        owner = item.name();
        if !item.header.starts_with("impl") {
            lines.insert(owner.to_owned(), item.line);
        }
    }
    lines
}

fn mentions_in(site: &Site, page: &str) -> Result<Vec<Mention>> {
    let (html, mut mentions) = (site.book.read(page)?, Vec::new());
    for section in html::sections(&html) {
        for (tag, text) in html::tags(section.body) {
            let link = html::attribute(tag, "href").unwrap_or_default();
            let (link, line) = link.split_once("#L").unwrap_or((link, ""));
            let path = match sources::shown_at(&join(folder_of(page), link)) {
                Some(path) => path.to_owned(),
                None if tag == "code" => join("", text),
                None => continue,
            };
            if CRATES.iter().any(|(_, folder)| path.starts_with(folder_of(folder))) {
                let (page, anchor) = (page.to_owned(), section.anchor.to_owned());
                mentions.push(Mention { path, line: line.parse().ok(), page, anchor });
            }
        }
    }
    Ok(mentions)
}
