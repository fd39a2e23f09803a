//! An OpenGL context on Windows. That needs a window, which is never shown.
#![allow(unsafe_code, reason = "making a window and loading OpenGL have no safe interface")]

use std::error::Error;
use std::num::{NonZeroIsize, NonZeroU32};
use std::ptr::{null, null_mut};

use eframe::glow;
use glutin::api::wgl::display::Display;
use glutin::config::ConfigTemplateBuilder;
use glutin::context::{ContextApi, ContextAttributesBuilder, Version};
use glutin::prelude::*;
use glutin::surface::{SurfaceAttributesBuilder, WindowSurface};
use raw_window_handle::{RawWindowHandle, Win32WindowHandle, WindowsDisplayHandle};
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::WindowsAndMessaging::{CreateWindowExW, DestroyWindow, WS_POPUP};

pub const NEED: &str = "OpenGL 3.3";

struct HiddenWindow(HWND);

impl HiddenWindow {
    fn new() -> Self {
        let (class, none) = (windows_sys::w!("STATIC"), null_mut());
        // SAFETY: the class is one of the system's, and every other pointer may be null.
        Self(unsafe {
            CreateWindowExW(0, class, null(), WS_POPUP, 0, 0, 1, 1, none, none, none, null())
        })
    }

    fn handle(&self) -> Option<RawWindowHandle> {
        let mut handle = Win32WindowHandle::new(NonZeroIsize::new(self.0 as isize)?);
        // SAFETY: a null name stands for this program.
        handle.hinstance = Some(NonZeroIsize::new(unsafe { GetModuleHandleW(null()) } as isize)?);
        Some(handle.into())
    }
}

impl Drop for HiddenWindow {
    fn drop(&mut self) {
        // SAFETY: this thread made it.
        unsafe { DestroyWindow(self.0) };
    }
}

pub fn with_context<T>(work: impl FnOnce(glow::Context) -> T) -> Result<T, Box<dyn Error>> {
    let window = HiddenWindow::new();
    let handle = window.handle().ok_or("no window can be made")?;
    let template = ConfigTemplateBuilder::new().compatible_with_native_window(handle).build();
    let api = ContextApi::OpenGl(Some(Version::new(3, 3)));
    let attributes = ContextAttributesBuilder::new().with_context_api(api).build(Some(handle));
    let one = NonZeroU32::MIN;
    let size = SurfaceAttributesBuilder::<WindowSurface>::new().build(handle, one, one);
    // SAFETY: the window outlives all of these.
    let (display, surface, context) = unsafe {
        let display = Display::new(WindowsDisplayHandle::new().into(), Some(handle))?;
        let config = display.find_configs(template)?.next().ok_or("there is none")?;
        let context = display.create_context(&config, &attributes)?;
        (display.clone(), display.create_window_surface(&config, &size)?, context)
    };
    let context = context.make_current(&surface)?;
    // SAFETY: the context is current, and stays so until the work is done.
    let gl = unsafe { glow::Context::from_loader_function_cstr(|it| display.get_proc_address(it)) };
    let result = work(gl);
    context.make_not_current()?;
    Ok(result)
}
