//! `gullet-player`: see the library's `cli` module, or for a browser its `web` module.
#![windows_subsystem = "windows"]

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    gullet_player::main()
}

/// The page's script starts the player.
#[cfg(target_family = "wasm")]
fn main() {}

/// Answers a background request. `worker.js` calls it.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn serve(request: &str) {
    gullet_player::serve(request);
}
