//! The decoder of links.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gullet_engine::level::Link;
use miniz_oxide::deflate::compress_to_vec_zlib;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Each layer would refuse nearly every input, so it is put in under each in turn.
    let link = |packed: &[u8]| format!("#level=1.{}", URL_SAFE_NO_PAD.encode(packed));
    let raw = String::from_utf8_lossy(bytes).into_owned();
    for fragment in [raw, link(bytes), link(&compress_to_vec_zlib(bytes, 1))] {
        let Some(Ok(link)) = Link::parse(&fragment) else { continue };
        gullet_fuzz::exercise(&link.level);
        if let Ok(again) = link.to_url_with_design(None) {
            let again = Link::parse(&again).and_then(Result::ok);
            assert!(again.is_some_and(|again| again.level.source() == link.level.source()));
        }
    }
});
