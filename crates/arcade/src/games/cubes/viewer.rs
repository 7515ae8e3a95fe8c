//! The piece viewer: the set chosen for `custom`, turning, and read again whenever it is saved.

use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use pentacade_core::{Game, InputError};
use pentacade_cubes::{Cubes, PieceSet, Shape};
use pentacade_front::course::Syllabus;
use pentacade_front::games::cubes::piece_name;
use pentacade_store::read_text;

use super::lens::Lens;
use super::panels::paint_fitted;
use super::viewpoint::SIDE_VIEW;
use super::{CubesView, vector};
use crate::kit::*;
use crate::shell::stage::mid_end::in_workshop;

const MODE: &str = "custom";
const OPTION: &str = "pieces";
const WINDOW: Rect = area(38.0, 106.0, 712.0, 530.0);
const THUMBNAILS: usize = 7;
const DEGREES_A_SECOND: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Show>().init_resource::<Loaded>();
    let is_open = || at_cabinet(Cubes::NAME).and_then(not(in_workshop(Cubes::NAME, Cubes::MODE)));
    let is_due = on_real_timer(Duration::from_millis(400)).or_eager(is_stale);
    let systems = (
        (load.run_if(is_due), show).chain().after(Step::Respond).before(Step::Build),
        lay_out.run_if(is_stale).in_set(Step::Build),
        turn.in_set(Step::Draw),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Workshop)).run_if(is_open()));
    app.add_systems(OnEnter(Screen::Workshop), spawn_turntable.run_if(is_open()));
}

/// Shows the piece in this place.
#[derive(Message, Clone)]
struct Show(usize);

#[derive(Resource, Default)]
struct Loaded {
    /// What was read last, good or not: a built-in set's name, or a file's text.
    source: Option<Result<String, InputError>>,
    /// The last good set, which stays while its file is wrong.
    set: Option<PieceSet>,
    error: Option<InputError>,
    piece: usize,
}

#[derive(Component)]
#[require(Drawing)]
struct Turntable;

fn spawn_turntable(mut commands: Commands) {
    commands.spawn((Turntable, DespawnOnExit(Screen::Workshop)));
}

fn load(options: Options, mut loaded: ResMut<Loaded>, mut refresh: MessageWriter<Refresh>) {
    let Some(offer) = options.find(Cubes::NAME, MODE, OPTION) else { return };
    let name = &offer.choices[offer.chosen].name;
    let file = (offer.chosen >= offer.built_in).then(|| read_text(Path::new(name)));
    let source = file.clone().map_or(Ok(name.clone()), |file| Ok(file?.text().to_owned()));
    if loaded.source.replace(source.clone()) == Some(source) {
        return;
    }
    let read = file.map(|file| PieceSet::read(&file?)).or_else(|| PieceSet::built_in(name).map(Ok));
    loaded.error = read.as_ref().and_then(|read| read.as_ref().err().cloned());
    if let Some(Ok(set)) = read {
        loaded.piece = loaded.piece.min(set.shapes().len() - 1);
        loaded.set = Some(set);
    }
    refresh.write_default();
}

fn show(
    mut messages: MessageReader<Show>,
    mut loaded: ResMut<Loaded>,
    mut refresh: MessageWriter<Refresh>,
) {
    for &Show(piece) in messages.read() {
        loaded.piece = piece;
        refresh.write_default();
    }
}

impl Loaded {
    fn shapes(&self) -> &[Shape] {
        self.set.as_ref().map_or(&[], PieceSet::shapes)
    }
}

fn turn(
    time: Res<Time>,
    effects: Effects,
    loaded: Res<Loaded>,
    form: Res<Form>,
    table: Single<(&mut Drawing, &mut Transform), With<Turntable>>,
) {
    let (mut drawing, mut place) = table.into_inner();
    let room = form.on_stage(form.bounds(Pane::First));
    let scale = (room.size() / WINDOW.inflate(14.0).size()).min_element();
    place.set_if_neq(
        Transform::from_translation((room.center() - WINDOW.center() * scale).extend(0.0))
            .with_scale(Vec3::splat(scale)),
    );
    let turned =
        if effects.allows_motion() { time.elapsed_secs_wrapped() * DEGREES_A_SECOND } else { 0.0 };
    let first = loaded.piece - loaded.piece % THUMBNAILS;
    drawing.set_if_neq(Drawing::of(|drawing| {
        drawing.tile(WINDOW, WELL);
        drawing.frame(WINDOW);
        for (index, shape) in loaded.shapes().iter().enumerate().skip(first).take(THUMBNAILS) {
            let cubes: Vec<_> = shape.cubes().iter().map(|&cube| vector(cube)).collect();
            let lens = |centre, scale| Lens::new(SIDE_VIEW.x + turned, SIDE_VIEW.y, centre, scale);
            let slot = area(47.0 + 100.0 * (index - first) as f32, 532.0, 94.0, 94.0);
            drawing.rounded(slot, 12.0, if index == loaded.piece { CubesView::SHADE } else { INK });
            paint_fitted(drawing, lens(slot.center(), 26.0), &cubes, 86.0, Color::WHITE);
            if index == loaded.piece {
                paint_fitted(drawing, lens(at(394.0, 320.0), 100.0), &cubes, 400.0, Color::WHITE);
            }
        }
    }));
}

