//! Windows' console, which ends a program at once when it is closed, and which a program with a
//! window of its own does not get unasked.

#![expect(unsafe_code, reason = "the standard library has neither call")]

use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, CTRL_CLOSE_EVENT, SetConsoleCtrlHandler,
};
use windows_sys::core::BOOL;

/// Makes the program's output go to the console that it was started from, if there is one.
pub fn use_parents_console() {
    // SAFETY: it takes no pointer, and fails harmlessly without a console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Calls `stop` when the console is closed, and holds the process for the five seconds that Windows
/// allows, so that it can save. Call it after any other handler is set, since the last is asked first.
pub fn on_console_close(stop: impl Fn() + Send + Sync + 'static) {
    static STOP: std::sync::OnceLock<Box<dyn Fn() + Send + Sync>> = std::sync::OnceLock::new();
    extern "system" fn handle(event: u32) -> BOOL {
        if let Some(stop) = STOP.get().filter(|_| event == CTRL_CLOSE_EVENT) {
            stop();
            // The process ends when this returns, or when `main` does.
            std::thread::sleep(std::time::Duration::MAX);
        }
        0
    }
    if STOP.set(Box::new(stop)).is_ok() {
        // SAFETY: `handle` has the signature asked for, and lives as long as the program.
        unsafe { SetConsoleCtrlHandler(Some(handle), 1) };
    }
}
