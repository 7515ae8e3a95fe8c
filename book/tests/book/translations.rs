use pentacade_book::Language::{Chinese, Japanese};
use pentacade_book::{site, translation};

use crate::fixture::{CHAPTER, Fixture, assert_faults, assert_has};
use crate::site::{build, value_in};

const PAGE: &str = "learn/sum.md";
const JAPANESE: &str = "docs/ja/learn/sum.md";
const NO_CHINESE: &str = "docs/zh-CN/learn/sum.md: it is missing";

fn translated() -> Fixture {
    let fixture = Fixture::new();
    fixture.write(JAPANESE, translation::draft(&fixture, PAGE).unwrap()).unwrap();
    assert!(translation::mark(&fixture, Japanese, PAGE).is_err(), "it is still in English");
    fixture.replace(JAPANESE, "# Sum", "# 足し算");
    fixture.replace(JAPANESE, "## Try it", "## やってみる");
    translation::mark(&fixture, Japanese, PAGE).unwrap();
    fixture
}

fn page(fixture: &Fixture) -> String {
    build(fixture).read("ja/learn/sum.html").unwrap()
}

#[test]
fn a_translation_takes_its_code_anchors_and_pictures_from_the_english() {
    let fixture = translated();
    assert!(!fixture.read(JAPANESE).unwrap().contains("a + b"));
    assert_faults(translation::check(&fixture), &[NO_CHINESE]);
    assert_faults(site::check(&fixture).unwrap(), &[]);

    let book = build(&fixture);
    let page = book.read("ja/learn/sum.html").unwrap();
    assert_has(&page, r##"<h2 id="try-it"><a class="header" href="#try-it">やってみる"##);
    assert_has(&page, "examples/sum/main.rs.html#L9");
    assert_has(&page, r#"href="../../rules.html#scores""#);
    assert_has(&page, r#"src="../../pictures/sum.svg""#);
    assert_has(&page, "notice translated");
    assert_has(&book.read("ja/toc.html").unwrap(), "足し算</a>");
    assert_has(&value_in(&book, "ja/sections.js").to_string(), "やってみる");
    assert_has(&book.read("zh-CN/learn/sum.html").unwrap(), "notice untranslated");
}

#[test]
fn new_code_and_new_line_breaks_leave_it_current() {
    let fixture = translated();
    fixture.replace(CHAPTER, "a + b", "// Two numbers.");
    fixture.replace(CHAPTER, "It has", "It\nhas");
    assert_faults(translation::check(&fixture), &[NO_CHINESE]);
}

#[test]
fn new_words_put_it_behind_until_it_is_marked() {
    let fixture = translated();
    fixture.replace(CHAPTER, "It has", "It keeps");
    assert_faults(
        translation::check(&fixture),
        &[NO_CHINESE, "ja/learn/sum.md: it has fallen behind"],
    );
    assert_has(&page(&fixture), "notice behind");
    translation::mark(&fixture, Japanese, PAGE).unwrap();
    assert_faults(translation::check(&fixture), &[NO_CHINESE]);
    assert_eq!(fixture.read(JAPANESE).unwrap().matches("<!-- english").count(), 1);
}

#[test]
fn a_new_section_has_the_english_shown_in_its_place() {
    let fixture = translated();
    fixture.replace(CHAPTER, "## Try it", "## First\n\n## Try it");
    let page = page(&fixture);
    assert!(page.contains("notice untranslated") && !page.contains("やってみる"));
}

#[test]
fn each_slip_of_a_translator_is_named() {
    for (old, new, fault) in [
        ("## やって", "### やって", "among its headings it has h3 where the English has h2"),
        ("{{#code 1}}", "", "where the English has code 1"),
        ("{{#code 1}}", "```rust\na + b\n```", "it has a block of code"),
        ("#scores", "#得点", "it has ../rules.md#得点 where the English has ../rules.md#scores"),
        ("It has", "**注意。**これは", "it has a * that is shown as one"),
    ] {
        let fixture = translated();
        fixture.replace(JAPANESE, old, new);
        assert_faults(translation::check(&fixture), &[NO_CHINESE, fault]);
        assert!(translation::mark(&fixture, Japanese, PAGE).is_err());
    }
}

#[test]
fn a_translation_of_no_page_is_found() {
    let fixture = translated();
    fixture.write("docs/zh-CN/rules.md", "# 规则\n").unwrap();
    assert_faults(
        translation::check(&fixture),
        &[NO_CHINESE, "rules.md: the course has no such page"],
    );
    assert!(translation::mark(&fixture, Chinese, "rules.md").is_err());
}
