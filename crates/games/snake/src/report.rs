//! A run as JSON and as text.

use pentacade_core::{Action, Player};
use serde_json::{Value, json};

use crate::field::Content;
use crate::{Cell, Edges, Item, ItemKind, Obstacle, Serpent, Snake, Twist};

/// Whose seat the state is told from, and which cells it tells of.
#[derive(Clone, Copy)]
struct Eye<'a> {
    game: &'a Snake,
    player: Player,
    sees_in_the_dark: bool,
}

impl Eye<'_> {
    fn sees(self, cell: Cell) -> bool {
        self.sees_in_the_dark || self.game.is_lit(cell)
    }

    fn cells(self, cells: impl IntoIterator<Item = Cell>) -> Value {
        cells.into_iter().filter(|&cell| self.sees(cell)).map(|cell| json!(cell)).collect()
    }
}

pub(crate) fn json(game: &Snake) -> Value {
    state(Eye { game, player: Player::ONE, sees_in_the_dark: true })
}

pub(crate) fn sight(game: &Snake, player: Player) -> Value {
    state(Eye { game, player, sees_in_the_dark: false })
}

fn state(eye: Eye) -> Value {
    let (game, board) = (eye.game, eye.game.board());
    let mut state = serpent_json(eye, eye.player);
    state["food"] = eye.cells(game.foods().iter().copied());
    state["steps"] = json!(game.steps());
    state["next_step_in"] = json!(game.next_step_in());
    state["width"] = json!(board.width());
    state["height"] = json!(board.height());
    state["edges"] = json!(board.edges());
    state["walls"] = eye.cells(board.walls().iter().copied());
    let portals = board.portals().iter().map(|pair| eye.cells(*pair));
    state["portals"] = portals.filter(|ends| ends.get(0).is_some()).collect();
    state["speed"] = json!(game.speed());
    state["goal"] = json!(game.goal());
    if game.is_duel() {
        let rival = if eye.player == Player::ONE { Player::TWO } else { Player::ONE };
        state["rival"] = rival_json(eye, rival);
        state["round"] = json!(game.round());
        state["wins"] = json!([eye.player, rival].map(|player| game.wins_of(player)));
    }
    if game.is_party() {
        state["snakes"] = players(game).map(|player| rival_json(eye, player)).collect();
        state["round"] = json!(game.round());
        state["wins"] = players(game).map(|player| game.wins_of(player)).collect();
        state["ring"] = json!({ "depth": game.ring().depth, "steps_left": game.ring().steps_left });
    }
    if !game.is_plain() {
        state["twists"] = game.twists().map(Twist::name).collect();
        let items = game.items().iter().filter(|item| eye.sees(item.cell));
        state["items"] = items.map(|item| item_json(eye, item)).collect();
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

fn serpent_json(eye: Eye, player: Player) -> Value {
    // A player knows where its own body has been.
    let eye = Eye { sees_in_the_dark: eye.sees_in_the_dark || player == eye.player, ..eye };
    let (game, serpent) = (eye.game, &eye.game.serpents()[player.index()]);
    let crash = serpent.crash().map(|crash| {
        let into = match crash.obstacle {
            Obstacle::Edge => "edge",
            Obstacle::Wall => "wall",
            Obstacle::Body(_) => "body",
            Obstacle::Head => "head",
        };
        json!({ "cell": crash.cell, "into": into })
    });
    let mut state = json!({ "heading": serpent.heading().name(), "crash": crash });
    state["body"] = eye.cells(serpent.cells());
    if game.has_twist(Twist::Twin) {
        state["twin"] = eye.cells(serpent.cells().map(|cell| game.board().opposite(cell)));
    }
    for (key, value) in [("light", game.light_radius(player)), ("rewinds", game.rewinds(player))] {
        value.into_iter().for_each(|value| state[key] = json!(value));
    }
    state
}

fn rival_json(eye: Eye, player: Player) -> Value {
    let mut state = serpent_json(eye, player);
    state["score"] = json!(eye.game.serpents()[player.index()].score());
    state
}

fn item_json(eye: Eye, item: &Item) -> Value {
    let mut state = json!({ "kind": item.kind, "cell": item.cell });
    item.flight.into_iter().for_each(|flight| state["flight"] = json!(flight));
    let partner = item.partner.filter(|&partner| eye.sees(partner));
    partner.into_iter().for_each(|partner| state["partner"] = json!(partner));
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
