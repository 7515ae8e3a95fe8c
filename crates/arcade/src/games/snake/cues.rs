//! The sounds and call-outs that answer a run's events.

use bevy::prelude::*;
use pentacade_core::Player;
use pentacade_front::games::snake as wording;
use pentacade_snake::{Crash, Event, Happening};

use super::grid::{Boards, Grid};
use super::scoreboard::{is_alone_here, name_of};
use super::{SnakeView, happenings};
use crate::games::duel;
use crate::kit::*;

#[derive(Component)]
pub(super) struct Cues;

pub(super) fn answer(boards: Boards, mut effects: Effects, stages: Query<Entity, With<Cues>>) {
    for (seen, grid) in stages.iter().map(|entity| boards.of(entity)) {
        let mut cue = Cue { seen: &seen, grid, effects: &mut effects };
        seen.events.iter().for_each(|&event| cue.event(event));
        happenings(&seen).iter().for_each(|&happening| cue.happening(happening));
    }
}

struct Cue<'a, 'w, 's> {
    seen: &'a Seen<'a, SnakeView>,
    grid: Grid,
    effects: &'a mut Effects<'w, 's>,
}

impl Cue<'_, '_, '_> {
    fn sound(&mut self, sound: Sound) {
        self.effects.sound(self.seen.stage, sound);
    }

    fn call_out(&mut self, text: String) {
        let size = (1.7 * self.grid.bounds.width() / letters_wide(&text)).clamp(32.0, 72.0);
        let caption = Caption::new(text, Type::TITLE.sized(size.floor()).colored(GOLD)).outlined();
        self.effects.call_out(self.seen.stage, self.grid.bounds.center(), 0.05, caption);
    }

    fn burst(&mut self, from: Vec2, color: Color, sound: Sound) {
        self.effects.burst(self.seen.stage, from, color);
        self.sound(sound);
    }

    /// Among a party's many snakes, only one's own is felt.
    fn is_felt(&self, player: Player) -> bool {
        !self.seen.game.is_party() || self.seen.is_own(player)
    }

    fn contact(&self, crash: Crash) -> Vec2 {
        self.grid.centre(crash.cell) - self.grid.way(crash.direction) * self.grid.cell / 2.0
    }

    fn event(&mut self, event: Event) {
        let Seen { game, words, stage, .. } = *self.seen;
        match event {
            Event::TurnQueued { player, direction } if self.seen.is_own(player) => {
                let pitch = self.grid.way(direction).dot(Vec2::new(2.0, 4.0));
                self.sound(Sound::of(Voice::Woodblock).pitched(pitch).softened(0.5));
            }
            Event::WentThroughPortal { .. } => self.sound(Sound::of(Voice::Whoosh)),
            Event::Crashed { player, crash } => {
                self.burst(self.contact(crash), GOLD, Sound::of(Voice::Felt).pitched(-5.0));
                if self.is_felt(player) {
                    self.effects.shake(stage);
                }
            }
            Event::RoundOver { winner: Some(winner) }
                if game.is_party() && is_alone_here(winner, self.seen) =>
            {
                self.call_out(words.get("snake-round-yours"));
            }
            Event::RoundOver { winner } => {
                let name = winner.map(|winner| name_of(winner, self.seen));
                self.call_out(wording::round_over(game, winner, name, words));
            }
            Event::RoundStarted { round } => {
                self.call_out(duel::round_started(round, words).0);
                self.sound(Sound::of(Voice::Marimba).climbed(round));
            }
            _ => {}
        }
    }

    fn happening(&mut self, happening: Happening) {
        let (grid, words) = (self.grid, self.seen.words);
        let [wood, felt, marimba, whoosh] =
            [Voice::Woodblock, Voice::Felt, Voice::Marimba, Voice::Whoosh].map(Sound::of);
        match happening {
            Happening::Poisoned(_, cell) => {
                self.burst(grid.centre(cell), rgb(0x9670EA), Sound::of(Voice::Sigh).pitched(5.0));
            }
            Happening::TookKey(_, cell) => self.burst(grid.centre(cell), GOLD, marimba.climbed(4)),
            Happening::Unlocked(cell) => {
                self.burst(grid.centre(cell), SAND, wood.pitched(-3.0).softened(0.5))
            }
            Happening::Delivered(cell) => {
                self.burst(grid.centre(cell), TOYS[6], marimba.climbed(2))
            }
            Happening::Vanished(_, cell) => {
                self.burst(grid.centre(cell), MUTED, whoosh.softened(0.3))
            }
            Happening::Pushed(player, _) if self.is_felt(player) => self.sound(felt.softened(0.5)),
            Happening::Swapped(player) if self.is_felt(player) => self.sound(whoosh.pitched(5.0)),
            Happening::Bumped(player, _) if self.is_felt(player) => {
                self.sound(felt.pitched(4.0).softened(0.3));
            }
            Happening::EarnedRewind(player) if self.is_felt(player) => {
                self.sound(marimba.climbed(7))
            }
            Happening::Rewound(_, crash) => {
                self.burst(self.contact(crash), TOYS[5], whoosh.pitched(-7.0));
                self.call_out(words.get("snake-rewound"));
            }
            Happening::RingWarned => {
                self.sound(marimba.pitched(-8.0));
                if self.seen.game.ring().depth == 0 {
                    let top = grid.bounds.center().with_y(grid.bounds.max.y - 40.0);
                    self.effects.float(self.seen.stage, top, words.get("snake-walls-close"));
                }
            }
            Happening::RingClosed => self.sound(felt.pitched(-7.0)),
            _ => {}
        }
    }
}
