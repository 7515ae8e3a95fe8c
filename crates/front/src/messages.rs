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

macro_rules! embed {
    ($($name:ident = $file:literal),* $(,)?) => {$(
        #[doc = concat!("`", $file, "`.")]
        pub const $name: Messages = Messages {
            english: include_str!(concat!("../../../assets/locales/en/", $file)),
            translations: &[
                (Language::Japanese, include_str!(concat!("../../../assets/locales/ja/", $file))),
                (Language::Chinese, include_str!(concat!("../../../assets/locales/zh-CN/", $file))),
            ],
        };
    )*};
}

embed! {
    SHELL = "shell.ftl",
    ERRORS = "errors.ftl",
    ONLINE = "online.ftl",
    TERMINAL = "terminal.ftl",
    BLOCKS = "blocks.ftl",
    CUBES = "cubes.ftl",
    SNAKE = "snake.ftl",
    FRUIT = "fruit.ftl",
    SWORD = "sword.ftl",
}
