//! The course in other languages. A translation holds only words: its code, its links' targets and
//! its headings' anchors are those of the English page.

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use crate::markdown::{self, Outline};
use crate::{Checkout, Faults, Language};

const STAMP: [&str; 2] = ["<!-- english: ", " -->"];

/// What a page of the course can show in a language.
pub(crate) enum Translation {
    /// With the English page's code put in.
    Current(String),
    /// The English has other words now, but the same shape.
    Behind(String),
    /// It is missing, or its headings, code or links are not the English page's.
    Unusable(anyhow::Error),
}

/// Whether a page, by its path in `docs`, is translated.
pub(crate) fn is_course(page: &str) -> bool {
    page.starts_with("learn/") || page == "add-a-game.md"
}

pub(crate) fn read(checkout: &Checkout, language: Language, page: &str) -> Translation {
    let attempt = || {
        let english = checkout.read(&format!("docs/{page}"))?;
        ensure!(checkout.has(&path(language, page)), "it is missing");
        let text = checkout.read(&path(language, page))?;
        let (stamp, body) = split_stamp(&text);
        check_shape(body, &english)?;
        let kind =
            if stamp == Some(&hash(&english)) { Translation::Current } else { Translation::Behind };
        Ok(kind(with_code(body, &english)))
    };
    attempt().unwrap_or_else(Translation::Unusable)
}

pub fn check(checkout: &Checkout) -> Faults {
    let pages_in = |folder: &str| -> Vec<String> {
        let files = checkout.files_under(folder);
        files.iter().filter_map(|it| Some(it.strip_prefix(folder)?.to_owned())).collect()
    };
    let mut course = pages_in("docs/");
    course.retain(|page| is_course(page) && page.ends_with(".md"));
    let mut faults = Faults::new();
    for language in Language::TRANSLATED {
        for page in &course {
            let fault = match read(checkout, language, page) {
                Translation::Current(_) => continue,
                Translation::Behind(_) => format!("it has fallen behind docs/{page}"),
                Translation::Unusable(error) => format!("{error:#}"),
            };
            faults.push(format!("{}: {fault}", path(language, page)));
        }
        for page in pages_in(&path(language, "")).iter().filter(|page| !course.contains(page)) {
            faults.push(format!("{}: the course has no such page", path(language, page)));
        }
    }
    faults
}

/// The text to translate: the English page, with a number in place of each block of code.
pub fn draft(checkout: &Checkout, page: &str) -> Result<String> {
    ensure!(is_course(page), "{page} is no page of the course; name one as learn/ecs.md");
    Ok(without_code(&checkout.read(&format!("docs/{page}"))?))
}

/// Notes that a translation says what the English says now.
pub fn mark(checkout: &Checkout, language: Language, page: &str) -> Result<()> {
    draft(checkout, page)?;
    let (english, path) = (checkout.read(&format!("docs/{page}"))?, path(language, page));
    let text = checkout.read(&path)?;
    let (_, body) = split_stamp(&text);
    check_shape(body, &english).context(path.clone())?;
    ensure!(body != without_code(&english), "{path} is still in English");
    checkout.write(&path, format!("{}{}{}\n{body}", STAMP[0], hash(&english), STAMP[1]))
}

fn path(language: Language, page: &str) -> String {
    format!("docs/{}{page}", language.prefix())
}

fn split_stamp(text: &str) -> (Option<&str>, &str) {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let stamp = first.strip_prefix(STAMP[0]).and_then(|it| it.strip_suffix(STAMP[1]));
    (stamp, if stamp.is_some() { rest } else { text })
}

/// Of the words alone, so that new code or new line breaks leave a translation current.
fn hash(english: &str) -> String {
    let words = without_code(english).split_whitespace().collect::<Vec<_>>().join(" ");
    Sha256::digest(words)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn without_code(english: &str) -> String {
    let blocks = (1..).zip(Outline::of(english).blocks);
    let numbers = blocks.map(|(number, block)| (block.range, format!("{{{{#code {number}}}}}")));
    markdown::edited(english, numbers.collect())
}

fn with_code(translation: &str, english: &str) -> String {
    let places = Outline::of(translation).directives.into_iter();
    let places = places.filter(|directive| directive.words.starts_with("code "));
    let blocks = places.zip(Outline::of(english).blocks);
    let edits = blocks.map(|(place, block)| (place.range, english[block.range].to_owned()));
    markdown::edited(translation, edits.collect())
}

fn check_shape(translation: &str, english: &str) -> Result<()> {
    let [ours, theirs] = [translation, &without_code(english)].map(Outline::of);
    ensure!(ours.blocks.is_empty(), "it has a block of code, where it should have {{{{#code N}}}}");
    let is_emphasis_sound = theirs.has_stray_emphasis || !ours.has_stray_emphasis;
    ensure!(is_emphasis_sound, "it has a * that is shown as one; put a space outside the emphasis");

    let headings = |it: &Outline| it.headings.iter().map(|it| it.level.to_string()).collect();
    compare("heading", headings(&ours), headings(&theirs))?;
    let directives = |it: &Outline| it.directives.iter().map(|it| it.words.clone()).collect();
    compare("directive", directives(&ours), directives(&theirs))?;
    // A sentence may have them in another order.
    let [ours, theirs] = [ours, theirs].map(|outline| {
        let mut targets: Vec<_> = outline.links.into_iter().map(|link| link.target).collect();
        targets.sort();
        targets
    });
    compare("link", ours, theirs)
}

fn compare(kind: &str, ours: Vec<String>, theirs: Vec<String>) -> Result<()> {
    let same = ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
    let [our, their] = [&ours, &theirs].map(|it| it.get(same).map_or("nothing", String::as_str));
    ensure!(ours == theirs, "among its {kind}s it has {our} where the English has {their}");
    Ok(())
}
