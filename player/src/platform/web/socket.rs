//! The browser's own WebSocket. The desktop's crate works here too, but reads each message through
//! a `Blob`, which delays it and lets a later event overtake it.

use wasm_bindgen::prelude::*;

use crate::platform::Arrival;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    type Line;
    #[wasm_bindgen(constructor, catch)]
    fn new(url: &str) -> Result<Line, JsValue>;
    #[wasm_bindgen(method)]
    fn send(this: &Line, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    fn receive(this: &Line) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter, js_name = hasOpened)]
    fn has_opened(this: &Line) -> bool;
    #[wasm_bindgen(method, getter, js_name = hasClosed)]
    fn has_closed(this: &Line) -> bool;
    #[wasm_bindgen(method)]
    fn close(this: &Line);
}

pub struct Socket {
    line: Line,
    is_known_open: bool,
}

impl Socket {
    pub fn open(url: &str) -> Result<Self, String> {
        let refused = |_| "the browser refuses this address; a page from https can only join a server with https";
        Ok(Self { line: Line::new(url).map_err(refused)?, is_known_open: false })
    }

    /// Nothing is repeated: a hidden tab gives up its place.
    pub fn send(&mut self, bytes: Vec<u8>, _may_repeat: bool) {
        self.line.send(bytes);
    }

    pub fn poll(&mut self) -> Option<Arrival> {
        if self.line.has_opened() && !std::mem::replace(&mut self.is_known_open, true) {
            return Some(Arrival::Opened);
        }
        self.line
            .receive()
            .map(Arrival::Message)
            .or(self.line.has_closed().then_some(Arrival::Closed(None)))
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.line.close();
    }
}
