//! Tells a browser test what a canvas shows and where, since the page has no elements for it.

use std::cell::RefCell;

use eframe::egui::accesskit::Node;
use eframe::egui::{Context, FullOutput, Plugin};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

thread_local! {
    static CANVAS: RefCell<Option<Context>> = const { RefCell::new(None) };
    static WIDGETS: RefCell<Value> = const { RefCell::new(Value::Null) };
}

pub struct WidgetFinder;

impl Plugin for WidgetFinder {
    fn debug_name(&self) -> &'static str {
        "WidgetFinder"
    }

    fn setup(&mut self, context: &Context) {
        CANVAS.set(Some(context.clone()));
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        let Some(tree) = &output.platform_output.accesskit_update else { return };
        let widget = |node: &Node| {
            let (name, rect) = (node.label().or(node.value())?, node.bounds()?);
            let edges = [rect.x0, rect.y0, rect.x1, rect.y1];
            let edges = edges.map(|edge| edge * f64::from(context.zoom_factor()));
            Some(json!({ "name": name, "edges": edges, "isEnabled": !node.is_disabled() }))
        };
        WIDGETS.set(tree.nodes.iter().filter_map(|(_, node)| widget(node)).collect());
    }
}

/// The named widgets of the last frame, as JSON. They are collected from the first call on.
#[wasm_bindgen]
pub fn widgets() -> String {
    CANVAS.with_borrow(|canvas| {
        canvas.iter().for_each(Context::enable_accesskit);
        canvas.iter().for_each(Context::request_repaint);
    });
    WIDGETS.with_borrow(Value::to_string)
}
