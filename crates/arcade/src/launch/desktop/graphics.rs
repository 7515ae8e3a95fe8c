//! Finds out whether a window can open, where Bevy would only panic.

use std::any::Any;
use std::{panic, thread};

use bevy::tasks::block_on;

use super::args::Refusal;

/// `meanwhile` runs once there is a display, while the driver loads.
///
/// Keep what this returns until Bevy has connected too: an X server whose last client leaves
/// starts afresh, and turns clients away meanwhile; and a driver that is let go is loaded again.
pub(crate) fn check_graphics(meanwhile: impl FnOnce()) -> Result<Box<dyn Any>, Refusal> {
    let connection = try_display().map_err(Refusal::NoDisplay)?;
    let search = thread::spawn(find_adapter);
    meanwhile();
    let adapter = search.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
    Ok(Box::new((connection, adapter)))
}

fn find_adapter() -> Result<wgpu::Adapter, Refusal> {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    block_on(instance.request_adapter(&wgpu::RequestAdapterOptions::default()))
        .map_err(|_| Refusal::NoGraphics)
}

/// winit panics inside Bevy if it cannot connect, and lets a process try only once. So ask the
/// display first.
#[cfg(all(unix, not(target_os = "macos")))]
fn try_display() -> Result<impl Sized, String> {
    use std::os::unix::net::UnixStream;
    use std::path::Path;

    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let silent = |name: &str| format!("nothing answers at `{}`", pentacade_core::printable(name));
    if variable("WAYLAND_SOCKET").is_some() {
        return Ok(None);
    }
    if let Some(name) = variable("WAYLAND_DISPLAY") {
        let socket = Path::new(&variable("XDG_RUNTIME_DIR").unwrap_or_default()).join(&name);
        return UnixStream::connect(socket).map(|_| None).map_err(|_| silent(&name));
    }
    let name = variable("DISPLAY").ok_or("neither DISPLAY nor WAYLAND_DISPLAY is set")?;
    x11rb::connect(Some(&name)).map(Some).map_err(|_| silent(&name))
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn try_display() -> Result<impl Sized, String> {
    Ok(())
}
