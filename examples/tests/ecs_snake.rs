#[path = "headless.rs"]
mod headless;

use bevy::input::ButtonState;
use pentacade_core::{Action, Bot, Control, Game, Input, Player, Seed, Setup, Status};
use pentacade_snake::{Cell, Direction, Event, Snake as Classic, SnakeBot};

use self::headless::sorted;
use super::*;

fn lesson() -> App {
    let mut app = headless::app::<Classic>(rules);
    app.insert_resource(Dice(fastrand::Rng::with_seed(0))).update();
    app
}

fn press(app: &mut App, direction: Direction) {
    let key = match direction {
        Direction::Up => KeyCode::ArrowUp,
        Direction::Down => KeyCode::ArrowDown,
        Direction::Left => KeyCode::ArrowLeft,
        Direction::Right => KeyCode::ArrowRight,
    };
    headless::key(app, key, ButtonState::Pressed);
}

fn body(app: &App) -> Vec<IVec2> {
    let segments = app.world().resource::<Snake>().segments.iter();
    segments.map(|&segment| app.world().get::<Position>(segment).unwrap().0).collect()
}

fn foods(app: &mut App) -> Vec<(Entity, IVec2)> {
    let mut foods = app.world_mut().query_filtered::<(Entity, &Position), With<Food>>();
    foods.iter(app.world()).map(|(entity, position)| (entity, position.0)).collect()
}

fn place(cell: Cell) -> IVec2 {
    ivec2(cell.x.into(), cell.y.into())
}

/// The bot steers, with a wild press one tick in `wildness`. Returns the final length.
fn play_both(seed: u64, wildness: u32) -> (usize, Status) {
    let setup = Setup::<Classic>::parse("classic", "").unwrap();
    let mut real = Classic::start(&setup.rules, Seed(seed)).unwrap();
    let mut bot = SnakeBot::new(&setup.rules, Player::ONE, Seed(seed));
    let (mut app, mut dice) = (lesson(), fastrand::Rng::with_seed(seed));
    for tick in 0..4000 {
        let (mut controls, mut events, before) = (Vec::new(), Vec::new(), foods(&mut app));
        bot.act(&real, &mut controls);
        while dice.u32(..wildness) == 0 {
            controls.push(Control::Press(*dice.choice(Direction::ALL).unwrap()));
        }
        for control in &controls {
            if let Control::Press(direction) = *control {
                press(&mut app, direction);
            }
        }
        let inputs = controls.into_iter().map(|control| Input { player: Player::ONE, control });
        real.tick(&inputs.collect::<Vec<_>>(), &mut events);
        app.update();
        if real.status() == Status::Lost {
            assert_eq!((body(&app), foods(&mut app)), (body(&lesson()), vec![]), "no restart");
            break;
        }

        // The lesson has dice of its own. Its food must be well placed, and then it is moved.
        let mut taken = [body(&app), foods(&mut app).iter().map(|food| food.1).collect()].concat();
        while let Some(cell) = taken.pop() {
            assert!(!taken.contains(&cell), "two things are on {cell}");
        }
        let new = foods(&mut app).into_iter().find(|food| !before.contains(food));
        if let (Some((food, _)), Some(&Event::FoodAppeared(cell))) = (new, events.last()) {
            app.world_mut().entity_mut(food).insert(Position(place(cell)));
        }

        let at = format!("seed {seed}, tick {tick}");
        let real_body: Vec<_> =
            real.serpents()[0].segments().map(|segment| place(segment.cell)).collect();
        assert_eq!(body(&app), real_body, "{at}");
        let shown = sorted(foods(&mut app).into_iter().map(|food| food.1));
        assert_eq!(shown, sorted(real.foods().iter().copied().map(place)), "{at}");
        assert_eq!(u64::from(app.world().resource::<Score>().0), real.score(), "{at}");
    }
    (real.serpents()[0].length(), real.status())
}

#[test]
fn it_agrees_with_the_classic_mode_at_every_tick() {
    let games: Vec<_> =
        (0..12).map(|seed| play_both(seed, [3, 60, 2000][seed as usize % 3])).collect();
    assert!(games.iter().any(|game| game.0 > 20), "no snake grew long: {games:?}");
    assert!(games.iter().any(|game| game.1 == Status::Lost), "no snake died: {games:?}");
}

#[test]
fn two_presses_in_one_frame_make_a_u_turn() {
    let mut app = lesson();
    press(&mut app, Direction::Right);
    press(&mut app, Direction::Down);
    (0..24).for_each(|_| app.update());
    assert_eq!(body(&app), [ivec2(4, 2), ivec2(4, 3)]);
}

#[derive(Component)]
struct Wall;

#[test]
#[should_panic(expected = "error[B0001]")]
fn two_markers_do_not_keep_two_queries_apart() {
    fn step(_: Query<&mut Position, With<Segment>>, _: Query<&Position, With<Wall>>) {}
    World::new().run_system_cached(step).unwrap();
}

#[test]
fn a_wall_is_found_without_the_segments_and_is_not_food() {
    type IsWall = (With<Wall>, Without<Segment>);
    fn walls(_: Query<&mut Position, With<Segment>>, walls: Query<&Position, IsWall>) -> usize {
        walls.iter().count()
    }
    let mut app = lesson();
    app.world_mut().spawn((Wall, Position(ivec2(3, 4))));
    (0..24).for_each(|_| app.update());
    assert_eq!(body(&app), [ivec2(3, 5), ivec2(3, 4)]);
    assert_eq!(app.world_mut().run_system_cached(walls).unwrap(), 1);
}

#[test]
fn food_takes_the_last_free_cell_and_then_stops() {
    let mut app = lesson();
    app.world_mut().resource_mut::<StepTimer>().0.pause();
    let cells = (1..CELLS * CELLS).map(|index| ivec2(index % CELLS, index / CELLS));
    let cells: Vec<_> = cells.filter(|cell| !body(&app).contains(cell)).collect();
    app.world_mut().spawn_batch(cells.into_iter().map(Position));
    (0..180).for_each(|_| app.update());
    assert_eq!(foods(&mut app).iter().map(|food| food.1).collect::<Vec<_>>(), [IVec2::ZERO]);
}
