//! What the duels of two boards share: who sits where, the clock, and the rounds.

use bevy::prelude::*;
use pentacade_core::{Player, PlayerStatus, Rounds, Seat};
use pentacade_front::games::duel as wording;

use crate::kit::*;

const CLOCK_WIDTH: f32 = 116.0;
const LIGHT_PITCH: f32 = 24.0;
/// More rounds than this are counted in figures.
pub(super) const MOST_LIGHTS: u8 = 5;

/// The view of a game that has such duels.
pub(super) trait Duel: GameView {
    fn rounds(game: &Self::Game) -> Option<&Rounds>;
}

/// −1 on the left, and 1 on the right. The first player's keys are on the right of the keyboard,
/// so beside a person their board is too.
pub(super) fn side_of(player: Player, seats: &[Seat]) -> f32 {
    if (player == Player::ONE) == (seats == [Seat::Person; 2]) { 1.0 } else { -1.0 }
}

pub(super) fn name_of(player: Player, seats: &[Seat], words: &Words) -> String {
    match seats[player.index()] {
        Seat::Bot => words.get("bot"),
        _ => words.with("player-number", [("number", (player.0 + 1).into())]),
    }
}

/// What is called out over a board whose round has ended like this.
pub(super) fn round_ended(status: PlayerStatus, words: &Words) -> (String, Color) {
    (wording::round_ended(status, words), if status == PlayerStatus::Won { GOLD } else { CREAM })
}

pub(super) fn round_started(number: u32, words: &Words) -> (String, Color) {
    (words.with("round-number", [("number", number.into())]), CREAM)
}

/// A row of lights for the rounds that a player needs, each `step` from the one before.
#[derive(Component)]
#[require(Drawing)]
pub(super) struct Lights<V> {
    player: Player,
    step: f32,
    view: std::marker::PhantomData<V>,
}

/// The clock in the top row, with each side's rounds beside it.
pub(super) fn spawn<V: Duel>(game: &V::Game, stage: &mut Stage<V>) {
    let Some(to_win) = V::rounds(game).map(Rounds::to_win) else { return };
    let lights = match to_win {
        1 => 0.0,
        2..=MOST_LIGHTS => f32::from(to_win),
        _ => 2.0,
    };
    let width = CLOCK_WIDTH + 2.0 * LIGHT_PITCH * lights;
    let middle = stage.empty_pill(640.0 - width / 2.0, width).center();
    stage.readout(middle, Caption::new("", Type::STAT), |seen: &Seen<V>| {
        V::rounds(seen.game).map(|rounds| minutes(rounds.time())).unwrap_or_default()
    });
    for player in [Player::ONE, Player::TWO].into_iter().filter(|_| to_win > 1) {
        let step = side_of(player, stage.seats) * LIGHT_PITCH;
        let first = middle + Vec2::X * step.signum() * CLOCK_WIDTH / 2.0;
        if to_win <= MOST_LIGHTS {
            let lights = Lights::<V> { player, step, view: default() };
            stage.add(105.0, (lights, Transform::from_translation(first.extend(0.0))));
            continue;
        }
        stage.readout(
            first + Vec2::X * 0.7 * step,
            Caption::new("", Type::STAT.sized(24.0).colored(MUTED)),
            move |seen: &Seen<V>| V::rounds(seen.game).map_or(0, |it| it.won(player)).to_string(),
        );
    }
}

pub(super) fn show<V: Duel>(runs: Runs<V>, mut rows: Query<(Entity, &Lights<V>, &mut Drawing)>) {
    for (entity, &Lights { player, step, .. }, mut drawing) in &mut rows {
        let Some(rounds) = V::rounds(runs.of(entity).game) else { continue };
        drawing.set_if_neq(Drawing::of(|drawing| {
            for index in 0..rounds.to_win() {
                light(drawing, Vec2::X * step * f32::from(index), 11.0, index < rounds.won(player));
            }
        }));
    }
}

/// A round that is won, or is still to win.
pub(super) fn light(drawing: &mut Drawing, centre: Vec2, radius: f32, is_won: bool) {
    let corners = [0.0, 1.0, 2.0, 3.0, 4.0].map(|it| {
        centre + Vec2::from_angle(std::f32::consts::TAU * (0.25 + it / 5.0)) * (radius - 1.0)
    });
    drawing.polygon(&corners, if is_won { GOLD } else { CREAM });
    drawing.outline(&corners, 2.2, if is_won { INK } else { rgb(0xCDB48A) });
}
