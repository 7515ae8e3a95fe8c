//! The shell reads top down: each layer imports only those before it.

use std::fs;
use std::path::{Path, PathBuf};

/// The paths of the crate's modules, lowest first.
const LAYERS: [&str; 10] = [
    "platform",
    "shell::step",
    "shell::look",
    "shell::input",
    "shell::widgets",
    "shell::stage",
    "shell::screens",
    "kit",
    "games",
    "launch",
];

/// Every path in `source` that starts at `crate` or `super`, as it is from the crate's root.
fn imports(module: &str, source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]").next().unwrap().lines();
    let code = code.map(|line| line.split("//").next().unwrap()).collect::<Vec<_>>().join("\n");
    let is_path = |character: char| character.is_alphanumeric() || "_:{".contains(character);
    let resolve = |path: &str| {
        let mut parts: Vec<_> = module.split("::").collect();
        for part in path.split("::") {
            match part {
                "crate" => parts.clear(),
                "super" => drop(parts.pop()),
                name => parts.push(name),
            }
        }
        parts.join("::")
    };
    let paths = code.split(|character| !is_path(character));
    paths
        .filter(|path| path.starts_with("crate::") || path.starts_with("super::"))
        .map(resolve)
        .collect()
}

fn layer(path: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| path == *layer || path.starts_with(&format!("{layer}::")))
}

fn screen(path: &str) -> Option<&str> {
    path.strip_prefix("shell::screens::")?.split("::").next()
}

/// A path that is in no layer, such as `crate::shell::{…}`, could hide anything.
fn faults(module: &str, source: &str) -> Vec<String> {
    let Some(own) =
        layer(module).filter(|_| module.starts_with("shell") || module.starts_with("platform"))
    else {
        return Vec::new();
    };
    let is_wrong = |path: &String| {
        let is_another_screen =
            screen(module).is_some() && layer(path) == Some(own) && screen(path) != screen(module);
        is_another_screen || layer(path).is_none_or(|layer| layer > own)
    };
    let wrong = imports(module, source).into_iter().filter(is_wrong);
    wrong.map(|path| format!("{module} imports {path}")).collect()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn no_layer_imports_a_later_one_and_no_screen_another() {
    let (root, mut found) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new());
    for file in sources(&root.join("shell")).into_iter().chain(sources(&root.join("platform"))) {
        let name = file.strip_prefix(&root).unwrap().with_extension("");
        let parts = name.iter().map(|part| part.to_str().unwrap()).filter(|part| *part != "mod");
        let module = parts.collect::<Vec<_>>().join("::");
        assert!(module == "shell" || layer(&module).is_some(), "{module} is in no layer");
        found.extend(faults(&module, &fs::read_to_string(file).unwrap()));
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    for (module, source, count) in [
        ("shell::look::words", "use crate::shell::stage::mid_end::MidEnd;", 1),
        ("shell::input::menu", "fn f(_: super::super::widgets::screen::Screen) {}", 1),
        ("shell::input::menu", "use crate::shell::{look::Form, stage::Ask};", 1),
        ("shell::stage::drive", "use crate::kit::*;", 1),
        ("shell::screens::results", "use super::watch::PHONE_HEIGHT;", 1),
        ("shell::screens::play::pause", "use super::pause_help::show_help;", 0),
        ("shell::stage::drive", "use crate::shell::look::words::Words; // crate::kit", 0),
    ] {
        assert_eq!(faults(module, source).len(), count, "{source}");
    }
}
