//! Small files in the page's local storage.

use std::io;

use wasm_bindgen::prelude::*;
use web_sys::Storage;

use super::cause_of;

/// Local storage holds only text. Any other file is this, and then a character for each byte.
const BINARY: char = '\0';

fn with_storage<T>(action: impl FnOnce(Storage) -> Result<T, JsValue>) -> io::Result<T> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    let result = storage.ok_or(JsValue::NULL).and_then(action);
    result.map_err(|error| io::Error::other(cause_of(error.dyn_ref())))
}

pub fn get(key: &str) -> io::Result<Option<Vec<u8>>> {
    let decode = |text: String| match text.strip_prefix(BINARY) {
        Some(bytes) => bytes.chars().map(|byte| byte as u8).collect(),
        None => text.into_bytes(),
    };
    Ok(with_storage(|storage| storage.get_item(key))?.map(decode))
}

pub fn set(key: &str, bytes: &[u8]) -> io::Result<()> {
    let text = match str::from_utf8(bytes) {
        Ok(text) if !text.starts_with(BINARY) => text.to_owned(),
        _ => [BINARY].into_iter().chain(bytes.iter().map(|&byte| char::from(byte))).collect(),
    };
    with_storage(|storage| storage.set_item(key, &text))
}

pub fn remove(key: &str) -> io::Result<()> {
    with_storage(|storage| storage.remove_item(key))
}

/// Storage that is refused has none.
pub fn keys() -> Vec<String> {
    let keys: io::Result<Vec<Option<String>>> =
        with_storage(|storage| (0..storage.length()?).map(|index| storage.key(index)).collect());
    keys.into_iter().flatten().flatten().collect()
}
