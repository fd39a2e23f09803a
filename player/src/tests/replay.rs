//! Watching a run of `balance`.

use egui_kittest::Harness;
use gullet_engine::level::bundled;
use gullet_engine::trial::Trial;

use crate::audio::Audio;
use crate::replay::Replay;
use crate::shell::Settings;
use crate::shell::Shell;

#[test]
fn a_replay_is_the_very_run_that_was_measured() {
    for level in bundled().iter().filter(|level| level.id() == "default") {
        let (mut trial, mut shell) = (
            Trial::new(level.level().unwrap(), 7).unwrap(),
            Shell::new(Audio::default(), Settings::default()),
        );
        let frame = |ui: &mut eframe::egui::Ui, replay: &mut Replay| {
            shell.seconds = 0.73;
            replay.show(ui, &mut shell);
        };
        let mut harness = Harness::new_ui_state(frame, Replay::new(trial.clone(), 7));
        harness.run_steps(120);
        let (tick, checksum) = harness.state().tick_and_checksum();
        (0..tick).for_each(|_| trial.step());
        assert!(tick > 5000 && trial.checksum() == checksum);
    }
}
