//! Draws a picture with no display, through EGL.

use std::error::Error;
use std::sync::Arc;

use eframe::glow;
use khronos_egl as egl;
use three_d::Context;

use super::Picture;
use super::renderer::Renderer;

/// `EGL_PLATFORM_SURFACELESS_MESA`, which needs no window system.
const SURFACELESS: egl::Enum = 0x31DD;

/// Draws a picture at a width and a height. The pixels are red, green and blue, row by row from the top.
pub type Draw<'a> = &'a mut dyn FnMut(&Picture, [u32; 2]) -> Vec<u8>;

pub fn render_offscreen(picture: &Picture, size: [u32; 2]) -> Result<Vec<u8>, String> {
    with_offscreen(|draw| draw(picture, size))
}

/// Lends `work` a renderer, for any number of pictures.
pub fn with_offscreen<T>(work: impl FnOnce(Draw) -> T) -> Result<T, String> {
    with_context(work).map_err(|error| format!("rendering needs EGL with OpenGL 3.3: {error}"))
}

#[allow(unsafe_code, reason = "loading EGL and OpenGL has no safe interface")]
fn with_context<T>(work: impl FnOnce(Draw) -> T) -> Result<T, Box<dyn Error>> {
    // SAFETY: the library is the system's EGL, and this platform takes no native display.
    let egl = unsafe { egl::DynamicInstance::<egl::EGL1_5>::load_required() }?;
    let display = unsafe {
        egl.get_platform_display(SURFACELESS, egl::DEFAULT_DISPLAY, &[egl::ATTRIB_NONE])
    }?;
    egl.initialize(display)?;
    egl.bind_api(egl::OPENGL_API)?;
    let wanted = [egl::SURFACE_TYPE, 0, egl::RENDERABLE_TYPE, egl::OPENGL_BIT, egl::NONE];
    let config = egl.choose_first_config(display, &wanted)?.ok_or("EGL offers no OpenGL")?;
    let version = [egl::CONTEXT_MAJOR_VERSION, 3, egl::CONTEXT_MINOR_VERSION, 3, egl::NONE];
    let context = egl.create_context(display, config, None, &version)?;
    egl.make_current(display, None, None, Some(context))?;
    let find = |name: &str| {
        egl.get_proc_address(name).map_or(std::ptr::null(), |function| function as *const _)
    };
    // SAFETY: the context is current, and stays so until the renderer is dropped.
    let gl = unsafe { glow::Context::from_loader_function(find) };

    let mut renderer = Renderer::new(Context::from_gl_context(Arc::new(gl))?)?;
    let result = work(&mut |picture, [width, height]| {
        let image = renderer.draw(picture, width, height);
        let pixels: Vec<[u8; 4]> = image.as_color_target(None).read();
        pixels.into_iter().flat_map(|[red, green, blue, _]| [red, green, blue]).collect()
    });
    drop(renderer);
    egl.make_current(display, None, None, None)?;
    egl.destroy_context(display, context)?;
    // The driver runs code of its own when this thread ends, so the library must stay loaded.
    std::mem::forget(egl);
    Ok(result)
}
