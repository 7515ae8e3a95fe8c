//! Runs as entities: one stage for each run on show, whose children are its view.

use bevy::prelude::*;
use pentacade_catalog::Run;
use pentacade_core::EntrantId;
use pentacade_front::{Language, Pace, PacedRun, RunSerial, Sight, Steer};

use super::cabinet::Cabinets;
use super::framing::{Board, Framing, InView};
use super::mid_end::MidEnd;
use crate::shell::input::menu::TakesKeys;
use crate::shell::look::draw::zoom::Legible;
use crate::shell::look::form::{Form, Shape};
use crate::shell::look::settings::Settings;
use crate::shell::look::words::Words;
use crate::shell::step::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|added: On<Add, Staged>, mut commands: Commands| {
        commands.run_system_cached_with(spawn_view, added.entity);
    });
    app.add_systems(Update, respawn_if_outdated.after(Step::Tick).before(Step::Build));
    app.add_systems(Update, play_own_runs.in_set(Step::Tick));
}

/// The run that a stage shows.
#[derive(Component)]
#[require(Framing, InView, Transform, Visibility)]
pub(crate) enum Staged {
    /// One that is only for show, and is never saved.
    Own(PacedRun, Pace),
    /// One of the mid-end's.
    Lent(Role, RunSerial),
}

/// What the mid-end has a run for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Main,
    Rival,
    Saved,
    /// The position under review, once more for each move that is compared on it.
    Line(Line),
    /// A world of a match that is not the one in front.
    Other(EntrantId),
}

/// One of the two moves that a review compares, and the mark of its stage.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum Line {
    Played,
    Better,
}

/// Marks the stage that fills the window.
#[derive(Component)]
pub(crate) struct MainStage;

/// Marks the stage of the replay that is being raced.
#[derive(Component)]
pub(crate) struct RivalStage;

/// Marks the stage of an entrant whose world is not the one in front.
#[derive(Component)]
pub(crate) struct OtherStage(pub(crate) EntrantId);

impl OtherStage {
    /// Over any scenery of the main stage's.
    pub(crate) const LAYER: f32 = 400.0;
}

/// Marks the stage of the saved run that a card offers.
#[derive(Component)]
pub(crate) struct SavedStage;

/// Marks a stage whose sounds are played.
#[derive(Component)]
pub(crate) struct Audible;

/// Marks the stage that the players steer.
#[derive(Component, Default)]
#[require(TakesKeys)]
pub(crate) struct Steered;

impl Role {
    fn all(mid_end: &MidEnd) -> Vec<Self> {
        let bout = mid_end.bout().filter(|_| !mid_end.is_watching());
        let others = bout.into_iter().flat_map(|bout| bout.others()).map(Self::Other);
        let lines = [Line::Played, Line::Better].map(Self::Line);
        [Self::Main, Self::Rival, Self::Saved].into_iter().chain(lines).chain(others).collect()
    }

    fn run(self, mid_end: &MidEnd) -> Option<Sight<'_>> {
        match self {
            Self::Main => mid_end.main_sight(),
            Self::Rival => {
                Some(mid_end.play().filter(|_| !mid_end.is_watching())?.rival()?.sight())
            }
            Self::Saved => mid_end.preview().map(Steer::sight),
            Self::Line(_) => mid_end.review().and(mid_end.viewer()).map(|it| it.run().sight()),
            Self::Other(id) => mid_end.bout().map(|bout| bout.sight(id)),
        }
    }
}

impl Staged {
    pub(crate) fn own(run: Box<dyn Run>, pace: Pace) -> Self {
        Self::Own(PacedRun::new(run), pace)
    }

    /// A run that plays by itself, unless the player wants less motion.
    pub(crate) fn demo(run: Box<dyn Run>, settings: &Settings) -> Self {
        Self::own(run, if settings.display.reduced_motion { Pace::STILL } else { Pace::NORMAL })
    }

    pub(crate) fn is_line(&self) -> bool {
        matches!(self, Self::Lent(Role::Line(_), _))
    }

    pub(crate) fn run<'a>(&'a self, mid_end: &'a MidEnd) -> Sight<'a> {
        match self {
            Self::Own(run, _) => run.sight(),
            Self::Lent(role, _) => role.run(mid_end).expect("a stage goes when its run does"),
        }
    }

