//! The browser's own WebSocket. The desktop's crate works here too, but reads each message through
//! a `Blob`, which delays it and lets a later event overtake it.

use wasm_bindgen::prelude::*;

use crate::language::{Message, message};
use crate::platform::SocketEvent;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    type BufferedSocket;
    #[wasm_bindgen(constructor, catch)]
    fn new(url: &str) -> Result<BufferedSocket, JsValue>;
    #[wasm_bindgen(method)]
    fn send(this: &BufferedSocket, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    fn receive(this: &BufferedSocket) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter, js_name = hasOpened)]
    fn has_opened(this: &BufferedSocket) -> bool;
    #[wasm_bindgen(method, getter, js_name = hasClosed)]
    fn has_closed(this: &BufferedSocket) -> bool;
    #[wasm_bindgen(method)]
    fn close(this: &BufferedSocket);
}

pub struct Socket {
    inner: BufferedSocket,
    is_known_open: bool,
}

impl Socket {
    pub fn open(url: &str) -> Result<Self, Message> {
        let refused = |_| message!("online-refused-by-browser");
        Ok(Self { inner: BufferedSocket::new(url).map_err(refused)?, is_known_open: false })
    }

    /// Nothing is repeated: a hidden tab gives up its place.
    pub fn send(&mut self, bytes: Vec<u8>, _may_repeat: bool) {
        self.inner.send(bytes);
    }

    pub fn poll(&mut self) -> Option<SocketEvent> {
        if self.inner.has_opened() && !std::mem::replace(&mut self.is_known_open, true) {
            return Some(SocketEvent::Opened);
        }
        self.inner
            .receive()
            .map(SocketEvent::Message)
            .or(self.inner.has_closed().then_some(SocketEvent::Closed(None)))
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.inner.close();
    }
}