fn lay_out(mut page: Page, options: Options, loaded: Res<Loaded>) {
    let mut ui = page.open();
    let words = ui.words;
    ui.back_bar("cubes-viewer").sends(Go(Screen::Modes));
    ui.menu_hints(&[
        (&[MenuKey::Up, MenuKey::Down], "hint-choose"),
        (&[MenuKey::Left, MenuKey::Right], "hint-change"),
        (&[MenuKey::Back], "hint-back"),
    ]);
    let wraps = TextLayout::linebreak(LineBreak::WordOrCharacter);
    ui.open_file_button();
    if let Some(error) = &loaded.error {
        let window = ui.form.bounds(Pane::First).inflate(-28.0);
        let mut note = ui.add((
            row(0.0)
                .at(window.min.x, window.min.y)
                .wide(window.width())
                .padded(16.0, 10.0)
                .rounded(12.0),
            BackgroundColor(DANGER),
        ));
        note.paragraph(words.error(error), Type::HINT.colored(CREAM)).with(wraps);
    }

    let mut panel = ui.panel(ui.form.pane(Pane::Second), column(0.0).padded(11.0, 12.0));
    let mut panel = panel.scrolling("pieces", column(4.0));
    if let Some(offer) = options.find(Cubes::NAME, MODE, OPTION) {
        let pick = |place: usize| Pick {
            game: Cubes::NAME,
            mode: MODE,
            option: OPTION,
            choice: offer.choices[place].name.clone(),
        };
        panel
            .picker(Focusable("set", 0), words.get("cubes-viewer-set"), 272.0)
            .choices(&offer.labels(Cubes::NAME, words), offer.chosen, pick)
            .with(FirstFocus);
    }
    let (place, count) = (loaded.piece, loaded.shapes().len());
    if let Some(shape) = loaded.shapes().get(place) {
        let text =
            words.with("place-of-count", [("number", (place + 1).into()), ("count", count.into())]);
        let (before, after) = (Show((place + count - 1) % count), Show((place + 1) % count));
        panel.picker(Focusable("piece", 0), words.get("cubes-viewer-piece"), 272.0).stepper(
            &text,
            Some(before),
            Some(after),
        );
        describe(&mut panel, shape);
    }
    panel
        .add(row(0.0).padded(10.0, 0.0))
        .paragraph(words.get("cubes-viewer-help"), Type::HINT.colored(MUTED));
}

fn describe(panel: &mut Ui, shape: &Shape) {
    let mut facts =
        panel.add(Node { flex_grow: 1.0, flex_shrink: 0.0, ..column(4.0) }.padded(10.0, 8.0));
    let counts =
        [("cubes", shape.cubes().len().into()), ("orientations", shape.orientations().into())];
    facts.text(piece_name(shape.name(), facts.words), Type::TITLE.sized(32.0));
    facts.text(facts.words.with("cubes-viewer-facts", counts), Type::HINT);
    facts.add(row(0.0).tall(32.0)).say("cubes-viewer-slices", Type::LABEL);

    let size = shape.bounds().1;
    let cell = (380.0 / ((size.width + 1) * size.height) as f32)
        .min(170.0 / size.depth as f32)
        .clamp(8.0, 36.0)
        .floor();
    let mut slices = facts.add(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(8), ..row(8.0) });
    for slice in shape.slices() {
        let mut grid =
            slices.add((column(2.0).padded(5.0, 5.0).rounded(8.0), BackgroundColor(WELL)));
        for line in slice.lines() {
            let mut cells = grid.add(row(2.0));
            for character in line.chars() {
                let (color, radius) = match character {
                    '#' => (CREAM, 4.0),
                    'o' => (GOLD, cell),
                    _ => (INK, 4.0),
                };
                cells.add((
                    Node::default().wide(cell - 2.0).tall(cell - 2.0).rounded(radius),
                    BackgroundColor(color),
                ));
            }
        }
    }
}
