//! A run as JSON and as text.

use pentacade_core::{Action, Player};
use serde_json::{Value, json};

use crate::field::Content;
use crate::{Cell, Edges, Obstacle, Serpent, Snake};

pub(crate) fn json(game: &Snake) -> Value {
    let mut state = serpent_json(&game.serpents()[0]);
    state["food"] = json!(game.foods());
    state["steps"] = json!(game.steps());
    state["width"] = json!(game.board().width());
    state["height"] = json!(game.board().height());
    state["walls"] = json!(game.board().walls());
    state["portals"] = json!(game.board().portals());
    state["speed"] = json!(game.speed());
    state["goal"] = json!(game.goal());
    if let Some(rival) = game.serpents().get(1) {
        state["rival"] = serpent_json(rival);
        state["rival"]["score"] = json!(rival.score());
        state["round"] = json!(game.round());
        state["wins"] = json!(game.wins());
    }
    state
}

fn serpent_json(serpent: &Serpent) -> Value {
    let crash = serpent.crash().map(|crash| {
        let into = match crash.obstacle {
            Obstacle::Edge => "edge",
            Obstacle::Wall => "wall",
            Obstacle::Body(_) => "body",
            Obstacle::Head => "head",
        };
        json!({ "cell": crash.cell, "into": into })
    });
    let body: Vec<Cell> = serpent.cells().collect();
    json!({ "body": body, "heading": serpent.heading().name(), "crash": crash })
}

/// The board in the symbols of a level file, framed by its edges, and a line of figures.
pub(crate) fn text(game: &Snake) -> String {
    let mut text = String::new();
    for y in (-1..=game.board().height()).rev() {
        text.extend((-1..=game.board().width()).map(|x| symbol(game, Cell::new(x, y))));
        text.push('\n');
    }
    text += &format!("length {}", game.serpents()[0].length());
    text.extend(game.goal().map(|goal| format!(" of {goal}")));
    text += &format!(", speed {}, steps {}", game.speed(), game.steps());
    if game.is_duel() {
        let [own, rival] = game.wins();
        text += &format!(", round {}, wins {own}-{rival}", game.round());
    }
    text + "\n"
}

fn symbol(game: &Snake, cell: Cell) -> char {
    let board = game.board();
    if game.serpents().iter().filter_map(Serpent::crash).any(|crash| crash.cell == cell) {
        return 'X';
    }
    let is_head = |player: Player| game.serpents()[player.index()].head() == cell;
    match game.field.content(cell) {
        Content::Empty | Content::WalledOff => '.',
        Content::Food => '*',
        Content::Snake(Player::ONE) if is_head(Player::ONE) => '@',
        Content::Snake(Player::ONE) => 'o',
        Content::Snake(rival) if is_head(rival) => '&',
        Content::Snake(_) => '+',
        Content::Fixed if !board.contains(cell) && board.edges() == Edges::Wrap => ':',
        Content::Fixed => {
            let mut portals = ('1'..='9').zip(board.portals());
            portals.find(|(_, pair)| pair.contains(&cell)).map_or('#', |(digit, _)| digit)
        }
    }
}
