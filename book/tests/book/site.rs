use pentacade_book::{Checkout, site};
use serde_json::{Value, json};

use crate::fixture::{CHAPTER, Fixture, assert_faults, assert_has};

pub fn build(fixture: &Fixture) -> Checkout {
    assert_faults(site::build(fixture, &fixture.path("book"), None).unwrap(), &[]);
    Checkout::at(fixture.path("book"))
}

/// The value that a script of one line defines.
pub fn value_in(book: &Checkout, script: &str) -> Value {
    let script = book.read(script).unwrap();
    serde_json::from_str(script.split_once(" = ").unwrap().1.trim_end_matches(";\n")).unwrap()
}

#[test]
fn a_sound_book_passes() {
    assert_faults(site::check(&Fixture::new()).unwrap(), &[]);
}

#[test]
fn a_chapter_shows_its_steps_mistakes_and_quotes_as_text() {
    let fixture = Fixture::new();
    let book = build(&fixture);
    let page = book.read("learn/sum.html").unwrap();
    assert_has(&page, r#"<span class="removed">    println!("{}", 1 + 2);"#);
    assert_has(&page, "<span class=\"added\">fn add(a: u8, b: u8) -&gt; u8 {");
    assert_has(&page, "<span>fn add(a: u8, b: u8) -&gt; u8 {");
    assert_has(&page, "<samp>error[E0425]");
    assert_has(&page, "/// Is 1 &lt; 2?");
    assert_has(&page, r#"href="../source/crates/games/sword/src/sim/walk.rs.html#L4""#);
    let source = book.read("source/crates/games/sword/src/sim/walk.rs.html").unwrap();
    assert_has(&source, r#"<span id="L4">fn stride() {}"#);
}

#[test]
fn search_has_the_words_and_the_code_but_no_solution_and_no_source_page() {
    let sections = value_in(&build(&Fixture::new()), "sections.js").to_string();
    assert_has(&sections, "It has scores.");
    assert_has(&sections, "Is 1 < 2?");
    assert!(!sections.contains("crate::add") && !sections.contains("Feet"), "{sections}");
}

#[test]
fn the_index_has_each_item_s_line_and_the_course_s_mentions_first() {
    let places = value_in(&build(&Fixture::new()), "places.js");
    let lines = &places["modules"]["pentacade_sword::sim::walk"]["lines"];
    assert_eq!(*lines, json!({ "Feet": 1, "stride": 4 }));
    let sim = "crates/games/sword/src/sim";
    let wanted = json!([
        { "path": format!("{sim}/walk.rs"), "line": 4, "page": "learn/sum.html", "anchor": "try-it" },
        { "path": sim, "line": null, "page": "rules.html", "anchor": "scores" },
    ]);
    assert_eq!(places["mentions"], wanted);
}

#[test]
fn a_broken_link_or_anchor_and_a_picture_from_the_network_are_each_found() {
    let fixture = Fixture::new();
    fixture.replace(
        "docs/rules.md",
        "#try-it)",
        "#try) [a](../gone.rs) ![b](https://example.org/b.png)",
    );
    fixture.replace(
        "README.md",
        "#scores)",
        "#scores) [c](examples/sum/main.rs#L99) [d](https://example.org)",
    );
    assert_faults(
        site::check(&fixture).unwrap(),
        &[
            "book/rules.html: learn/sum.html#try: learn/sum.html has no such anchor",
            "../gone.rs: there is no gone.rs",
            "../gone.rs: the book has no",
            "b.png: it would be fetched from the network",
            "main.rs.html has no such anchor",
        ],
    );
}

#[test]
fn code_that_has_drifted_or_could_is_found() {
    let fixture = Fixture::new();
    fixture.replace(CHAPTER, "a + b\n```", "a - b\n```\n\n```rust\nloose();\n```");
    fixture.replace(CHAPTER, "fn stride", "fn stroll");
    fixture.replace(CHAPTER, "{{#step sum 2}}", "{{#step sum 3}}\n{{#stop sum 2}}");
    assert_faults(
        site::check(&fixture).unwrap(),
        &[
            "it is not in examples/sum/main.rs",
            "it is no excerpt of a file:\nloose();",
            "it has no `fn stroll`",
            "sum has no steps/3",
            "{{#stop sum 2}}: it is none of",
            "examples/sum/steps/2: no chapter shows it",
        ],
    );
}

#[test]
fn a_page_that_the_contents_lack_is_found() {
    let fixture = Fixture::new();
    fixture.write("docs/lost.md", "# Lost\n").unwrap();
    assert_faults(site::check(&fixture).unwrap(), &["docs/lost.md: it is not in docs/SUMMARY.md"]);
}

#[test]
fn a_build_replaces_a_book_and_no_other_folder() {
    let fixture = Fixture::new();
    build(&fixture).write("old.html", "").unwrap();
    assert!(!build(&fixture).has("old.html"));
    let error = site::build(&fixture, &fixture.path("docs"), None).unwrap_err();
    assert_has(&error.to_string(), "holds something that is no book");
    assert!(fixture.has(CHAPTER));
}
