//! The messages of a game from elsewhere.

use pentacade_front::messages::Messages;
use pentacade_front::{Language, Words};

#[test]
fn a_games_name_may_begin_with_a_digit() {
    let mut words = Words::new(Language::Japanese);
    words.add(Messages {
        english: "2048 = Tiles\r\n2048-rules =\n    Slide.\n    2 and 2 make 4.\n2048-mode-4x4 = Small\n",
        translations: &[(Language::Japanese, "2048-mode-4x4 = 小")],
    });
    assert_eq!(words.get("2048"), "Tiles");
    assert_eq!(words.mode("2048", "4x4"), "小");
    assert_eq!(words.rules("2048", "4x4").unwrap(), "Slide.\n2 and 2 make 4.");
    assert_eq!(words.get("2048-end"), "{2048-end}");
}
