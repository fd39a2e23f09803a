//! An OpenGL context that needs no display, through EGL.
#![allow(unsafe_code, reason = "loading OpenGL has no safe interface")]

use std::error::Error;

use eframe::glow;
use glutin::api::egl::context::PossiblyCurrentContext;
use glutin::api::egl::device::Device;
use glutin::api::egl::display::Display;
use glutin::config::{ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, Version};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;

pub const NEED: &str = "EGL with OpenGL 3.3";

/// It takes the first device that gives a context. Mesa lists its software renderer last.
pub fn with_context<T>(work: impl FnOnce(glow::Context) -> T) -> Result<T, Box<dyn Error>> {
    let none = Err("there is no device".into());
    let context =
        Device::query_devices()?.fold(none, |found, device| found.or_else(|_| open(&device)))?;
    let display = context.display();
    // SAFETY: the context is current, and stays so until the work is done.
    let gl = unsafe { glow::Context::from_loader_function_cstr(|it| display.get_proc_address(it)) };
    let result = work(gl);
    context.make_not_current()?;
    Ok(result)
}

fn open(device: &Device) -> Result<PossiblyCurrentContext, Box<dyn Error>> {
    let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty());
    let api = ContextApi::OpenGl(Some(Version::new(3, 3)));
    let attributes = ContextAttributesBuilder::new().with_context_api(api).build(None);
    // SAFETY: no native display or window is passed.
    let context = unsafe {
        let display = Display::with_device(device, None)?;
        let config = display.find_configs(template.build())?.next().ok_or("there is none")?;
        display.create_context(&config, &attributes)?
    };
    Ok(context.make_current_surfaceless()?)
}
