//! Every language has every message, and the fonts have every character.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use pentacade_front::Language;
use ttf_parser::Face;

/// What a message is made of, in all its variants.
#[derive(Default)]
struct Parts {
    text: String,
    variables: BTreeSet<String>,
}

impl Parts {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::StringLiteral { value } => self.text += value,
            other => panic!("these tests cannot see into {other:?}"),
        }
    }
}

fn assets() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets")
}

/// Each message in a language's folder, by its file and name.
fn messages(language: Language) -> BTreeMap<String, Parts> {
    let mut messages = BTreeMap::new();
    for file in fs::read_dir(assets().join("locales").join(language.tag())).unwrap() {
        let path = file.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "ftl") {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let name = format!("{}: {}", path.file_name().unwrap().display(), message.id.name);
            let mut parts = Parts::default();
            parts.add_pattern(message.value.as_ref().expect(&name));
            assert!(messages.insert(name.clone(), parts).is_none(), "{name} is there twice");
        }
    }
    messages
}

#[test]
fn every_language_has_exactly_the_english_messages_and_their_variables() {
    let (english, mut faults) = (messages(Language::English), Vec::new());
    for &language in Language::ALL {
        let (tag, mut own) = (language.tag(), messages(language));
        for (name, Parts { variables, .. }) in &english {
            match own.remove(name) {
                Some(parts) if parts.variables == *variables => {}
                Some(_) => faults.push(format!("{tag}/{name} must use exactly {variables:?}")),
                None => faults.push(format!("{tag}/{name} is missing")),
            }
        }
        faults.extend(own.keys().map(|name| format!("{tag}/{name} is not in English")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_character_has_a_glyph_in_baloo_or_its_own_languages_font() {
    let font = |name: &str| fs::read(assets().join("fonts").join(name)).unwrap();
    let weights = ["Baloo2-ExtraBold.ttf", "Baloo2-SemiBold.ttf"].map(font);
    let weights = weights.each_ref().map(|bytes| Face::parse(bytes, 0).unwrap());
    for &language in Language::ALL {
        let noto = match language {
            Language::Japanese => Some(font("NotoSansJP-Bold.otf")),
            Language::Chinese => Some(font("NotoSansSC-Bold.otf")),
            _ => None,
        };
        let noto = noto.as_ref().map(|bytes| Face::parse(bytes, 0).unwrap());
        let has_glyph = |character: char| {
            let has = |face: &Face| face.glyph_index(character).is_some();
            character == '\n' || weights.iter().all(has) || noto.as_ref().is_some_and(has)
        };
        // A terminal draws in a font of its own.
        let drawn = messages(language).into_iter().filter(|it| !it.0.starts_with("terminal.ftl"));
        let text: String = drawn.map(|(_, parts)| parts.text).collect();
        let characters = text.chars().chain(language.own_name().chars());
        let missing: BTreeSet<_> = characters.filter(|&character| !has_glyph(character)).collect();
        assert!(missing.is_empty(), "{language:?} lacks {missing:?}: run scripts/subset-fonts");
    }
}
