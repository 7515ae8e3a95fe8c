//! `pieces`.

use serde_json::json;

use crate::shell::Shell;

pub(crate) const TEE: &str = "[[piece]]\nname = \"tee\"\nslices = [\"\"\"\n#o#\n #\n\"\"\"]\n";

#[test]
fn a_file_is_counted_and_drawn() {
    let shell = Shell::new();
    shell.write("tee.toml", TEE);
    let listing = json!({"pieces": [{"name": "tee", "cubes": 4, "orientations": 12}]});
    assert_eq!(shell.run("pieces tee.toml --json").json(), listing);
    assert_eq!(
        shell.run("pieces tee.toml").text(),
        "tee: 4 cubes, 12 orientations\n  #o#\n  .#.\n"
    );
}

#[test]
fn a_built_in_set_is_found_in_any_case() {
    let listing = Shell::new().run("pieces Starter --json").json();
    let pieces = listing["pieces"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(pieces.iter().map(|piece| &piece["orientations"])),
        [1, 3, 12, 1, 12]
    );
}

#[test]
fn a_bad_set_is_placed_and_a_missing_one_names_those_there_are() {
    let shell = Shell::new();
    shell.write("bad.toml", TEE.replace(" #", " ?"));
    shell.run("pieces bad.toml").fails(2, "bad.toml, line 5: ");
    shell.run("pieces flatt").fails(2, "flatt: is neither a file nor a built-in set (starter, ");
}
