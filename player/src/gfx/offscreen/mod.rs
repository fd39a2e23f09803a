//! Draws pictures with no window.

#[cfg_attr(target_os = "linux", path = "egl.rs")]
#[cfg_attr(target_os = "macos", path = "cgl.rs")]
#[cfg_attr(windows, path = "wgl.rs")]
#[cfg_attr(target_family = "wasm", path = "webgl.rs")]
mod context;

use std::sync::Arc;

use three_d::{Context, CoreError};

use super::Picture;
use super::renderer::Renderer;
use context::{NEED, with_context};

/// Draws a picture at a width and a height. The pixels are red, green and blue, row by row from the top.
pub type Draw<'a> = &'a mut dyn FnMut(&Picture, [u32; 2]) -> Vec<u8>;

pub fn render_offscreen(picture: &Picture, size: [u32; 2]) -> Result<Vec<u8>, String> {
    with_offscreen(|draw| draw(picture, size))
}

/// Lends `work` a renderer, for any number of pictures.
#[allow(clippy::arc_with_non_send_sync, reason = "three-d asks for an Arc, also in a browser")]
pub fn with_offscreen<T>(work: impl FnOnce(Draw) -> T) -> Result<T, String> {
    let drawn = with_context(|gl| -> Result<T, CoreError> {
        let mut renderer = Renderer::new(Context::from_gl_context(Arc::new(gl))?)?;
        Ok(work(&mut |picture, [width, height]| {
            let image = renderer.draw(picture, width, height);
            let pixels: Vec<[u8; 4]> = image.as_color_target(None).read();
            pixels.into_iter().flat_map(|[red, green, blue, _]| [red, green, blue]).collect()
        }))
    });
    drawn.and_then(|drawn| Ok(drawn?)).map_err(|error| format!("rendering needs {NEED}: {error}"))
}
