//! Skill should matter in a quest too. `examples/quest-tables` measures the bot's runs.

use std::ops::Range;

use pentacade_core::{Bot, Control, Player, Seed, Setup, Status, Stick};
use pentacade_sword::SwordAction::Attack;
use pentacade_sword::{Phase, Sword, SwordBot, Vector};

use crate::fight::Fight;
use crate::outing::WEAPONS;

/// Twenty minutes, after which a run counts as stuck.
const MAX_TICKS: u64 = 20 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Dolt {
    Stands,
    Mashes,
    /// Runs at the nearest enemy, mashing with perfect aim.
    Charges,
}

/// The room in which it loses. Between fights the bot plays for it, doors and cards and all.
fn last_room(setup: &Setup<Sword>, seed: u64, dolt: Dolt) -> u32 {
    let mut fight = Fight::of(setup, seed);
    let mut bot = SwordBot::new(&setup.rules, Player::ONE, Seed(seed));
    while !fight.session.is_over() && fight.session.tick().0 < MAX_TICKS {
        let (scene, mut controls) = (fight.scene(), Vec::new());
        if scene.phase != Phase::Fighting {
            bot.act(fight.session.game(), &mut controls);
            controls.into_iter().for_each(|control| _ = fight.send(control));
            fight.wait(1);
            continue;
        }
        let offsets = scene.enemies.iter().map(|enemy| enemy.position - scene.hero.position);
        let nearest = offsets.min_by(|a, b| a.length().total_cmp(&b.length()));
        let way = nearest.filter(|_| dolt == Dolt::Charges).unwrap_or(Vector::ZERO);
        let way = way * (1.0 / way.length().max(1.0));
        fight.send(Control::StopAiming).send(Control::Stick(Stick::from_axes(way.x, way.y)));
        if dolt != Dolt::Stands {
            fight.tap(Attack);
        }
        fight.wait(6);
    }
    let scene = fight.scene();
    let place = (fight.status(), scene.quest.unwrap().region_index);
    assert_eq!(place, (Status::Lost, 0), "{dolt:?}, seed {seed}, room {}", scene.wave);
    scene.wave
}

fn assert_dolts_lose_in_the_garden(seeds: Range<u64>) {
    for weapon in WEAPONS {
        let setup = Setup::parse("quest", &format!("weapon = '{weapon}'")).unwrap();
        for dolt in [Dolt::Stands, Dolt::Mashes, Dolt::Charges] {
            let mut rooms: Vec<_> = seeds.clone().map(|it| last_room(&setup, it, dolt)).collect();
            rooms.sort_unstable();
            println!("{weapon}, {dolt:?}: lost in rooms {rooms:?}");
        }
    }
}

#[test]
fn standing_still_and_mashing_lose_in_the_garden() {
    assert_dolts_lose_in_the_garden(0..2);
}

#[test]
#[ignore = "plays 480 runs"]
fn they_do_so_on_forty_seeds() {
    assert_dolts_lose_in_the_garden(0..40);
}
