//! Text as people save it, and as terminals show it.

use std::collections::BTreeMap;

use pentacade_core::{InputError, MAX_TEXT_BYTES, TextFile, printable};

fn file(bytes: impl AsRef<[u8]>) -> Result<TextFile, InputError> {
    TextFile::new("a.txt", bytes)
}

#[test]
fn line_ends_marks_and_trailing_spaces_make_no_difference() {
    for saved in [
        " a\n\nb",
        " a\r\n\r\nb\r\n",
        " a\r\rb\r",
        " a\r\r\n\r\r\nb\r\r\n",
        "\u{feff} a\n\nb\n",
        "\u{feff} a \t\r\n  \r\nb\u{3000}\r\n",
    ] {
        assert_eq!(file(saved).unwrap().text(), " a\n\nb\n", "{saved:?}");
    }
}

#[test]
fn another_encoding_is_refused_with_its_line() {
    let message = |bytes: &[u8]| file(bytes).unwrap_err().to_string();
    assert_eq!(message(b"a\ncaf\xe9\n"), "a.txt, line 2: is not UTF-8 text; save it as UTF-8");
    assert_eq!(message(b"\xff\xfea\0"), "a.txt, line 1: is not UTF-8 text; save it as UTF-8");
}

#[test]
fn the_size_limit_is_exact() {
    assert!(file(vec![b'#'; MAX_TEXT_BYTES]).is_ok());
    let error = file(vec![b'#'; MAX_TEXT_BYTES + 1]).unwrap_err();
    assert_eq!(error.to_string(), "a.txt: is larger than the limit of 1 MB");
}

#[test]
fn toml_errors_have_their_line() {
    let line = |text: &str| file(text).unwrap().parse_toml::<toml::Table>().unwrap_err().line;
    assert_eq!(line("a = 1\r\nb = \r\nc = 3"), Some(2));
    assert_eq!(line("a = 1\nb = [1,"), Some(2));
    assert_eq!(line(&format!("a = {}", "[".repeat(100_000))), Some(1));
}

#[test]
fn wide_forms_are_plain_outside_strings_and_kept_inside_them() {
    let table = |text: &str| file(text).unwrap().parse_toml::<toml::Table>().unwrap();
    let typed = "\u{a0}a\u{3000}＝ ［１，２］ ＃ it's\nb\u{202f}= 3";
    assert_eq!(table(typed), table("a = [1, 2]\nb = 3"));
    for string in [r#""＃""#, "'＃'", r#""\"＃""#, r"'＃\'", r#""""＃"＃"""""#, "'''\n＃'''", "''"]
    {
        let clean = format!("a = [{string}, '\u{3000}']\nb = 1");
        assert_eq!(table(&clean.replace(" = ", "＝")), clean.parse().unwrap(), "{string}");
    }
}

#[test]
fn a_curly_quote_is_named() {
    let error = file("a = 1\nb = “hard”").unwrap().parse_toml::<toml::Table>().unwrap_err();
    assert_eq!(error.to_string(), "a.txt, line 2: has a curly quote; use a straight one, \"");
}

#[test]
fn a_backslash_in_a_path_and_a_comma_in_a_number_are_named() {
    let cause = |text: &str| file(text).unwrap().parse_toml::<toml::Table>().unwrap_err().cause;
    for text in [r#"a = "C:\Users\a.txt""#, r#"a = "levels\mine.txt""#, r#"a = "a\x.txt""#] {
        assert_eq!(cause(text), pentacade_core::BACKSLASH_IN_PATH, "{text}");
    }
    for text in ["a = 0,5", "a = 1,000", "a = ０，５"] {
        assert!(cause(text).starts_with("has a comma in a number"), "{text}");
    }
}

#[test]
fn a_number_may_be_quoted_or_have_an_ideographic_point_or_a_minus_sign() {
    let read = |text: &str| file(text).unwrap().parse_toml::<BTreeMap<String, (i8, f32)>>();
    for list in ["['-3', '0.5']", "[−3, ０。５]", "[' −３.0 ', '０．５']"] {
        assert_eq!(read(&format!("a = {list}")).unwrap()["a"], (-3, 0.5), "{list}");
    }
    for list in ["['three', 1]", "['1.5', 1]", "[1, 'nan']", "[1, '0,5']", "['true', 1]"] {
        assert_eq!(read(&format!("\na = {list}")).unwrap_err().line, Some(2), "{list}");
    }
}

#[test]
fn only_a_whole_float_is_a_whole_number() {
    let read = |text: &str| file(text).unwrap().parse_toml::<BTreeMap<String, [u8; 2]>>();
    assert_eq!(read("a = [5.0, 1e2]").unwrap()["a"], [5, 100]);
    for list in ["[5.5, 1]", "[256.0, 1]", "[nan, 1]", "[inf, 1]", "[1e300, 1]", "[1, 2, 3]"] {
        assert_eq!(read(&format!("\na = {list}")).unwrap_err().line, Some(2), "{list}");
    }
}

#[test]
fn a_keys_line_is_found_by_its_path() {
    let text = "[[piece]]\nname = 'a'\n[[piece]]\nslices = [\n  'x',\n  'y',\n]";
    let line = |path| file(text).unwrap().locate(InputError::at_key(path, "wrong")).line;
    assert_eq!(line("piece[0].name"), Some(2));
    assert_eq!(line("piece[1].slices[1]"), Some(6));
    assert_eq!(line("piece[1].name"), Some(3));
    assert_eq!(line("other"), None);
}

#[test]
fn text_stays_text_in_a_terminal() {
    assert_eq!(printable("é🍉\u{1b}[2J\n\u{202e}"), "é🍉\\u{1b}[2J\\n\\u{202e}");
    let error = InputError::at_key("k\n", "c\u{7}").on_line(3).in_file("f\r");
    assert_eq!(error.to_string(), "f\\r, line 3: k\\n: c\\u{7}");
}

#[test]
fn long_text_loses_its_middle() {
    assert_eq!(printable(&"é".repeat(500)), "é".repeat(500));
    let long = format!("<{}>", "x".repeat(10_000));
    assert_eq!(printable(&long), format!("<{0}…{0}>", "x".repeat(249)));
}
