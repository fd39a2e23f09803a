//! On Windows the programs have no console of their own, so their messages need somewhere to go.
#![allow(unsafe_code, reason = "Windows has no safe interface for these")]

use std::os::windows::io::AsRawHandle;

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// Uses the terminal that started the program, if one did.
pub fn attach() {
    // SAFETY: it takes an integer, and does nothing if there is no such console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Shows an error in a box, if it would otherwise be seen nowhere.
pub fn alert(error: &str) {
    if std::io::stderr().as_raw_handle().is_null() {
        let text: Vec<u16> = error.encode_utf16().chain([0]).collect();
        // SAFETY: both texts end in a zero, and outlive the call.
        unsafe {
            MessageBoxW(
                std::ptr::null_mut(),
                text.as_ptr(),
                windows_sys::w!("Gullet"),
                MB_ICONERROR,
            )
        };
    }
}
