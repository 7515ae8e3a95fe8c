//! Follows every link of a built book.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};

use super::html;
use crate::checkout::{folder_of, join};
use crate::{Checkout, Faults};

struct Links {
    anchors: BTreeSet<String>,
    /// Each with whether it is only followed when a reader asks.
    targets: Vec<(String, bool)>,
}

pub(super) fn check(book: &Checkout) -> Result<Faults> {
    let mut pages = BTreeMap::new();
    for page in book.files_under("").into_iter().filter(|file| file.ends_with(".html")) {
        let links = links_in(&book.read(&page)?);
        pages.insert(page, links);
    }
    let follow = |page: &str, target: &str, is_asked_for: bool| {
        if target.contains("//") {
            ensure!(is_asked_for, "it would be fetched from the network");
            return Ok(());
        }
        let (path, anchor) = target.split_once('#').unwrap_or((target, ""));
        let path = match path.split('?').next().unwrap_or(path) {
            "" => page.to_owned(),
            path => join(folder_of(page), path),
        };
        ensure!(book.path(&path).is_file() && !path.starts_with(".."), "the book has no {path}");
        if !anchor.is_empty() && !pages.get(&path).is_some_and(|it| it.anchors.contains(anchor)) {
            bail!("{path} has no such anchor");
        }
        Ok(())
    };
    let mut faults = Faults::new();
    for (page, links) in &pages {
        for (target, is_asked_for) in links.targets.iter().filter(|it| !it.0.starts_with("data:")) {
            let error = follow(page, target, *is_asked_for).err();
            faults.extend(error.map(|error| format!("book/{page}: {target}: {error}")));
        }
    }
    Ok(faults)
}

fn links_in(page: &str) -> Links {
    let mut links = Links { anchors: BTreeSet::new(), targets: Vec::new() };
    for (tag, _) in html::tags(page).filter(|(tag, _)| !tag.starts_with('/')) {
        links.anchors.extend(html::attribute(tag, "id").map(html::unescape));
        let target = html::attribute(tag, "href").or_else(|| html::attribute(tag, "src"));
        links.targets.extend(target.map(|it| (html::unescape(it), tag.starts_with("a "))));
    }
    links
}
