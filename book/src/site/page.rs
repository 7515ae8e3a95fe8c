//! Turns a page of the checkout into the Markdown that mdBook renders.

use anyhow::{Context, Result, ensure};

use super::contents::{FRONT, address};
use super::html::escape;
use super::{Site, code, sources};
use crate::checkout::{folder_of, join, to_root};
use crate::markdown::{self, Block, Link, Outline};
use crate::translation::is_course;
use crate::{Language, excerpt};

/// In the course, code in these must come from a file, so that it cannot drift.
const COMPILED: [&str; 3] = ["rust", "python", "toml"];

pub(super) struct Page<'a, 'b> {
    pub site: &'a mut Site<'b>,
    pub language: Language,
    /// Its path in `docs`, in English.
    pub name: &'a str,
}

impl Page<'_, '_> {
    /// The file that its links start from. A translation's are written as the English page's are.
    pub fn origin(&self) -> String {
        if self.name == FRONT { self.language.readme() } else { format!("docs/{}", self.name) }
    }

    /// The link from this page to a path in the book.
    pub fn link_to(&self, path: &str) -> String {
        to_root(&address(self.language, self.name)) + path
    }

    pub fn expand(&mut self, text: &str) -> String {
        let outline = Outline::of(text);
        let mut edits = Vec::new();
        for link in outline.links.iter().filter(|link| !link.target.contains(':')) {
            let target = self.target(link).unwrap_or_else(|error| self.fault(&link.target, &error));
            edits.push((link.range.clone(), target));
        }
        // The blank line after each ends its HTML.
        for block in &outline.blocks {
            match self.block(block) {
                Ok(html) => edits.extend(html.map(|html| (block.range.clone(), html + "\n"))),
                Err(error) => drop(self.fault("a block of code", &error)),
            }
        }
        for directive in outline.directives {
            let html = self.directive(&directive.words).unwrap_or_else(|error| {
                let words = self.fault(&text[directive.range.clone()], &error);
                format!(r#"<p class="notice">{}</p>"#, escape(&words))
            });
            edits.push((directive.range, html + "\n"));
        }
        markdown::edited(text, edits)
    }

    /// Notes a fault, once for all languages, and gives back what is at fault.
    fn fault(&mut self, what: &str, error: &anyhow::Error) -> String {
        let fault = format!("{}: {what}: {error:#}", self.origin());
        if !self.site.faults.contains(&fault) {
            self.site.faults.push(fault);
        }
        what.to_owned()
    }

    fn target(&mut self, link: &Link) -> Result<String> {
        let (path, anchor) =
            link.target.split_at(link.target.find('#').unwrap_or(link.target.len()));
        if path.is_empty() {
            return Ok(anchor.to_owned());
        }
        let path = join(folder_of(&self.origin()), path);
        ensure!(self.site.checkout.has(&path) && !path.starts_with(".."), "there is no {path}");
        let front = Language::ALL.into_iter().find(|language| language.readme() == path);
        let in_book = match (front, path.strip_prefix("docs/")) {
            (Some(language), _) => address(language, FRONT),
            (_, Some(page)) if self.site.contents.has(self.language, page) => {
                address(self.language, page)
            }
            (_, Some(page)) if page.ends_with(".md") => address(Language::English, page),
            (_, Some(file)) if self.site.checkout.path(&path).is_file() => file.to_owned(),
            _ if link.is_picture => sources::picture(self.site, &path),
            _ => sources::publish(self.site, &path),
        };
        Ok(self.link_to(&in_book) + anchor)
    }

    fn block(&mut self, block: &Block) -> Result<Option<String>> {
        let Some(path) = &block.excerpt_of else {
            let may_drift = is_course(self.name) && COMPILED.contains(&block.language.as_str());
            ensure!(!may_drift, "it is no excerpt of a file:\n{}", block.code);
            return Ok(None);
        };
        let line = excerpt::find(&block.code, &self.site.checkout.read(path)?);
        let line = line.with_context(|| format!("it is not in {path}:\n{}", block.code))?;
        Ok(Some(self.quotation(path, line, &block.code)))
    }

    /// Code under a link to where it is from.
    pub fn quotation(&mut self, path: &str, line: usize, text: &str) -> String {
        let source = sources::publish(self.site, path);
        let caption =
            format!(r#"<a href="{}#L{line}">{}</a>"#, self.link_to(&source), escape(path));
        code::figure(&caption, &code::plain(code::language_of(path, text), text))
    }
}
