//! The keys of up to four people.

use std::time::Duration;

use KeyCode::{Char, Delete, Down, End, Home, Left, PageDown, Right, Up};
use pentacade_core::Player;
use pentacade_sword::{Scene, SwordAction as Do};

use crate::kit::*;

/// A tap walks about as far as the sword reaches.
const HOLD: Hold = Hold { first: Duration::from_millis(280), repeat: Duration::from_millis(110) };

struct Keys {
    /// Up, left, down and right.
    walk: [&'static [KeyCode]; 4],
    attack: &'static [KeyCode],
    dash: &'static [KeyCode],
    charge: &'static [KeyCode],
    choose: [&'static [KeyCode]; 3],
}

/// The first person has two sets, and gives the left one up to a second.
const PEOPLE: [Keys; 4] = [
    Keys {
        walk: [&[Char('w'), Up], &[Char('a'), Left], &[Char('s'), Down], &[Char('d'), Right]],
        attack: &[Char('j'), Char('x')],
        dash: &[Char('k'), Char(' ')],
        charge: &[Char('l'), Char('v')],
        choose: [&[Char('1'), Char(',')], &[Char('2'), Char('.')], &[Char('3'), Char('/')]],
    },
    Keys {
        walk: [&[Char('w')], &[Char('a')], &[Char('s')], &[Char('d')]],
        attack: &[Char('x')],
        dash: &[Char('c')],
        charge: &[Char('v')],
        choose: [&[Char('1')], &[Char('2')], &[Char('3')]],
    },
    Keys {
        walk: [&[Char('t')], &[Char('f')], &[Char('g')], &[Char('h')]],
        attack: &[Char('y')],
        dash: &[Char('u')],
        charge: &[Char('i')],
        choose: [&[Char('4')], &[Char('5')], &[Char('6')]],
    },
    Keys {
        walk: [&[Home], &[Delete], &[End], &[PageDown]],
        attack: &[Char('[')],
        dash: &[Char(']')],
        charge: &[Char('\\')],
        choose: [&[Char('7')], &[Char('8')], &[Char('9')]],
    },
];

pub(super) fn controls(scene: &Scene, player: Player) -> Controls<Do> {
    let keys = &PEOPLE[player.index()];
    let walk: Vec<_> = [Do::Up, Do::Left, Do::Down, Do::Right].into_iter().zip(keys.walk).collect();
    let choices: Vec<_> = Do::CHOICES.into_iter().zip(keys.choose).collect();
    let mut controls = Controls::default()
        .steering("sword-move", HOLD, &walk)
        .taps("sword-control-attack", &[(Do::Attack, keys.attack)]);
    if scene.dash_in.is_some() {
        controls = controls.taps("sword-control-dash", &[(Do::Dash, keys.dash)]);
    }
    if scene.heroes[0].weapon.is_some() {
        controls = controls.latch("terminal-sword-charge", Do::Attack, keys.charge);
    }
    if scene.last_wave == Some(1) { controls } else { controls.taps("sword-upgrades", &choices) }
}

/// The keys that take each card, for one of so many people.
pub(super) fn choosing(person: usize, people: usize) -> [KeyCode; 3] {
    PEOPLE[person].choose.map(|keys| keys[if people > 1 { keys.len() - 1 } else { 0 }])
}
