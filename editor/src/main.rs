//! `gullet-editor`: draws levels, and solves them as they change.
#![windows_subsystem = "windows"]

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    gullet_editor::main()
}

/// The page's script starts the editor.
#[cfg(target_family = "wasm")]
fn main() {}

/// Answers a background request. `worker.js` calls it.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn serve(request: &str) {
    gullet_editor::serve(request);
}
