//! Opens the canvas of the player or of the editor.

use eframe::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use eframe::egui::{Context, FontData, FontFamily};
use eframe::web_sys::HtmlCanvasElement;
use eframe::{WebOptions, WebRunner};
use wasm_bindgen::JsValue;

use super::widgets::WidgetFinder;
use crate::gfx;

/// Runs an app in a canvas that can show 3D views. It has one font, and the browser's for other scripts.
pub async fn open_canvas<A: eframe::App + 'static>(
    canvas: HtmlCanvasElement,
    app: impl FnOnce(&Context) -> A + 'static,
) -> Result<WebRunner, JsValue> {
    let create = move |creation: &eframe::CreationContext| {
        gfx::install(creation.gl.clone().ok_or("there is no WebGL2 context")?)?;
        let families = [FontFamily::Proportional, FontFamily::Monospace]
            .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
        let font = FontData::from_static(epaint_default_fonts::UBUNTU_LIGHT);
        creation.egui_ctx.add_font(FontInsert::new("Ubuntu-Light", font, families.into()));
        creation.egui_ctx.add_plugin(WidgetFinder);
        Ok(Box::new(app(&creation.egui_ctx)) as Box<dyn eframe::App>)
    };
    let runner = WebRunner::new();
    runner.start(canvas, WebOptions::default(), Box::new(create)).await?;
    Ok(runner)
}
