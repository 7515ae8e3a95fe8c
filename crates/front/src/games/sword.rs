//! What is said of a run of Sword.

use pentacade_core::{Game, Status};
use pentacade_sword::Sword;

use super::Ending;
use crate::{Stat, Words};

/// The rules file words an upgrade, and may be anyone's: only the built-in wording is translated.
pub fn worded(name: &str, description: &str, words: &Words) -> [String; 2] {
    let message = message_of(name);
    [words.translated(&message, name), words.translated(&format!("{message}-help"), description)]
}

fn message_of(upgrade: &str) -> String {
    format!("sword-upgrade-{}", upgrade.to_lowercase().replace(' ', "-"))
}

/// How a run ended.
pub fn ending(game: &Sword, words: &Words) -> Ending {
    let scene = game.scene();
    Ending {
        headline: words.get(if game.status() == Status::Won {
            "sword-end-won"
        } else {
            "sword-end-lost"
        }),
        figure: None,
        stats: vec![
            Stat::new("sword-wave", scene.wave),
            Stat::new("sword-kills", scene.kills),
            Stat::new("sword-upgrades", scene.owned.len()),
        ],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;
    use crate::messages::SWORD;

    fn words(language: Language) -> Words {
        let mut words = Words::new(language);
        words.add(SWORD);
        words
    }

    #[test]
    fn each_built_in_upgrade_is_worded_as_its_english_messages() {
        let rules: toml::Table = pentacade_sword::ARENA_RULES.parse().unwrap();
        let (upgrades, words) = (rules["upgrade"].as_table().unwrap(), words(Language::English));
        for upgrade in upgrades.values() {
            let [name, description] =
                ["name", "description"].map(|key| upgrade[key].as_str().unwrap());
            assert_eq!(words.get(&message_of(name)), name);
            assert_eq!(words.get(&format!("{}-help", message_of(name))), description);
        }
        let messages = SWORD.english.lines().filter(|line| line.starts_with("sword-upgrade-"));
        assert_eq!(messages.count(), 2 * upgrades.len());
    }

    #[test]
    fn a_players_own_wording_is_not_translated() {
        let words = words(Language::Chinese);
        assert_eq!(worded("Long Blade", "Twice as long.", &words), ["长刃", "Twice as long."]);
    }
}
