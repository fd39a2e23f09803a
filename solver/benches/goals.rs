//! Times the verdict on each built-in goal with its locked run taken out, against the time that the winning run takes to
//! play. Run it with `cargo bench -p gullet-solver --bench goals`.

use std::time::Instant;

use gullet_engine::arena::TICKS_PER_SECOND;
use gullet_engine::level::{Reading, bundled};
use gullet_solver::{Budget, Monitor, percentile, prove_goal};

fn main() {
    println!("| Level | Verdict | Its run lasts |\n| --- | --- | --- |");
    let mut all = Vec::new();
    for level in bundled().iter().filter(|it| it.has_goal()) {
        let unlocked = Reading::new(level.path(), level.gameplay_fields().to_string().into());
        let started = Instant::now();
        let best = prove_goal(&unlocked, &Budget::default(), &Monitor::default())
            .and_then(|proof| proof.best);
        let seconds = started.elapsed().as_secs_f64();
        let length = best.map_or("no run was found".to_owned(), |it| {
            format!("{} s", it.run.ticks() / u64::from(TICKS_PER_SECOND))
        });
        println!("| {} | {:.0} ms | {length} |", level.name(), seconds * 1e3);
        all.push(seconds);
    }
    println!("\nThe median is {:.0} ms.", percentile(all, 0.5).unwrap_or_default() * 1e3);
}
