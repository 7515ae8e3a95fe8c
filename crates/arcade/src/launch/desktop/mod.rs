//! Starts the arcade on a desktop.

mod args;
mod book;
pub(super) mod clipboard;
mod dialogs;
mod graphics;
mod hosting;
mod placement;

use std::process::ExitCode;
use std::sync::Arc;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::WindowResizeConstraints;
use bevy::winit::{EventLoopProxyWrapper, WinitPlugin, WinitUserEvent};
use clap::Parser;
use pentacade_front::Front;
use pentacade_socket::NativeDialer;
use pentacade_store::Store;

use self::args::{Args, Refusal};
use self::placement::Placed;
use crate::launch::{ArcadePlugin, engine};
use crate::shell::look::theme::SCREEN;

/// Reads the command line and runs an arcade with the games that `add_games` adds to it.
pub fn run(add_games: impl FnOnce(&mut App)) -> ExitCode {
    run_boxed(Box::new(add_games))
}

/// It is not generic, or all of it would be compiled again with each program that calls it.
fn run_boxed(add_games: Box<dyn FnOnce(&mut App) + '_>) -> ExitCode {
    #[cfg(windows)]
    pentacade_store::console::use_parents_console();
    let exit = prepare(Args::parse(), add_games).map(|mut app| app.run());
    NativeDialer::finish();
    match exit {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => ExitCode::from(code.get()),
        Err(refusal) => {
            eprintln!("pentacade: {refusal}");
            ExitCode::from(refusal.exit_status())
        }
    }
}

pub(super) fn connect(front: &mut Front) {
    front.set_network(Arc::new(NativeDialer), None);
}

fn prepare(args: Args, add_games: impl FnOnce(&mut App)) -> Result<App, Refusal> {
    let mut app = App::new();
    let _held = graphics::check_graphics(|| _ = app.add_plugins(WinitPlugin::default()))?;
    let store = Store::open()?;
    let least = WindowResizeConstraints { min_width: 360.0, min_height: 360.0, ..default() };
    let window = Window {
        resolution: SCREEN.as_uvec2().into(),
        resize_constraints: least,
        visible: false,
        ..default()
    };
    // Drawing one frame while the next is played would add a frame of lag.
    let engine = engine(window).disable::<PipelinedRenderingPlugin>().disable::<WinitPlugin>();
    app.add_plugins((engine.disable::<TerminalCtrlCHandlerPlugin>(), ArcadePlugin(store.clone())));
    app.insert_resource(Placed::load(store)).add_plugins((
        book::plugin,
        dialogs::plugin,
        hosting::plugin,
        placement::plugin,
    ));
    // Bevy's own handler would miss SIGTERM in a background job, and not wake a resting window.
    let waker = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let quit = move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        let _ = waker.send_event(WinitUserEvent::WakeUp);
    };
    ctrlc::set_handler(quit.clone()).expect("the first handler");
    #[cfg(windows)]
    pentacade_store::console::on_console_close(quit);
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
    use_one_thread(&mut app);
    add_games(&mut app);
    args.begin(app.world_mut())?;
    Ok(app)
}

/// A frame's systems are many and tiny, so handing them to other threads costs more than running them.
fn use_one_thread(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// Does what these command-line arguments ask, in an app that was put together by hand.
pub fn begin(app: &mut App, arguments: &[&str]) -> Result<(), Box<dyn std::error::Error>> {
    Ok(Args::try_parse_from(["pentacade"].iter().chain(arguments))?.begin(app.world_mut())?)
}
