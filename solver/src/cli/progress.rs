//! A progress bar on a terminal, and Ctrl-C as a way to stop a search and still hear how far it got.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gullet_engine::level::count;
use gullet_solver::{Monitor, Outcome};
use indicatif::{ProgressBar, ProgressState, ProgressStyle};

/// The status that shells give a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Runs `work` with a monitor, and with a bar to advance if it has several steps, each a `noun`.
pub fn watched<T>(steps: usize, noun: &str, work: impl FnOnce(&Monitor, &ProgressBar) -> T) -> T {
    let monitor = Arc::new(Monitor::default());
    cancel_on_interrupt(Arc::clone(&monitor));

    // indicatif draws nothing unless stderr is a terminal.
    let bar = ProgressBar::new(steps as u64);
    if !bar.is_hidden() {
        let template = match steps {
            1 => "{spinner} {elapsed} {positions} {msg}".to_owned(),
            _ => format!("{{bar:30}} {{pos}}/{{len}} {noun}s, {{elapsed}} {{positions}} {{msg}}"),
        };
        let watched = Arc::clone(&monitor);
        let positions = move |_: &ProgressState, out: &mut dyn std::fmt::Write| {
            if watched.states() > 0 {
                let _ = out.write_str(&count(watched.states(), "position"));
            }
        };
        let style = ProgressStyle::with_template(&template).expect("the template is valid");
        bar.set_style(style.with_key("positions", positions));
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    let result = work(&monitor, &bar);
    bar.finish_and_clear();
    result
}

/// Shows the best solution so far, and the bound below it.
pub fn show_best(bar: &ProgressBar, outcome: &Outcome) {
    if let Some(solution) = outcome.solution() {
        bar.set_message(format!("({} to {})", outcome.depth + 1, count(solution.len(), "move")));
    }
}

fn cancel_on_interrupt(monitor: Arc<Monitor>) {
    let asked_before = AtomicBool::new(false);
    // If no handler can be set, Ctrl-C simply ends the program.
    let _ = ctrlc::set_handler(move || {
        if asked_before.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED);
        }
        monitor.cancel();
    });
}