    /// The run, if it takes the players' inputs just now.
    pub(crate) fn steered<'a>(&'a mut self, mid_end: &'a mut MidEnd) -> Option<&'a mut dyn Steer> {
        match self {
            Self::Own(run, _) => Some(run),
            Self::Lent(..) => mid_end.steered(),
        }
    }
}

/// Keeps one stage for each of the mid-end's runs. Screens decide where, and whether, it is seen.
pub(super) fn restage(
    mut commands: Commands,
    mut mid_end: ResMut<MidEnd>,
    stages: Query<(Entity, &Staged, Has<Steered>)>,
) {
    let is_playing = mid_end.steered().is_some();
    let with_serial = |role: Role| Some((role, role.run(&mid_end)?.serial));
    let mut wanted: Vec<_> = Role::all(&mid_end).into_iter().filter_map(with_serial).collect();
    for (stage, staged, is_steered) in &stages {
        let &Staged::Lent(role, serial) = staged else { continue };
        let mut stage = commands.entity(stage);
        let Some(place) = wanted.iter().position(|&wanted| wanted == (role, serial)) else {
            stage.despawn();
            continue;
        };
        wanted.remove(place);
        match (role == Role::Main && is_playing, is_steered) {
            (true, false) => _ = stage.insert(Steered),
            (false, true) => _ = stage.remove_with_requires::<Steered>(),
            _ => {}
        }
    }
    for (role, serial) in wanted {
        let staged = (Staged::Lent(role, serial), Visibility::Hidden);
        match role {
            Role::Main => commands.spawn((staged, MainStage, Audible)),
            Role::Rival => commands.spawn((staged, RivalStage)),
            Role::Saved => commands.spawn((staged, SavedStage)),
            Role::Line(line) => commands.spawn((staged, line)),
            Role::Other(id) => {
                let raised = Transform::from_xyz(0.0, 0.0, OtherStage::LAYER);
                let mut stage = commands.spawn((staged, OtherStage(id), raised));
                stage
                    .insert_if(Audible, || mid_end.bout().is_some_and(|it| it.own().contains(&id)));
                stage
            }
        };
    }
}

fn play_own_runs(time: Res<Time<Real>>, mut stages: Query<&mut Staged>) {
    for mut staged in &mut stages {
        if let Staged::Own(run, pace) = &mut *staged {
            run.advance(time.delta(), *pace);
        }
    }
}

/// What the main stage's view depends on, besides its run.
#[derive(Component, Clone, Copy, PartialEq)]
struct Occasion {
    language: Language,
    shape: Shape,
    /// A review shows the board alone and small, even on a phone.
    is_reviewed: bool,
}

impl Occasion {
    fn now(mid_end: &MidEnd, form: &Form, words: &Words) -> Self {
        let is_reviewed = mid_end.review().is_some();
        let shape = if is_reviewed { Shape::Desk } else { form.shape };
        Self { language: words.language(), shape, is_reviewed }
    }
}

fn spawn_view(
    In(stage): In<Entity>,
    mut commands: Commands,
    stages: Query<(&Staged, Has<MainStage>)>,
    (mid_end, cabinets): (Res<MidEnd>, Res<Cabinets>),
    (words, form): (Res<Words>, Res<Form>),
) {
    if let Ok((staged, is_main)) = stages.get(stage) {
        commands.entity(stage).despawn_children();
        let occasion = Occasion::now(&mid_end, &form, &words);
        let (run, shape) =
            (staged.run(&mid_end), if is_main { occasion.shape } else { Shape::Desk });
        let bounds =
            cabinets.of(run).view.spawn(run.run, commands.reborrow(), stage, &words, shape);
        let mut stage = commands.entity(stage);
        stage.insert((Board { bounds }, occasion)).remove::<Legible>();
        stage.insert_if(Legible, || is_main && !occasion.is_reviewed && mid_end.xray().is_none());
    }
}

fn respawn_if_outdated(
    mut commands: Commands,
    stage: Single<(Entity, &Occasion), With<MainStage>>,
    (mid_end, form, words): (Res<MidEnd>, Res<Form>, Res<Words>),
) {
    let (stage, &spawned_for) = *stage;
    if spawned_for != Occasion::now(&mid_end, &form, &words) {
        commands.run_system_cached_with(spawn_view, stage);
    }
}
