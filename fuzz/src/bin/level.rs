//! The reader of puzzles, arenas and reefs, and that of saves.
#![no_main]

use gullet_engine::level::{Reading, Source, lenient_json};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    gullet_fuzz::exercise(&Reading::new("any.json", Source::decode(bytes)));
    _ = lenient_json(bytes);
});
