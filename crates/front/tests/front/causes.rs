//! Errors in the player's language.

use std::fs;
use std::path::{Path, PathBuf};

use pentacade_blocks::Blocks;
use pentacade_core::{Game, InputError, ReplayError, Setup, WorkBudget};
use pentacade_cubes::Cubes;
use pentacade_front::{Language, Notice, Words};
use pentacade_snake::Snake;
use pentacade_sword::Sword;

const ENGLISH: &str = include_str!("../../../../assets/locales/en/errors.ftl");
/// Files whose words are not errors, or are only the command line's.
const NOT_SHOWN: [&str; 8] = [
    "conformance",
    "tests.rs",
    "script.rs",
    "report.rs",
    "text.rs",
    "perft.rs",
    "old_names.rs",
    "hash.rs",
];
const NOT_CAUSES: [&str; 12] = [
    "its resources were just inserted",
    "no resource is ever removed",
    "no cell or kick is further",
    "fruit bot",
    "snake bot",
    "x in jar units",
    "degrees anticlockwise from +x",
    "renamed to `StoredRun`",
    "BTreeMap<Name, T>",
    // These are put together from other messages.
    "invalid value: integer ",
    "unknown tile `{sign}`; the tiles are {known}",
    "must be from 0 to 100, not {percent}",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let shown = paths.filter(|path| !NOT_SHOWN.iter().any(|name| path.ends_with(name)));
    let files = shown.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension() != Some("bin".as_ref())).collect()
}

/// The string literals in some Rust, but for those of comments, tests, panics and help.
fn literals(source: &str) -> Vec<String> {
    let code = source.split("mod tests {").next().unwrap().lines().map(str::trim_start);
    let code: Vec<_> =
        code.filter(|line| !line.starts_with("//") && !line.starts_with("#[doc")).collect();
    let code =
        code.join("\n").replace("\\\\", "\u{1}").replace("\\\n", "").replace("\\\"", "\u{2}");
    let code = code.replace("'\"'", "");
    let parts: Vec<_> = code.split('"').collect();
    let is_shown = |index: usize| {
        let follows = |index: usize, code| parts[index - 1].trim_end().ends_with(code);
        let is_help = index > 2 && follows(index - 2, "SetupKey::new(");
        !is_help
            && !follows(index, "expect(")
            && !follows(index, "reason =")
            && !parts[index - 1].lines().last().is_some_and(|line| line.starts_with("assert"))
    };
    let shown = (1..parts.len()).step_by(2).filter(|&index| is_shown(index));
    shown.map(|index| parts[index].replace('\u{1}', "\\").replace('\u{2}', "\"")).collect()
}

/// The runs of two words or more between a literal's variables and clauses.
fn phrases(literal: &str) -> impl Iterator<Item = &str> {
    let fixed = literal.split(['{', '}']).step_by(2);
    let clauses = fixed.flat_map(|text| text.split(": ")).flat_map(|text| text.split("; "));
    let phrases = clauses.map(|text| text.trim_matches([' ', '(', ')', ',', '`']));
    phrases.filter(|text| text.contains(' ') && text.contains(char::is_lowercase))
}

#[test]
fn no_cause_lacks_a_message() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let games = ["blocks", "cubes", "snake", "fruit", "sword"].map(|game| format!("games/{game}"));
    let names = ["core", "catalog", "store", "front"].map(String::from).into_iter().chain(games);
    let has_message = |phrase: &str| {
        let expected = phrase.strip_prefix("expected ").filter(|term| ENGLISH.contains(term));
        ENGLISH.contains(phrase) || expected.is_some()
    };
    let (mut seen, mut lacking) = (0, Vec::new());
    for path in names.flat_map(|name| sources(&crates.join(name).join("src"))) {
        let literals = literals(&fs::read_to_string(&path).unwrap());
        let causes = literals.iter().filter(|literal| !NOT_CAUSES.contains(&literal.as_str()));
        for phrase in causes.flat_map(|literal| phrases(literal)) {
            seen += 1;
            lacking.extend((!has_message(phrase)).then(|| format!("{}: {phrase}", path.display())));
        }
    }
    assert!(seen > 150, "only {seen} phrases were found in the sources");
    assert!(lacking.is_empty(), "errors.ftl lacks:\n{}", lacking.join("\n"));
}

fn refusal<G: Game>(mode: &str, keys: &str) -> InputError {
    Setup::<G>::parse(mode, keys).err().unwrap()
}

#[test]
fn a_place_and_its_cause_are_translated_and_what_was_typed_is_kept() {
    let words = Words::new(Language::Japanese);
    for (error, japanese) in [
        (
            refusal::<Snake>("arcade", "width = 300"),
            "width: 2から200までにしてください (300は不可)",
        ),
        (refusal::<Snake>("arcade", "walls = [[50, 1]]"), "walls[0]: [50, 1] は22×11の盤の外です"),
        (
            refusal::<Blocks>("sprint", "race = 3"),
            "race: 型が正しくありません: 整数 `3` があります。正しくは true か false",
        ),
        (
            refusal::<Blocks>("sprint", "row_us = []"),
            "row_us: リストの長さは1から100までにしてください (0は不可)",
        ),
        (
            refusal::<Cubes>("custom", "floor = '.'"),
            "floor: 開いたマスがありません; `#` で描いてください",
        ),
        (
            refusal::<Sword>("arena", "rules = 'clip'"),
            "rules: `clip` というファイルも内蔵データもありません",
        ),
    ] {
        assert_eq!(words.error(&error), format!("setup の1行目: {japanese}"));
        assert_eq!(Words::new(Language::English).error(&error), error.to_string());
    }
}

#[test]
fn a_notice_gives_its_cause_in_the_language_in_use() {
    let words = Words::new(Language::Chinese);
    let text = |cause: ReplayError| Notice::from(cause).text(&words);
    assert_eq!(text(ReplayError::FalseClaim("score")), "未通过验证: 文件头中的得分有误");
    assert!(text(ReplayError::TooMuchWork(WorkBudget(5))).starts_with("超过了运算量上限5; 可用"));
    let unsaved = "a.replay: cannot be written: No space left on device (os error 28)";
    assert!(
        Notice::NotSaved(unsaved.into())
            .text(&words)
            .contains("a.replay: 无法写入: 空间不足 (系统错误 28)")
    );
    assert_eq!(words.error("something of another game's"), "something of another game's");
}
