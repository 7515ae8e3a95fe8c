//! X-ray over a run in play, and over a replay.

use pentacade_blocks::BlocksAction;
use pentacade_core::replay::Assist;
use pentacade_core::xray::{Change, Value};
use pentacade_core::{Action, Control, Player};
use pentacade_front::{Card, Command, Notice, Phase, Slot, Xray, XrayCommand as Do};

use crate::sitting::{MARATHON, Sitting};

const ARENA: Card = Card { game: "sword", slot: Slot::Mode("arena") };

impl Sitting {
    pub(crate) fn xray(&mut self, command: Do) -> &mut Self {
        self.apply(Command::Xray(command))
    }

    fn under_xray(&self) -> &Xray {
        self.front.xray().expect("X-ray is open")
    }
}

#[test]
fn it_pauses_the_run_and_what_is_played_in_it_is_never_saved() {
    let mut sitting = Sitting::new();
    sitting.start(MARATHON).wait(1000).xray(Do::Open);
    let (tick, stored) = (sitting.tick(), sitting.only_stored());
    assert_eq!((sitting.phase(), sitting.under_xray().run().tick().0), (Phase::Paused, tick));
    assert!(sitting.front.steered().is_none());

    sitting.xray(Do::Play);
    while sitting.under_xray().is_playing() {
        let (hands, drop) = (sitting.front.steered().unwrap(), BlocksAction::HardDrop.number());
        hands.send(Player::ONE, Control::Press(drop));
        hands.send(Player::ONE, Control::Release(drop));
        sitting.wait(300);
    }
    assert!(sitting.under_xray().run().is_at_end());
    assert_eq!(sitting.xray(Do::StepTick).notices(), [Notice::LookedAhead, Notice::XrayAtEnd]);
    sitting.xray(Do::Close).wait(100);
    assert_eq!(
        (sitting.phase(), sitting.tick(), sitting.pieces_dropped()),
        (Phase::Paused, tick, 0)
    );
    assert_eq!(sitting.only_stored().header.result, stored.header.result);
}

#[test]
fn only_a_look_ahead_costs_the_run_its_best() {
    let mut sitting = Sitting::new();
    sitting.start(MARATHON).wait(1000).xray(Do::Open).xray(Do::StepBack).xray(Do::StepTick);
    assert_eq!(sitting.only_stored().header.provenance.assists, []);
    sitting.xray(Do::StepTick);
    assert_eq!(sitting.only_stored().header.provenance.assists, [Assist::LookedAhead]);
    sitting.apply(Command::Resume).until(Phase::Playing).top_out();
    assert!(
        sitting.remarks().iter().any(|remark| remark.contains("X-ray")),
        "{:?}",
        sitting.remarks()
    );
}

#[test]
fn it_hides_the_viewer_which_comes_back_where_it_was() {
    let mut sitting = Sitting::new();
    let id = sitting.start(MARATHON).wait(5000).top_out().leave().only_stored().id;
    sitting.apply(Command::Watch(id)).settle().wait(1000).xray(Do::Open).xray(Do::Play).wait(1000);
    assert!(sitting.front.viewer().is_none());
    assert_eq!(sitting.front.main_sight().unwrap().tick().0, 480);
    assert!(sitting.under_xray().state().iter().any(|field| field.path.starts_with("board")));
    assert_eq!(sitting.xray(Do::Close).wait(1000).front.viewer().unwrap().run().tick().0, 240);
    assert_eq!(sitting.notices(), []);
}

#[test]
fn a_step_marks_what_it_changed_and_a_bad_value_is_refused() {
    let mut sitting = Sitting::new();
    sitting.start(ARENA).wait(3000).xray(Do::Open);
    let changed = |sitting: &Sitting| -> Vec<String> {
        let cells =
            sitting.under_xray().rules().unwrap().slide.rows.iter().flat_map(|row| &row.cells);
        cells.filter(|cell| cell.is_changed).map(|cell| cell.component.short()).collect()
    };
    assert_eq!(changed(&sitting), [""; 0]);
    loop {
        let rules = sitting.xray(Do::StepSystem).under_xray().rules().unwrap();
        if rules.systems[rules.just_ran.unwrap()].name.in_module() == "movement::travel" {
            break;
        }
    }
    let mut moved = changed(&sitting);
    moved.dedup();
    assert_eq!(moved, ["Position"]);

    let hero = &sitting.under_xray().rules().unwrap().slide.rows[0];
    let health = hero.cells.iter().find(|cell| cell.component.short() == "Health").unwrap();
    let (row, component, path) = (hero.id, health.component.clone(), "left".to_owned());
    sitting.notices();
    sitting.xray(Do::Change(Change { row, component, path, value: Value::Whole(-1) }));
    assert_eq!((sitting.notices(), changed(&sitting)), (vec![Notice::ValueRefused], vec![]));
}
