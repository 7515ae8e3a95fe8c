//! The `pentacade` program.

// Or Windows would open a console beside the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    pentacade::run(pentacade::add_built_in_games)
}
