//! Opens the window of the player or of the editor.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use eframe::egui::{Context, ViewportBuilder};

use crate::gfx;

/// Runs an app in a window that can show 3D views, until it is closed.
///
/// The error is one line that says what the machine lacks.
pub fn open_window<A: eframe::App + 'static>(
    title: &str,
    app: impl FnOnce(&Context) -> A,
) -> Result<(), String> {
    if !has_display() {
        return Err(format!(
            "{title} needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set"
        ));
    }
    let viewport = ViewportBuilder::default()
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([320.0, 320.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };

    // The window libraries panic when a system library is missing. Until the window is up, that is
    // reported like any other failure to open it.
    let usual_hook = Cell::new(Some(panic::take_hook()));
    let restore_hook = || usual_hook.take().map(panic::set_hook).is_some();
    panic::set_hook(Box::new(|_| {}));
    let create = |creation: &eframe::CreationContext| {
        gfx::install(creation.gl.clone().ok_or("there is no OpenGL context")?)?;
        restore_hook();
        Ok(Box::new(app(&creation.egui_ctx)) as Box<dyn eframe::App>)
    };
    let result = panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native(title, options, Box::new(create))
    }));
    let never_opened = restore_hook();
    let (lack, cause) = match result {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error @ (eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_)))) => {
            ("a display", error.to_string())
        }
        Ok(Err(error)) => ("OpenGL 3.3", error.to_string()),
        Err(cause) if never_opened => (
            "a display with OpenGL 3.3",
            cause.downcast::<String>().map(|text| *text).unwrap_or_default(),
        ),
        Err(cause) => panic::resume_unwind(cause),
    };
    // The libraries put the path of their own source file before the cause.
    let line = cause.lines().next().unwrap_or_default();
    let plain = line
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(line, |(_, plain)| plain);
    Err(format!("{title} needs {lack}, and could not get it: {plain}"))
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}
