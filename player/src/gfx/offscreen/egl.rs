//! An OpenGL context that needs no display, through EGL.

use std::error::Error;

use eframe::glow;
use khronos_egl as egl;

pub const NEED: &str = "EGL with OpenGL 3.3";
/// `EGL_PLATFORM_SURFACELESS_MESA`, which needs no window system.
const SURFACELESS: egl::Enum = 0x31DD;

#[allow(unsafe_code, reason = "loading EGL and OpenGL has no safe interface")]
pub fn with_context<T>(work: impl FnOnce(glow::Context) -> T) -> Result<T, Box<dyn Error>> {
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
    // SAFETY: the context is current, and stays so until the work is done.
    let result = work(unsafe { glow::Context::from_loader_function(find) });
    egl.make_current(display, None, None, None)?;
    egl.destroy_context(display, context)?;
    // The driver runs code of its own when this thread ends, so the library must stay loaded.
    std::mem::forget(egl);
    Ok(result)
}
