//! The reader of Snakefall links, and the writer on all that it accepts.
#![no_main]

use gullet_engine::level::{Reading, Source, snakefall_link};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A fuzzer would be long in finding each part, so each input is tried behind the earlier ones.
    let link = "#level=HyRr4JK1&2&4?0004*01/s0?1&0/#replay=nmGTi8PB&";
    for start in [0, 16, 20, 28, link.len()].map(|length| &link.as_bytes()[..length]) {
        let reading = Reading::import("any.txt", Source::decode(&[start, bytes].concat()));
        gullet_fuzz::exercise(&reading);
        if let Some(Ok(link)) = reading.puzzle().map(|puzzle| snakefall_link(puzzle, &[])) {
            assert_eq!(Reading::import("any.txt", link.into()).puzzle(), reading.puzzle());
        }
    }
});
