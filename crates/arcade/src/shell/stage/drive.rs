//! Once a frame, hands the mid-end its commands and the time, and brings the world into step.

use bevy::prelude::*;
use bevy::window::ExitSystems;
use pentacade_front::{Card, Command, OnlinePage, Opened};
use pentacade_store::now;

use super::cabinet::Cabinets;
use super::mid_end::{Ask, MidEnd, Workshop};
use super::stages::restage;
use crate::shell::input::scheme::Scheme;
use crate::shell::look::settings::Settings;
use crate::shell::look::words::Words;
use crate::shell::step::Step;
use crate::shell::widgets::lobby::Lobby;
use crate::shell::widgets::notice::Notice;
use crate::shell::widgets::page::Refresh;
use crate::shell::widgets::screen::Screen;

const HAS_RESOURCES: &str = "the shell's resources are there";

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ask>().add_systems(Update, drive.in_set(Step::Tick));
    app.add_systems(Last, finish.run_if(on_message::<AppExit>).after(ExitSystems));
}

/// One exclusive system, so that no other can see a stage whose run has gone.
fn drive(world: &mut World) {
    world.run_system_cached(follow_screen).expect(HAS_RESOURCES);
    world.run_system_cached(open_files).expect(HAS_RESOURCES);
    world.run_system_cached(apply_and_advance).expect(HAS_RESOURCES);
    show_mid_end(world);
}

/// Makes the settings, the stages and the screen agree with the mid-end.
pub(crate) fn show_mid_end(world: &mut World) {
    world.run_system_cached(copy_out).expect(HAS_RESOURCES);
    world.run_system_cached(restage).expect(HAS_RESOURCES);
    world.run_system_cached(lead_screen).expect(HAS_RESOURCES);
    world.run_system_cached(lead_lobby).expect(HAS_RESOURCES);
}

#[derive(Resource)]
struct Loaded;

/// Reads the player's files, unless that has been done. Every game must have been added.
pub(crate) fn load_once(world: &mut World) {
    if world.contains_resource::<Loaded>() {
        return;
    }
    world.insert_resource(Loaded);
    world.resource_scope(|world, mut mid_end: Mut<MidEnd>| {
        let games = world.resource::<Cabinets>().values().map(|cabinet| &cabinet.scheme);
        let schemes: Vec<_> = games.chain([Scheme::menus()]).collect();
        mid_end.load(|settings| schemes.iter().try_for_each(|scheme| scheme.check(settings)));
    });
    show_mid_end(world);
}

/// Anything may set the state, and what that means for the run is the same.
fn follow_screen(
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    mut mid_end: ResMut<MidEnd>,
) {
    let changes = transitions.read().filter(|transition| transition.exited.is_some());
    let Some(screen) = changes.last().and_then(|transition| transition.entered) else { return };
    if mid_end.screen() == Some(screen) {
        return;
    }
    match screen {
        Screen::Menu | Screen::Modes | Screen::Workshop | Screen::Library | Screen::Records => {
            mid_end.apply(Command::Leave);
        }
        Screen::Paused | Screen::Settings => mid_end.apply(Command::Pause),
        Screen::Countdown | Screen::Playing => mid_end.apply(Command::Resume),
        Screen::Ending | Screen::Results | Screen::Watching => {}
    }
}

fn open_files(
    (mut drops, mut workshops): (MessageReader<FileDragAndDrop>, MessageWriter<Workshop>),
    mut mid_end: ResMut<MidEnd>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        let workshop = mid_end.selection().filter(|_| *screen == Screen::Workshop);
        match mid_end.open_file(path_buf) {
            Opened::Choice(card) if workshop.is_none_or(|it| it.game != card.game) => {
                next.set(Screen::Modes);
            }
            // Whoever is only browsing is shown what has become of it.
            Opened::Picture(game)
                if matches!(screen.get(), Screen::Menu | Screen::Modes)
                    && mid_end.online().is_none()
                    && let Ok(card) = mid_end.catalog().find(game).map(Card::first_of) =>
            {
                mid_end.apply(Command::Select(card));
                workshops.write(Workshop::OfGame);
            }
            _ => {}
        }
    }
}

fn apply_and_advance(
    mut asks: MessageReader<Ask>,
    mut mid_end: ResMut<MidEnd>,
    time: Res<Time<Real>>,
) {
    asks.read().for_each(|Ask(command)| mid_end.apply(command.clone()));
    mid_end.advance(time.delta(), now());
}

fn copy_out(
    mut commands: Commands,
    mut mid_end: ResMut<MidEnd>,
    (mut settings, mut words): (ResMut<Settings>, ResMut<Words>),
    mut revision: Local<u64>,
) {
    if std::mem::replace(&mut *revision, mid_end.revision()) != mid_end.revision() {
        commands.write_message(Refresh);
    }
    if settings.0 != *mid_end.settings() {
        settings.0 = mid_end.settings().clone();
    }
    if words.language() != mid_end.language() {
        words.speak(mid_end.language());
    }
    for notice in mid_end.take_notices() {
        let text = notice.text(&words);
        commands.write_message(if notice.is_problem() {
            eprintln!("pentacade: {text}");
            Notice::problem(text)
        } else {
            Notice::news(text)
        });
    }
}

fn lead_screen(
    mid_end: Res<MidEnd>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    match (mid_end.screen(), *screen.get()) {
        // The settings open over a run that is standing still.
        (None, _) | (Some(Screen::Paused | Screen::Results), Screen::Settings) => {}
        (Some(wanted), shown) if wanted != shown && matches!(*next, NextState::Unchanged) => {
            next.set(wanted);
        }
        _ => {}
    }
}

fn lead_lobby(
    mid_end: Res<MidEnd>,
    (screen, lobby): (Res<State<Screen>>, Res<State<Lobby>>),
    mut next: ResMut<NextState<Lobby>>,
) {
    let wanted = match mid_end.online() {
        Some(online) if online.room().is_some() => Lobby::Room,
        Some(online) if online.page() == OnlinePage::Boards => Lobby::Boards,
        Some(online) if online.page() == OnlinePage::Profile => Lobby::Profile,
        Some(_) => Lobby::Online,
        None if *screen == Screen::Menu && *lobby == Lobby::Lineup => Lobby::Lineup,
        None => Lobby::Cabinets,
    };
    if *lobby != wanted {
        next.set(wanted);
    }
}

fn finish(mut mid_end: ResMut<MidEnd>) {
    if let Err(failure) = mid_end.finish() {
        eprintln!("pentacade: {failure}");
    }
}
