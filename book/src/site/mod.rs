//! The book as a folder of pages. mdBook renders each language from pages that are expanded here.

mod code;
mod contents;
mod directive;
mod find;
mod html;
mod links;
mod page;
mod render;
mod search;
mod sources;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use self::contents::Contents;
use crate::lesson::{Engine, Lesson};
use crate::{Checkout, Faults, Language};

/// Every book has this file, and so it tells a folder that may be replaced.
const FIND_PAGE: &str = "find.html";

struct Site<'a> {
    checkout: &'a Checkout,
    book: Checkout,
    contents: Contents,
    /// The files and folders of the checkout that get source pages.
    sources: BTreeSet<String>,
    /// Each lesson's name and version that a chapter shows.
    shown: BTreeSet<(String, String)>,
    faults: Faults,
}

/// Writes the book, with a note in place of whatever is at fault.
/// `wasm` is where the lessons that play without Bevy were built.
pub fn build(checkout: &Checkout, folder: &Path, wasm: Option<&Path>) -> Result<Faults> {
    Ok(Site::build(checkout, folder, wasm)?.faults)
}

/// Builds the book, follows its links, and looks for what it leaves out.
pub fn check(checkout: &Checkout) -> Result<Faults> {
    let scratch = tempfile::tempdir()?;
    let mut site = Site::build(checkout, scratch.path(), None)?;
    site.faults.extend(links::check(&site.book)?);
    site.faults.extend(site.contents.unlisted(checkout));
    for lesson in Lesson::names(checkout).iter().flat_map(|name| Lesson::open(checkout, name)) {
        for version in lesson.versions() {
            if !site.shown.contains(&(lesson.name.clone(), version.to_string())) {
                site.faults
                    .push(format!("examples/{}/{version}: no chapter shows it", lesson.name));
            }
        }
    }
    Ok(site.faults)
}

impl<'a> Site<'a> {
    fn build(checkout: &'a Checkout, folder: &Path, wasm: Option<&Path>) -> Result<Self> {
        let book = Checkout::at(std::path::absolute(folder)?);
        if book.has(FIND_PAGE) {
            fs::remove_dir_all(folder)?;
        }
        let is_empty = fs::read_dir(folder).into_iter().flatten().next().is_none();
        ensure!(
            is_empty,
            "{} holds something that is no book; name a new folder",
            folder.display()
        );

        let contents = Contents::read(checkout)?;
        let sources = find::CRATES.map(|(_, folder)| folder.to_owned()).into();
        let (shown, faults) = Default::default();
        let mut site = Self { checkout, book, contents, sources, shown, faults };
        // English is first: it empties the folder, and the others take its anchors.
        for language in Language::ALL {
            render::language(&mut site, language)?;
            search::write(&site, language)?;
        }
        render::shared_files(&site)?;
        sources::write(&site)?;
        find::write(&site)?;
        site.copy_players(wasm)?;
        Ok(site)
    }

    fn copy_players(&self, wasm: Option<&Path>) -> Result<()> {
        let names = Lesson::names(self.checkout);
        let lessons = names.iter().flat_map(|name| Lesson::open(self.checkout, name));
        for Lesson { name, .. } in lessons.filter(|lesson| lesson.engine() == Engine::None) {
            let web = Checkout::at(self.checkout.path(&format!("examples/{name}/web")));
            for file in web.files_under("") {
                if file != "Cargo.toml" && !file.ends_with(".rs") {
                    self.book.copy(&web.path(&file), &format!("play/{name}/{file}"))?;
                }
            }
            if let Some(wasm) = wasm {
                let program = wasm.join(format!("lesson_{}_web.wasm", name.replace('-', "_")));
                self.book.copy(&program, &format!("play/{name}/lesson.wasm"))?;
            }
        }
        Ok(())
    }
}
