//! What is said of any duel of two boards.

use pentacade_core::{Game, Player, PlayerStatus, Rounds};

use crate::{Stat, Words};

/// Who won it.
pub fn headline(game: &impl Game, is_against_bot: bool, words: &Words) -> String {
    match game.standing(Player::ONE).status {
        PlayerStatus::Drawn => words.get("results-draw"),
        PlayerStatus::Won if is_against_bot => words.get("results-bot-beaten"),
        _ if is_against_bot => words.get("results-bot-wins"),
        PlayerStatus::Won => words.with("results-player-wins", [("number", 1.into())]),
        _ => words.with("results-player-wins", [("number", 2.into())]),
    }
}

/// The rounds that each has won, if it has several.
pub fn rounds_won(rounds: &Rounds) -> Option<Stat> {
    let [own, rival] = [Player::ONE, Player::TWO].map(|player| rounds.won(player));
    (rounds.to_win() > 1).then(|| Stat::new("rounds", format!("{own} – {rival}")))
}

/// What to say over a board whose round has ended like this.
pub fn round_ended(status: PlayerStatus, words: &Words) -> String {
    words.get(match status {
        PlayerStatus::Won => "round-won",
        PlayerStatus::Drawn => "results-draw",
        _ => "round-lost",
    })
}

/// The same between two rounds, from whether this board is out and whether both are.
pub(super) fn between_rounds(
    rounds: &Rounds,
    [is_out, are_both_out]: [bool; 2],
    words: &Words,
) -> Option<String> {
    let status = match (are_both_out, is_out) {
        (true, _) => PlayerStatus::Drawn,
        (_, true) => PlayerStatus::Lost,
        _ => PlayerStatus::Won,
    };
    rounds.is_paused().then(|| round_ended(status, words))
}
