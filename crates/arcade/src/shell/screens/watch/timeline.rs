//! A replay's timeline: Bevy's slider, marked with the game's own moments.

use bevy::prelude::*;
use bevy::ui_widgets::{
    Slider, SliderOrientation, SliderRange, SliderStep, SliderThumb, SliderValue, TrackClick,
    ValueChange,
};
use pentacade_catalog::Run;
use pentacade_core::Tick;
use pentacade_front::{Command, RunSerial, Transport};

use crate::shell::input::devices::Device;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, row};
use crate::shell::look::theme::{CREAM, GOLD, INK, MUTED, SAND};
use crate::shell::look::words::minutes;
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::mid_end::{Ask, MidEnd, shows_viewer};
use crate::shell::stage::view::Moment;
use crate::shell::step::Step;
use crate::shell::widgets::page::{Page, Refresh, Ui};

/// No more marks than this are kept, spread over the run.
const MOST_MARKS: u64 = 200;
const MARK: f32 = 26.0;
/// Closer marks would hide the bar.
const MARK_PITCH: f32 = 2.5 * MARK;
const KNOB: f32 = 34.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>();
    app.add_systems(Update, collect_marks.after(Step::Tick).before(Step::Build));
    let systems = (show_marks, follow).in_set(Step::Draw);
    app.add_systems(Update, systems.run_if(shows_viewer));
}

/// The moments of the viewer's replay, as far as its scout has got. They outlast its stage.
#[derive(Resource, Default)]
struct Marks {
    run: Option<RunSerial>,
    moments: Vec<(Tick, Moment)>,
}

/// The slider, whose bar is this long. Its value is in seconds.
#[derive(Component)]
struct Track(f32);

/// Marks the node that is to hold the marks, until it does.
#[derive(Component)]
struct Unmarked;

#[derive(Component)]
enum Follows {
    Fill,
    Knob,
    Clock,
}

fn collect_marks(mut marks: ResMut<Marks>, arcade: Arcade) {
    let Some((viewer, scout)) = arcade.viewer().and_then(|it| Some((it, it.scout()?))) else {
        return;
    };
    let run = Some(viewer.run().serial());
    if marks.run != run {
        *marks = Marks { run, moments: Vec::new() };
    }
    let apart = scout.length().0 / MOST_MARKS;
    let cabinet = arcade.cabinet(scout.game_name());
    for (tick, moment) in cabinet.map_or(Vec::new(), |it| it.view.moments(scout)) {
        if marks.moments.last().is_none_or(|(last, _)| tick.0 >= last.0 + apart) {
            marks.moments.push((tick, moment));
        }
    }
}

/// The share of the run that lies before `tick`.
fn along(run: &dyn Run, tick: Tick) -> f32 {
    tick.0 as f32 / run.length().0.max(1) as f32
}

pub(super) fn timeline(panel: &mut Ui, run: &dyn Run, accent: Color, width: f32) {
    let length = run.tick_rate().duration(run.length());
    let mut line = panel.add(row(0.0).spread().tall(46.0));
    line.add(row(0.0).wide(64.0)).text("", Type::STAT.sized(24.0)).with(Follows::Clock);

    // The knob's middle reaches the ends of the bar, so the slider is wider by the knob.
    let node = Node { margin: UiRect::horizontal(px(-KNOB / 2.0)), ..row(0.0) };
    let slider =
        Slider { track_click: TrackClick::Snap, orientation: SliderOrientation::Horizontal };
    let mut track = line
        .add((node.centred().wide(width + KNOB).tall(46.0), Track(width), slider))
        .with((SliderRange::new(0.0, length.as_secs_f32()), SliderStep(5.0), Pickable::default()))
        .labelled("watch-timeline");
    track.commands.entity(track.entity).observe(seek);
    let bar = Node { border: UiRect::all(px(3)), ..default() }.wide(width).tall(18.0).rounded(9.0);
    let fill = (Node::default().rounded(6.0), BackgroundColor(accent), Follows::Fill);
    track.add((bar, BackgroundColor(SAND), BorderColor::all(INK))).add(fill);
    track.add((Node::default().at(KNOB / 2.0, 10.0), Unmarked));
    let knob = Node { border: UiRect::all(px(3)), ..row(0.0) }.centred().at(0.0, 6.0);
    let knob = knob.wide(KNOB).tall(KNOB).rounded(KNOB / 2.0);
    track
        .add((knob, SliderThumb, BackgroundColor(GOLD), BorderColor::all(INK), Follows::Knob))
        .add((Node::default().wide(10.0).tall(10.0).rounded(5.0), BackgroundColor(INK)));

    let end = Node { justify_content: JustifyContent::End, ..row(0.0) }.wide(64.0);
    line.add(end).text(minutes(length), Type::STAT.sized(24.0).colored(MUTED));
}

fn show_marks(
    mut page: Page,
    (holder, track): (Single<Entity, With<Unmarked>>, Single<&Track>),
    (marks, mid_end): (Res<Marks>, Res<MidEnd>),
) {
    let Some(viewer) = mid_end.viewer().filter(|viewer| viewer.scout().is_none()) else { return };
    let mut ui = page.at(*holder);
    ui.commands.entity(*holder).remove::<Unmarked>();
    let mut free_from = 0.0;
    for &(tick, moment) in &marks.moments {
        let x = track.0 * along(&**viewer.run(), tick);
        if x < free_from {
            continue;
        }
        free_from = x + MARK_PITCH;
        let place = row(0.0).centred().at(x - MARK / 2.0, 0.0).wide(MARK).tall(MARK);
        match moment {
            Moment::Picture(name) => drop(ui.add(place).picture(Art::new(name, MARK + 4.0))),
            Moment::Number(number) => {
                let mut tile = ui.add((place.rounded(8.0), BackgroundColor(INK)));
                tile.text(number.to_string(), Type::BUTTON.sized(16.0).colored(CREAM));
            }
        }
    }
}

fn follow(
    mut commands: Commands,
    mid_end: Res<MidEnd>,
    track: Single<(Entity, &Track, &SliderValue)>,
    mut parts: Query<(&Follows, &mut Node, Option<&mut Text>)>,
) {
    let (Some(run), (slider, Track(width), value)) = (mid_end.main_sight(), *track) else { return };
    if value.0 != run.elapsed().as_secs_f32() {
        commands.entity(slider).insert(SliderValue(run.elapsed().as_secs_f32()));
    }
    let reached = px(width * along(run.run, run.tick()));
    for (part, mut node, text) in &mut parts {
        match (part, text) {
            (Follows::Fill, _) => node.width = reached,
            (Follows::Knob, _) => node.left = reached,
            (Follows::Clock, Some(mut text)) => _ = text.set_if_neq(Text(minutes(run.elapsed()))),
            (Follows::Clock, None) => {}
        }
    }
}

fn seek(
    change: On<ValueChange<f32>>,
    mut commands: Commands,
    (mid_end, device): (Res<MidEnd>, Res<Device>),
) {
    let Some(run) = mid_end.main_sight() else { return };
    let tick = Tick((f64::from(change.value) * f64::from(run.tick_rate().hertz())).round() as u64);
    commands.entity(change.source).insert(SliderValue(change.value));
    commands.write_message(Ask(Command::Transport(Transport::Seek(tick))));
    // Whatever was put off during the drag is due now. A finger makes no drag.
    if change.is_final && *device != Device::Touch {
        commands.write_message(Refresh);
    }
}
