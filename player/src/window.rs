//! Opens the window of the player or of the editor.

use eframe::egui::{Context, ViewportBuilder};

use crate::gfx;

/// Runs an app in a window that can show 3D views, until it is closed.
///
/// The error is one line that says what the machine lacks.
pub fn open_window<A: eframe::App + 'static>(
    title: &str,
    size: Option<[f32; 2]>,
    app: impl FnOnce(&Context) -> A,
) -> Result<(), String> {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../web/page/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("gullet")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(size.unwrap_or([1280.0, 720.0]))
        .with_min_inner_size([320.0, 320.0]);
    let options = eframe::NativeOptions {
        viewport,
        // That menu's Quit ends the program at once. With none, Cmd+Q asks the window to close.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };

    let create = |creation: &eframe::CreationContext| {
        gfx::install(creation.gl.clone().ok_or("there is no OpenGL context")?)?;
        Ok(Box::new(app(&creation.egui_ctx)) as Box<dyn eframe::App>)
    };
    let Err(error) = eframe::run_native(title, options, Box::new(create)) else { return Ok(()) };
    let lack = match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => "a display",
        _ => "OpenGL 3.3",
    };
    // The libraries put the path of their own source file before the cause.
    let cause = error.to_string();
    let line = cause.lines().next().unwrap_or_default();
    let plain = line
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(line, |(_, plain)| plain);
    Err(format!("{title} needs {lack}, and could not get it: {plain}"))
}
