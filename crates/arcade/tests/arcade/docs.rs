//! The manual against the code that it quotes and the files that it links to.

use std::fs;
use std::path::{Path, PathBuf};

/// In an excerpt, this line stands for any number of lines.
const GAP: &str = "// …";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn pages() -> Vec<(PathBuf, String)> {
    let (mut paths, mut pages) = (vec![root().join("README.md"), root().join("docs")], Vec::new());
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "md") {
            pages.push((path.clone(), fs::read_to_string(path).unwrap()));
        }
    }
    pages
}

/// Whether `source` has the lines of `excerpt` in order, however they are indented.
fn quotes(excerpt: &str, source: &str) -> bool {
    let [excerpt, source] =
        [excerpt, source].map(|text| text.lines().map(str::trim).collect::<Vec<_>>());
    let mut from = 0;
    excerpt.split(|line| *line == GAP).filter(|run| !run.is_empty()).all(|run| {
        let found = source[from..].windows(run.len()).position(|lines| lines == run);
        found.map(|at| from += at + run.len()).is_some()
    })
}

#[test]
fn an_excerpt_matches_only_its_own_lines_in_their_order() {
    let source = "a\n    b\nc\nd";
    assert!(quotes("b\nc", source) && quotes("a\n// …\nd", source));
    assert!(!quotes("a\nc", source) && !quotes("c\n// …\na", source) && !quotes("e", source));
}

#[test]
fn every_excerpt_matches_its_source() {
    let mut faults = Vec::new();
    for (page, text) in pages() {
        let is_lesson =
            page.parent().unwrap().ends_with("learn") || page.ends_with("add-a-game.md");
        let fences = ["```rust\n", "```python\n", "```toml\n"];
        for (at, fence) in fences.iter().flat_map(|it| text.match_indices(it)) {
            let (excerpt, _) = text[at + fence.len()..].split_once("```").unwrap();
            let marker = text[..at].lines().last().unwrap_or_default();
            let source =
                marker.strip_prefix("<!-- excerpt: ").and_then(|rest| rest.strip_suffix(" -->"));
            let is_sound = source.map_or(!is_lesson, |source| {
                fs::read_to_string(root().join(source)).is_ok_and(|source| quotes(excerpt, &source))
            });
            if !is_sound {
                faults.push(format!("{}: not in {source:?}:\n{excerpt}", page.display()));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_link_leads_to_a_file() {
    for (page, text) in pages() {
        let prose: String = text.split('`').step_by(2).collect();
        for link in prose.split("](").skip(1).filter(|link| !link.starts_with("https:")) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}
