//! Fetches a file from the web.

use std::io::{self, Read};
use std::time::Duration;

/// Several times the size of the web build's program, which is the largest file that is asked for.
const MOST_BYTES: u64 = 64 << 20;

pub fn download(address: &str) -> io::Result<Vec<u8>> {
    #[expect(
        deprecated,
        reason = "the WebSocket uses ring too, and the other provider needs a long C build"
    )]
    let cryptography = rustls::crypto::ring::default_provider();
    // This fails only if it has been done already.
    cryptography.install_default().ok();
    let request = ureq::get(address).config().timeout_connect(Some(Duration::from_secs(20)));
    let request = request.timeout_global(Some(Duration::from_secs(300))).build();
    let body = request.call().map_err(ureq::Error::into_io)?.into_body();
    let mut bytes = Vec::new();
    match body.into_reader().take(MOST_BYTES).read_to_end(&mut bytes)? as u64 {
        MOST_BYTES => Err(io::Error::other("it is too large")),
        _ => Ok(bytes),
    }
}
