//! The reader of the Snakebird text format.
#![no_main]

use gullet_engine::level::{Reading, Source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A fuzzer would be long in finding the header, so each input is tried behind one too.
    for text in [bytes, &[b"Level: any\n", bytes].concat()] {
        gullet_fuzz::exercise(&Reading::import("any.txt", Source::decode(text)));
    }
});
