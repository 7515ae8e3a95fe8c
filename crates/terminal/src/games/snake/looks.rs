//! The tile for each thing. Each has characters of its own, so that none depends on colour.

use pentacade_core::Player;
use pentacade_snake::{Direction, Item, ItemKind, Serpent, Twist};

use crate::kit::*;

/// Each seat's light and dark skin, and its pattern.
const SKINS: [([Color; 2], char); 8] = [
    ([rgb(0x7FD062), rgb(0x4DB858)], '█'),
    ([rgb(0x7CBEFF), rgb(0x4F9DF0)], '▒'),
    ([rgb(0xFF8573), rgb(0xF2604C)], '|'),
    ([rgb(0xC3ABFF), rgb(0xA585F5)], '*'),
    ([rgb(0xFFE066), rgb(0xF5C52E)], '='),
    ([rgb(0xFFB3DA), rgb(0xFF8FC8)], 'o'),
    ([rgb(0xC2F5EF), rgb(0x9BE8E0)], '&'),
    ([rgb(0xFFB866), rgb(0xFF9A33)], '%'),
];
const PORTALS: [Color; 3] = [rgb(0xB79CFF), rgb(0xFFB63D), rgb(0x4FD6C0)];
const WOOD: Color = rgb(0xD9A066);
/// A longer snake is shaded from head to tail.
const SHADED_FROM: usize = 10;
/// How far a tail fades into the board.
const FAINTEST: f32 = 0.55;

pub(super) const WALL: Tile = Tile::new(Form::Block, DIM, ['#', '#']);
pub(super) const HEDGE: Tile = Tile::new(Form::Block, rgb(0x3E8E5A), ['#', '#']);
pub(super) const DARK: Tile = Tile::new(Form::Ground, rgb(0x150E1D), [' ', ' ']);
pub(super) const CLOSING: Tile = signed(Form::Ring, ALARM, ['░', '░']);
const FOOD: Tile = Tile::new(Form::Ball, ALARM, ['(', ')']);
const WINGED: Tile = signed(Form::Ball, ALARM, [')', '(']);
const SKIN: Tile = signed(Form::Block, rgb(0xCDBF9B), ['~', '~']);
const POISON: Tile = signed(Form::Ball, rgb(0xC77DFF), ['!', '!']);
const KEY: Tile = signed(Form::Ring, GOLD, ['o', '╖']);
const LOCK: Tile = signed(Form::Block, GOLD, ['╠', '╣']);
const CRATE: Tile = signed(Form::Block, WOOD, ['[', ']']);
const TARGET: Tile = signed(Form::Ring, WOOD, ['>', '<']);

const fn signed(form: Form, color: Color, sign: [char; 2]) -> Tile {
    Tile::new(form, color, sign).marked(sign)
}

pub(super) fn item(item: Item) -> Tile {
    match item.kind {
        ItemKind::Food if item.flight.is_some() => WINGED,
        ItemKind::Food => FOOD,
        ItemKind::Skin => SKIN,
        ItemKind::Poison => POISON,
        ItemKind::Key => KEY,
        ItemKind::Lock => LOCK,
        ItemKind::Crate => CRATE,
        ItemKind::Target => TARGET,
        _ => HEDGE,
    }
}

/// The things that a twist brings, in the order that its help names them.
pub(super) fn legend(twist: Twist) -> Vec<Tile> {
    match twist {
        Twist::Portals => vec![portal_food(0)],
        Twist::Wings => vec![WINGED],
        Twist::Poison => vec![POISON],
        Twist::Keys => vec![KEY, LOCK],
        Twist::Crates => vec![CRATE, TARGET],
        Twist::Skin => vec![SKIN],
        _ => Vec::new(),
    }
}

pub(super) fn portal(pair: usize) -> Tile {
    signed(Form::Ring, PORTALS[pair % PORTALS.len()], ['@', nth('1'..='9', pair)])
}

pub(super) fn portal_food(pair: usize) -> Tile {
    signed(Form::Ball, ALARM, ['(', nth('a'..='z', pair)])
}

fn nth(signs: std::ops::RangeInclusive<char>, place: usize) -> char {
    signs.cycle().nth(place).unwrap_or_default()
}

/// A seat's colour and pattern.
pub(super) fn skin(player: Player) -> (Color, char) {
    let ([light, _], pattern) = SKINS[player.index()];
    (light, pattern)
}

pub(super) fn segment(player: Player, index: usize, length: usize, is_alone: bool) -> Tile {
    let (skin, pattern) = SKINS[player.index()];
    let depth = (length.saturating_sub(SHADED_FROM) as f32 / SHADED_FROM as f32).min(1.0);
    let color = mix(skin[index % 2], WELL, FAINTEST * depth * index as f32 / length as f32);
    // Among rivals a pattern says whose it is, and so cannot fade.
    let fades = is_alone && length > SHADED_FROM;
    let plain = if fades { ['█', '▓', '▒'][3 * index / length] } else { pattern };
    // Patterns show in colour too, for those who see two of the colours alike.
    let mark = match pattern {
        '█' => None,
        '▒' => Some(['░'; 2]),
        _ => Some([pattern; 2]),
    };
    Tile { mark, ..Tile::new(Form::Flat, color, [plain; 2]) }
}

pub(super) fn twin(player: Player, is_head: bool) -> Tile {
    let (color, _) = skin(player);
    signed(Form::Ring, color, if is_head { ['O', 'O'] } else { ['+', '+'] })
}

/// It looks the way that it is about to go, so that a turn shows before its step.
pub(super) fn head(player: Player, serpent: &Serpent) -> Tile {
    let (eyes, arrow) = match serpent.next_turn().unwrap_or(serpent.heading()) {
        _ if serpent.crash().is_some() => (['×', '×'], ['X', 'X']),
        Direction::Up => (['°', '°'], ['/', '\\']),
        Direction::Down => (['.', '.'], ['\\', '/']),
        Direction::Left => ([':', ' '], ['<', '<']),
        Direction::Right => ([' ', ':'], ['>', '>']),
    };
    Tile::new(Form::Flat, mix(skin(player).0, CREAM, 0.5), arrow).marked(eyes)
}
