//! What differs when the solver runs in a browser.

const IS_WEB: bool = cfg!(target_family = "wasm");

/// Whether to compile copies of hot code for more sizes. A browser would have to download them.
pub(crate) const FAVOURS_SPEED_OVER_SIZE: bool = !IS_WEB;
/// Whether memory can be mapped, and its limit can be asked for.
pub(crate) const HAS_VIRTUAL_MEMORY: bool = !IS_WEB;
