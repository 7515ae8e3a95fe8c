//! A page for each file and folder of the checkout that the book leads to.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::html::escape;
use super::{Site, code, render};
use crate::Language;
use crate::checkout::{folder_of, join, name_of, to_root};

const FOLDER: &str = "source";
const INDEX: &str = "index.html";
const PICTURES: [&str; 2] = [".svg", ".png"];

/// Gives a file or a folder a page, and says where in the book that is.
pub(super) fn publish(site: &mut Site, path: &str) -> String {
    site.sources.insert(path.to_owned());
    address(site, path)
}

/// Puts a picture in the book, and says where.
pub(super) fn picture(site: &mut Site, path: &str) -> String {
    publish(site, path);
    join(FOLDER, path)
}

pub(super) fn address(site: &Site, path: &str) -> String {
    if site.checkout.path(path).is_dir() {
        return join(&join(FOLDER, path), INDEX);
    }
    // mdBook takes `.md` out of any link.
    format!("{FOLDER}/{}.html", path.trim_end_matches(".md"))
}

/// The path in the checkout that a source page shows.
pub(super) fn shown_at(address: &str) -> Option<&str> {
    let page = address.strip_prefix(FOLDER)?.strip_prefix('/')?;
    if name_of(page) == INDEX { Some(folder_of(page)) } else { page.strip_suffix(".html") }
}

pub(super) fn write(site: &Site) -> Result<()> {
    let template = render::template("source.html", Language::English, "%root%")?;
    let write_page = |path: &str, content: &str| {
        let page = address(site, path);
        let html = template.replace("%path%", &escape(path)).replace("%trail%", &trail(site, path));
        site.book
            .write(&page, html.replace("%root%", &to_root(&page)).replace("%content%", content))
    };
    let files: BTreeSet<_> =
        site.sources.iter().flat_map(|it| site.checkout.files_under(it)).collect();
    let mut folders = BTreeMap::<&str, BTreeSet<&str>>::new();
    for file in &files {
        write_page(file, &content(site, file)?)?;
        for path in ancestry(file) {
            folders.entry(folder_of(path)).or_default().insert(path);
        }
    }
    for (folder, paths) in &folders {
        let entries: String = paths.iter().map(|path| entry(site, folder, path)).collect();
        write_page(folder, &format!(r#"<ul class="folder">{entries}</ul>"#))?;
    }
    Ok(())
}

/// A path, and then each folder that it is in.
fn ancestry(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(path), |path| Some(folder_of(path))).take_while(|it| !it.is_empty())
}

fn is_picture(path: &str) -> bool {
    PICTURES.iter().any(|extension| path.ends_with(extension))
}

fn content(site: &Site, file: &str) -> Result<String> {
    let mut html = String::new();
    if is_picture(file) {
        site.book.copy(&site.checkout.path(file), &join(FOLDER, file))?;
        html += &format!(r#"<p><img src="{}" alt=""></p>"#, escape(name_of(file)));
    }
    html += &match site.checkout.read(file) {
        Ok(text) => code::numbered(code::language_of(file, &text), &text),
        Err(_) => "<p>This file is not text.</p>".to_owned(),
    };
    Ok(html)
}

fn link(site: &Site, from: &str, to: &str, html: &str) -> String {
    format!(
        r#"<a href="{}{}">{html}</a>"#,
        to_root(&address(site, from)),
        escape(&address(site, to))
    )
}

fn entry(site: &Site, folder: &str, path: &str) -> String {
    let name = escape(name_of(path));
    let label = match site.checkout.path(path).is_dir() {
        true => format!("<b>{name}/</b>"),
        false if is_picture(path) => format!(r#"<img src="{name}" alt="" loading="lazy">{name}"#),
        false => name,
    };
    format!("<li>{}</li>", link(site, folder, path, &label))
}

fn trail(site: &Site, path: &str) -> String {
    let mut links: Vec<_> =
        ancestry(path).map(|to| link(site, path, to, &escape(name_of(to)))).collect();
    links.push(link(site, path, "", "pentacade"));
    links.reverse();
    links.join(" / ")
}
