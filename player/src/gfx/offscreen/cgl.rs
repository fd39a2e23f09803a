//! An OpenGL context that needs no window, on macOS.

use std::error::Error;

use eframe::glow;
use glutin::config::ConfigTemplate;
use glutin::context::ContextAttributesBuilder;
use glutin::prelude::*;
use raw_window_handle::AppKitDisplayHandle;

pub const NEED: &str = "OpenGL 3.3";

#[allow(unsafe_code, reason = "loading OpenGL has no safe interface")]
pub fn with_context<T>(work: impl FnOnce(glow::Context) -> T) -> Result<T, Box<dyn Error>> {
    // SAFETY: none of these is given a window or any other handle.
    let (display, context) = unsafe {
        let display = glutin::api::cgl::display::Display::new(AppKitDisplayHandle::new().into())?;
        let config = display.find_configs(ConfigTemplate::default())?.next();
        let attributes = ContextAttributesBuilder::new().build(None);
        let context = display.create_context(&config.ok_or("there is none")?, &attributes)?;
        (display, context.make_current_surfaceless()?)
    };
    // SAFETY: the context is current, and stays so until the work is done.
    let gl = unsafe { glow::Context::from_loader_function_cstr(|it| display.get_proc_address(it)) };
    let result = work(gl);
    context.make_not_current()?;
    Ok(result)
}
