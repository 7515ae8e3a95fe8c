//! A few lines that a page has copied from a file.

/// In an excerpt, this line stands for any number of lines.
const GAP: &str = "// …";

/// The line, from 1, at which `source` has the lines of `excerpt` in order, however indented.
pub(crate) fn find(excerpt: &str, source: &str) -> Option<usize> {
    let [excerpt, source] =
        [excerpt, source].map(|text| text.lines().map(str::trim).collect::<Vec<_>>());
    let (mut first, mut from) = (None, 0);
    for run in excerpt.split(|line| *line == GAP).filter(|run| !run.is_empty()) {
        from += source[from..].windows(run.len()).position(|lines| lines == run)?;
        first.get_or_insert(from + 1);
        from += run.len();
    }
    first
}

#[test]
fn an_excerpt_matches_only_its_own_lines_in_their_order() {
    let found = ["b\nc", "a\n// …\nd", "a\nc", "c\n// …\na", "e", ""];
    let found = found.map(|excerpt| find(excerpt, "a\n    b\nc\nd"));
    assert_eq!(found, [Some(2), Some(1), None, None, None, None]);
}
