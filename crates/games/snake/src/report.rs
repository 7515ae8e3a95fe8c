//! A run as JSON and as text.

use pentacade_core::{Action, Player};
use serde_json::{Value, json};

use crate::field::Content;
use crate::{Cell, Edges, Item, ItemKind, Obstacle, Serpent, Snake, Twist};

pub(crate) fn json(game: &Snake) -> Value {
    let mut state = serpent_json(game, Player::ONE);
    state["food"] = json!(game.foods());
    state["steps"] = json!(game.steps());
    state["width"] = json!(game.board().width());
    state["height"] = json!(game.board().height());
    state["walls"] = json!(game.board().walls());
    state["portals"] = json!(game.board().portals());
    state["speed"] = json!(game.speed());
    state["goal"] = json!(game.goal());
    if game.is_duel() {
        state["rival"] = rival_json(game, Player::TWO);
        state["round"] = json!(game.round());
        state["wins"] = json!(game.wins());
    }
    if game.is_party() {
        state["snakes"] = players(game).map(|player| rival_json(game, player)).collect();
        state["round"] = json!(game.round());
        state["wins"] = players(game).map(|player| game.wins_of(player)).collect();
        state["ring"] = json!({ "depth": game.ring().depth, "steps_left": game.ring().steps_left });
    }
    if !game.is_plain() {
        state["twists"] = game.twists().map(Twist::name).collect();
        state["items"] = game.items().iter().map(item_json).collect();
    }
    if let Some(par_ms) = game.par_ms() {
        state["par_ms"] = json!(par_ms);
        state["stars"] = json!(game.stars());
    }
    state
}

fn players(game: &Snake) -> impl Iterator<Item = Player> {
    Player::all().take(game.serpents().len())
}

fn serpent_json(game: &Snake, player: Player) -> Value {
    let serpent = &game.serpents()[player.index()];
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
    let mut state = json!({ "body": body, "heading": serpent.heading().name(), "crash": crash });
    if game.has_twist(Twist::Twin) {
        state["twin"] = body.iter().map(|&cell| json!(game.board().opposite(cell))).collect();
    }
    for (key, value) in [("light", game.light_radius(player)), ("rewinds", game.rewinds(player))] {
        value.into_iter().for_each(|value| state[key] = json!(value));
    }
    state
}

fn rival_json(game: &Snake, player: Player) -> Value {
    let mut state = serpent_json(game, player);
    state["score"] = json!(game.serpents()[player.index()].score());
    state
}

fn item_json(item: &Item) -> Value {
    let mut state = json!({ "kind": item.kind, "cell": item.cell });
    item.flight.into_iter().for_each(|flight| state["flight"] = json!(flight));
    item.partner.into_iter().for_each(|partner| state["partner"] = json!(partner));
    state
}

/// The board in the symbols of a level file, framed by its edges, and a line of figures.
pub(crate) fn text(game: &Snake) -> String {
    let mut text = String::new();
    let targets: Vec<_> = game.field.cells_of(ItemKind::Target).collect();
    for y in (-1..=game.board().height()).rev() {
        text.extend((-1..=game.board().width()).map(|x| symbol(game, &targets, Cell::new(x, y))));
        text.push('\n');
    }
    text += &format!("length {}", game.serpents()[0].length());
    text.extend(game.goal().map(|goal| format!(" of {goal}")));
    text += &format!(", speed {}, steps {}", game.speed(), game.steps());
    if game.serpents().len() > 1 {
        let wins: Vec<_> = players(game).map(|player| game.wins_of(player).to_string()).collect();
        text += &format!(", round {}, wins {}", game.round(), wins.join("-"));
    }
    text.extend(game.rewinds(Player::ONE).map(|held| format!(", rewinds {held}")));
    let twists: Vec<_> = game.twists().map(Twist::name).collect();
    text.extend((!twists.is_empty()).then(|| format!("\ntwists: {}", twists.join(", "))));
    text + "\n"
}

fn symbol(game: &Snake, targets: &[Cell], cell: Cell) -> char {
    let board = game.board();
    // The dead of a party have left the board.
    let mut crashes = game.serpents().iter().filter_map(Serpent::crash);
    if !game.is_party() && crashes.any(|crash| crash.cell == cell) {
        return 'X';
    }
    let is_head = |player: Player| game.serpents()[player.index()].head() == cell;
    let is_twin = game.has_twist(Twist::Twin)
        && game.field.content(board.opposite(cell)) == Content::Snake(Player::ONE);
    match game.field.content(cell) {
        _ if board.contains(cell) && !game.is_lit(cell) => ' ',
        Content::Empty if is_twin => '%',
        Content::Empty if targets.contains(&cell) => 'T',
        Content::Empty if game.is_closing(cell) => '-',
        Content::Empty | Content::WalledOff => '.',
        Content::Food => '*',
        Content::Item(ItemKind::Skin) => '~',
        Content::Item(ItemKind::Poison) => '!',
        Content::Item(ItemKind::Key) => 'K',
        Content::Item(ItemKind::Lock) => 'L',
        Content::Item(ItemKind::Crate) => 'C',
        Content::Item(_) => '#',
        Content::Snake(Player::ONE) if is_head(Player::ONE) => '@',
        Content::Snake(Player::ONE) => 'o',
        Content::Snake(rival) if is_head(rival) => '&',
        Content::Snake(rival) if game.is_party() => char::from(b'a' + rival.0),
        Content::Snake(_) => '+',
        Content::Fixed if !board.contains(cell) && board.edges() == Edges::Wrap => ':',
        Content::Fixed => {
            let mut portals = ('1'..='9').zip(board.portals());
            portals.find(|(_, pair)| pair.contains(&cell)).map_or('#', |(digit, _)| digit)
        }
    }
}
