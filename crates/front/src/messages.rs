//! The Fluent files of the arcade and of its own games.

use crate::Language;

/// One Fluent file, in each language.
#[derive(Clone, Copy, Debug)]
pub struct Messages {
    /// Every message, in English.
    pub english: &'static str,
    /// The same in other languages.
    pub translations: &'static [(Language, &'static str)],
}

macro_rules! joined {
    ($language:literal, $($file:literal),+) => {
        concat!($(include_str!(concat!("../../../assets/locales/", $language, "/", $file))),+)
    };
}

macro_rules! embed {
    ($($name:ident = $($file:literal)and+),* $(,)?) => {$(
        #[doc = concat!($("`", $file, "` "),+)]
        pub const $name: Messages = Messages {
            english: joined!("en", $($file),+),
            translations: &[
                (Language::Japanese, joined!("ja", $($file),+)),
                (Language::Chinese, joined!("zh-CN", $($file),+)),
            ],
        };
    )*};
}

embed! {
    SHELL = "shell.ftl" and "review.ftl" and "pictures.ftl" and "xray.ftl",
    ERRORS = "errors.ftl",
    ONLINE = "online.ftl",
    TERMINAL = "terminal.ftl",
    BLOCKS = "blocks.ftl" and "blocks-coach.ftl" and "blocks-drills.ftl",
    CUBES = "cubes.ftl",
    SNAKE = "snake.ftl" and "snake-levels.ftl",
    FRUIT = "fruit.ftl",
    SWORD = "sword.ftl",
}
