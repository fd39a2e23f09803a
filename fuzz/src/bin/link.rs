//! The decoder of links.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gullet_engine::level::Reading;
use miniz_oxide::deflate::compress_to_vec_zlib;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Each layer would refuse nearly every input, so it is put in under each in turn.
    let link = |packed: &[u8]| format!("#level=1.{}", URL_SAFE_NO_PAD.encode(packed));
    let raw = String::from_utf8_lossy(bytes).into_owned();
    for fragment in [raw, link(bytes), link(&compress_to_vec_zlib(bytes, 1))] {
        let Some(Ok(reading)) = Reading::from_link(&fragment) else { continue };
        gullet_fuzz::exercise(&reading);
        if let Ok(again) = reading.to_link() {
            let again = Reading::from_link(&again).and_then(Result::ok);
            assert!(again.is_some_and(|again| again.source() == reading.source()));
        }
    }
});
