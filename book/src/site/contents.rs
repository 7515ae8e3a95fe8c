//! Which pages the book has, from `docs/SUMMARY.md`.

use anyhow::Result;

use crate::markdown::Outline;
use crate::translation::is_course;
use crate::{Checkout, Faults, Language};

const SUMMARY: &str = "docs/SUMMARY.md";
/// The page that a README becomes.
pub(super) const FRONT: &str = "index.md";
const README: &str = "../README.md";

pub(super) struct Contents {
    /// As mdBook is given it.
    pub summary: String,
    /// By their paths in `docs`, in order.
    pages: Vec<String>,
}

impl Contents {
    pub fn read(checkout: &Checkout) -> Result<Self> {
        let summary = checkout.read(SUMMARY)?.replace(README, FRONT);
        let pages = Outline::of(&summary).links.into_iter().map(|link| link.target).collect();
        Ok(Self { summary, pages })
    }

    pub fn has(&self, language: Language, page: &str) -> bool {
        let is_wanted = language == Language::English || page == FRONT || is_course(page);
        is_wanted && self.pages.iter().any(|it| it == page)
    }

    pub fn pages(&self, language: Language) -> Vec<String> {
        self.pages.iter().filter(|page| self.has(language, page)).cloned().collect()
    }

    pub fn unlisted(&self, checkout: &Checkout) -> Faults {
        let is_translation =
            |page: &str| Language::TRANSLATED.iter().any(|it| page.starts_with(&it.prefix()));
        let mut pages = Checkout::at(checkout.path("docs")).files_under("");
        pages.retain(|page| page.ends_with(".md") && !self.pages.contains(page));
        pages.retain(|page| !SUMMARY.ends_with(page) && !is_translation(page));
        pages.iter().map(|page| format!("docs/{page}: it is not in {SUMMARY}")).collect()
    }
}

/// A page's path in the book.
pub(super) fn address(language: Language, page: &str) -> String {
    format!("{}{}.html", language.prefix(), page.trim_end_matches(".md"))
}
