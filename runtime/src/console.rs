//! A game on Windows opens no console, so its messages need another way out.
#![allow(unsafe_code, reason = "calls Windows")]

use std::ffi::c_void;
use std::os::windows::io::AsRawHandle;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn AttachConsole(process: u32) -> i32;
}

#[link(name = "user32")]
unsafe extern "system" {
    fn MessageBoxW(owner: *mut c_void, text: *const u16, caption: *const u16, style: u32) -> i32;
}

/// Joins the console that the game was started from, and says whether standard error now leads anywhere.
pub fn attach() -> bool {
    const PARENT_PROCESS: u32 = u32::MAX;
    AttachConsole(PARENT_PROCESS) != 0 || !std::io::stderr().as_raw_handle().is_null()
}

pub fn alert(message: &str) {
    const ERROR_ICON: u32 = 0x10;
    let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
    // SAFETY: the text ends in 0, and both the owner and the caption may be null.
    unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), std::ptr::null(), ERROR_ICON) };
}
