//! The names that a server gives out.

use pentacade_core::{is_obeyed, plain_char};

use crate::Refusal;

/// The first words of the names. Each client shows them in its own language.
pub const TRAITS: [&str; 24] = [
    "Bold", "Brave", "Bright", "Calm", "Clever", "Cool", "Eager", "Fair", "Gentle", "Happy",
    "Jolly", "Keen", "Kind", "Lucky", "Merry", "Mighty", "Nimble", "Proud", "Quick", "Quiet",
    "Shy", "Sleepy", "Sunny", "Wise",
];
/// Their second words, in the order of the avatars' numbers.
pub const FRUITS: [&str; 11] = [
    "Cherry",
    "Strawberry",
    "Grapes",
    "Mandarin",
    "Orange",
    "Apple",
    "Pear",
    "Peach",
    "Pineapple",
    "Melon",
    "Watermelon",
];
/// The most characters in a typed name.
pub const MAX_NAME_CHARS: usize = 20;

/// The name and the avatar that a random `number` stands for.
pub fn generated(number: u32) -> (String, u8) {
    let (first, fruit) = (number as usize / FRUITS.len(), number as usize % FRUITS.len());
    (format!("{} {}", TRAITS[first % TRAITS.len()], FRUITS[fruit]), fruit as u8)
}

/// A name as someone typed it, with single spaces.
pub fn typed(text: &str) -> Result<String, Refusal> {
    let plain: String = text.chars().map(plain_char).collect();
    let name = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    let fits = (1..=MAX_NAME_CHARS).contains(&name.chars().count());
    if fits && !name.contains(is_obeyed) { Ok(name) } else { Err(Refusal::BadName) }
}

/// `name`, with a number after it if it `is_taken`.
pub(crate) fn apart(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name} {number}"));
    let free = std::iter::once(name.to_owned()).chain(numbered).find(|name| !is_taken(name));
    free.expect("there are more numbers than names")
}
