//! An OpenGL context that needs no window, on macOS.
//!
//! It is made with CGL itself. glutin goes through AppKit, and so waits for the main thread's event
//! loop, which a test's process lacks.

use std::error::Error;
use std::ffi::CStr;
use std::ptr::null_mut;

use cgl::{
    CGLChoosePixelFormat, CGLCreateContext, CGLDestroyContext, CGLDestroyPixelFormat, CGLError,
    CGLErrorString, CGLGetCurrentContext, CGLSetCurrentContext, kCGLNoError,
    kCGLPFAAllowOfflineRenderers, kCGLPFAOpenGLProfile,
};
use eframe::glow;

pub const NEED: &str = "OpenGL 3.3";
/// `kCGLOGLPVersion_3_2_Core`, which gives the newest core version that the system has.
const CORE_PROFILE: i32 = 0x3200;

#[allow(unsafe_code, reason = "loading OpenGL has no safe interface")]
pub fn with_context<T>(work: impl FnOnce(glow::Context) -> T) -> Result<T, Box<dyn Error>> {
    let succeeded = |status: CGLError| match status == kCGLNoError {
        true => Ok(()),
        // SAFETY: CGL has a constant string for every status.
        false => Err(unsafe { CStr::from_ptr(CGLErrorString(status)) }.to_string_lossy()),
    };
    let attributes = [kCGLPFAOpenGLProfile, CORE_PROFILE, kCGLPFAAllowOfflineRenderers, 0];
    let (mut format, mut screens, mut context) = (null_mut(), 0, null_mut());
    // SAFETY: the attributes end in 0, and the format and the context are used only between their
    // making and their release. The context is current for as long as the work runs.
    unsafe {
        succeeded(CGLChoosePixelFormat(attributes.as_ptr(), &mut format, &mut screens))?;
        if format.is_null() {
            return Err("there is none".into());
        }
        let created = CGLCreateContext(format, null_mut(), &mut context);
        CGLDestroyPixelFormat(format);
        succeeded(created)?;
        let earlier = CGLGetCurrentContext();
        let load = |name: &CStr| libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()).cast_const();
        let result = succeeded(CGLSetCurrentContext(context))
            .map(|()| work(glow::Context::from_loader_function_cstr(load)));
        CGLSetCurrentContext(earlier);
        CGLDestroyContext(context);
        Ok(result?)
    }
}
