//! Fruit, for an agent.

use pentacade_core::{Action, Aim, Control, Game, InputError, Player};
use pentacade_fruit::{Body, Fruit, FruitAction, Jar, Rules, hint};

use super::own_first;
use crate::agent::{Agent, Keys, Then};
use crate::layout::Frame;
use crate::{Actions, Kind, Layout};

/// The places to drop at, evenly spaced from wall to wall.
const COLUMNS: usize = 33;
const MOST_FRUIT: usize = 96;
const TRAITS: usize = 6;
const FIGURES: usize = 9;
/// By keys, the teacher drops once it is this share of the jar from its place.
const NEAR_ENOUGH: f32 = 0.04;
const NAMES: [[&str; 2]; 2] = [["fruit", "figures"], ["rival_fruit", "rival_figures"]];

#[derive(Clone)]
pub(super) struct Dropper {
    player: Player,
    actions: Actions,
    held: Option<FruitAction>,
    /// Where the teacher would make the drop of this number.
    advice: Option<(u64, f32)>,
}

impl Agent for Dropper {
    type Game = Fruit;

    fn new(_: &Fruit, player: Player, actions: Actions) -> Result<Self, InputError> {
        Ok(Self { player, actions, held: None, advice: None })
    }

    fn layout(&self, game: &Fruit) -> Layout {
        let is_placing = self.actions == Actions::Placements;
        let mut layout =
            Layout::choosing(&[if is_placing { COLUMNS } else { 1 + FruitAction::ALL.len() }]);
        for [fruit, figures] in NAMES.into_iter().take(game.jars().len()) {
            layout = layout.with(fruit, Kind::Floats, &[MOST_FRUIT, TRAITS]).with(
                figures,
                Kind::Floats,
                &[FIGURES],
            );
        }
        if is_placing { layout.with_mask() } else { layout }
    }

    fn usual_ticks(&self) -> u32 {
        if self.actions == Actions::Keys { 4 } else { 90 }
    }

    fn is_ready(&self, game: &Fruit) -> bool {
        self.actions == Actions::Keys || game.decision(self.player).is_some()
    }

    fn observe(&mut self, game: &Fruit, frame: &mut Frame) {
        for player in own_first(self.player, game.jars().len()) {
            show(game, &game.jars()[player.index()], frame);
        }
        if self.actions == Actions::Placements {
            frame.mask([self.is_ready(game); COLUMNS].into_iter());
        }
    }

    fn act(&mut self, game: &Fruit, action: usize, keys: &mut Keys<Fruit>) -> Then {
        if self.actions == Actions::Placements {
            let x = game.jar_size()[0] * action as f32 / (COLUMNS - 1) as f32;
            keys.send(Control::Aim(Aim::from_units(x)));
            keys.tap(FruitAction::Drop);
            return Then::Nothing;
        }
        let button = action.checked_sub(1).map(|button| FruitAction::ALL[button]);
        if self.held != button || button == Some(FruitAction::Drop) {
            let released = std::mem::replace(&mut self.held, button).map(Control::Release);
            released.into_iter().chain(button.map(Control::Press)).for_each(|it| keys.send(it));
        }
        Then::Nothing
    }

    fn advise(&mut self, game: &Fruit, _: &Rules) -> usize {
        let (jar, [width, _]) = (&game.jars()[self.player.index()], game.jar_size());
        if self.actions == Actions::Placements {
            return (hint(jar) / width * (COLUMNS - 1) as f32).round() as usize;
        }
        let Some(drop) = game.decision(self.player) else { return 0 };
        self.advice.take_if(|advice| advice.0 != drop);
        let button = match (self.advice.get_or_insert_with(|| (drop, hint(jar))).1
            - jar.dropper_x())
            / width
        {
            way if way.abs() <= NEAR_ENOUGH => FruitAction::Drop,
            ..0.0 => FruitAction::Left,
            _ => FruitAction::Right,
        };
        usize::from(button.number()) + 1
    }
}

fn show(game: &Fruit, jar: &Jar, frame: &mut Frame) {
    let traits = |body: &Body| {
        let (pose, [vx, vy]) = (body.pose(), body.velocity());
        let tier = if body.stone().is_some() { 0.0 } else { body.tier().number() as f32 };
        [pose.position[0], pose.position[1], pose.radius, tier, vx, vy]
    };
    let mut rows: Vec<_> = jar.bodies().iter().map(traits).collect();
    rows.sort_by(|one, other| other[1].total_cmp(&one[1]));
    frame.table::<TRAITS>(MOST_FRUIT, rows);
    let queue = game.puzzle().map_or(2, |attempt| attempt.queue().len());
    let [held, next] = [(0, jar.held()), (1, jar.next())]
        .map(|(place, tier)| if place < queue { tier.number() as f32 } else { 0.0 });
    let ([width, height], stones) = (game.jar_size(), jar.incoming_stones() as f32);
    let (x, ready, line) = (jar.dropper_x(), jar.cooldown_progress(), game.danger_line());
    frame.table::<FIGURES>(1, [[held, next, x, ready, jar.danger(), stones, width, height, line]]);
}
