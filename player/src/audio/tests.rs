//! Renders kira's own mix with no device, and listens to the numbers.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use gullet_engine::pack::{Music, Tune};
use gullet_project::PackFile;
use kira::backend::{Backend, Renderer};

use super::Sound::{self, *};
use super::mixer::Mixer;
use super::synth::SAMPLE_RATE;
use super::{Mix, SoundFiles};

const ALL: [Sound; 25] = [
    Move, Bump, Eat, Fall, Land, Push, Portal, ExitOpens, Leave, Spiked, Plunge, Splash, Win, Undo,
    Restart, Click, Pop, Crash, Coins, Chomp, Chime, Swish, Thud, Blast, Horn,
];

struct Offline(Option<Renderer>);

impl Backend for Offline {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn mixer(music: u8, effects: u8) -> Mixer<Offline> {
    mixer_of(&Mix { music, effects, ..Mix::default() })
}

fn mixer_of(mix: &Mix) -> Mixer<Offline> {
    let mut mixer = Mixer::new(()).unwrap();
    mixer.set(mix);
    listen(&mut mixer, 0.3);
    mixer
}

/// The left channel of the next `seconds`.
fn listen(mixer: &mut Mixer<Offline>, seconds: f32) -> Vec<f32> {
    let renderer = mixer.manager.backend_mut().0.as_mut().unwrap();
    let mut samples = vec![0.0; (seconds * SAMPLE_RATE as f32) as usize * 2];
    for buffer in samples.chunks_mut(256) {
        renderer.on_start_processing();
        renderer.process(buffer, 2);
    }
    samples.into_iter().step_by(2).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn recording(sound: Sound) -> Vec<f32> {
    let mut mixer = mixer(0, 100);
    mixer.play(sound);
    listen(&mut mixer, 2.0)
}

#[test]
fn each_effect_is_heard_ends_in_silence_and_is_unlike_the_others() {
    let recordings = ALL.map(recording);
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    for (index, (sound, heard)) in ALL.iter().zip(&recordings).enumerate() {
        assert!((0.03..0.7).contains(&peak(heard)), "{sound:?} peaks at {}", peak(heard));
        assert_eq!(peak(&heard[heard.len() - 100..]), 0.0, "{sound:?}");
        for (other, earlier) in ALL.iter().zip(&recordings).take(index) {
            let likeness = dot(heard, earlier) / (dot(heard, heard) * dot(earlier, earlier)).sqrt();
            assert!(likeness.abs() < 0.5, "{sound:?} sounds like {other:?}");
        }
    }
}

#[test]
fn nothing_clips_when_every_effect_is_played_over_the_music_again_and_again() {
    let mut mixer = mixer(100, 100);
    for _ in 0..100 {
        ALL.into_iter().for_each(|sound| mixer.play(sound));
        let loudest = peak(&listen(&mut mixer, 0.02));
        assert!(loudest < 0.98, "{loudest}");
    }
}

#[test]
fn the_whoosh_is_unbroken_for_as_long_as_it_is_wanted() {
    let mut mixer = mixer_of(&Mix { effects: 100, whoosh: true, ..Mix::default() });
    let heard = listen(&mut mixer, 5.0);
    assert!(
        heard.chunks(SAMPLE_RATE as usize / 20).all(|moment| (0.03..0.5).contains(&peak(moment)))
    );
    mixer.set(&Mix { effects: 100, ..Mix::default() });
    listen(&mut mixer, 0.3);
    assert_eq!(peak(&listen(&mut mixer, 0.5)), 0.0);
}

#[test]
fn each_tune_loops_with_no_seam() {
    Tune::ALL.iter().copied().filter(|&it| it != Tune::Silence).for_each(loops_with_no_seam);
}

fn loops_with_no_seam(tune: Tune) {
    let length = super::synthesise(tune).0.len();
    let heard = listen(
        &mut mixer_of(&Mix { tune: Music::Tune(tune), music: 100, ..Mix::default() }),
        length as f32 / SAMPLE_RATE as f32 + 2.0,
    );
    assert!(peak(&heard) < 0.5);
    assert!(
        heard.chunks(SAMPLE_RATE as usize / 4).all(|quarter_second| peak(quarter_second) > 0.01)
    );

    // A click is a sharp bend in the wave. The seam must bend no more than the second before it.
    let bends: Vec<f32> = heard.array_windows().map(|[a, b, c]| a - 2.0 * b + c).collect();
    let seam = length - (0.3 * SAMPLE_RATE as f32) as usize;
    let before = &bends[seam - SAMPLE_RATE as usize..seam - 200];
    assert!(peak(&bends[seam - 20..seam + 20]) < peak(before));
    let second_time = &heard[length..length + 8000];
    assert!(second_time.iter().zip(&heard).all(|(again, first)| (again - first).abs() < 1e-3));
}

#[test]
fn mute_is_silent() {
    let mut mixer = mixer(80, 80);
    mixer.set(&Mix { whoosh: true, ..Mix::default() });
    listen(&mut mixer, 0.3);
    mixer.play(Win);
    assert_eq!(peak(&listen(&mut mixer, 1.0)), 0.0);
}

/// A pack whose music and whose effect for eating are a second of a steady tone.
fn mix_with_a_tone(music: u8) -> Mix {
    let pack = r#"{ "kind": "pack", "id": "a", "sounds": { "eat": "tone.ogg" }, "chapters": [] }"#;
    let tone = PackFile::InMemory(include_bytes!("../../../tests/media/tone.ogg")[..].into());
    let files = SoundFiles::of(
        serde_json::from_str(pack).ok().as_ref(),
        &[("tone.ogg".into(), tone)].into(),
    );
    Mix { tune: Music::File("tone.ogg".into()), files, music, effects: 100, whoosh: false }
}

#[test]
fn a_packs_own_music_loops_with_no_gap() {
    let (mut mixer, mix) = (mixer(0, 0), mix_with_a_tone(100));
    (0..5).for_each(|_| mixer.set(&mix));
    listen(&mut mixer, 1.5);
    let heard = listen(&mut mixer, 3.0);
    // Each of these holds one wave of the tone.
    assert!(
        heard.chunks_exact(SAMPLE_RATE as usize / 200).all(|wave| peak(wave) > 0.8 * peak(&heard))
    );
    let step = peak(&Vec::from_iter(heard.array_windows().map(|[a, b]| a - b)));
    assert!(peak(&heard) > 0.05 && step < 0.2 * peak(&heard), "{step} of {}", peak(&heard));
}

#[test]
fn a_packs_own_effect_takes_the_place_of_ours() {
    let late_peak = |mix: Mix| {
        let mut mixer = mixer_of(&mix);
        mixer.play(Eat);
        listen(&mut mixer, 0.8);
        peak(&listen(&mut mixer, 0.1))
    };
    assert!(
        late_peak(mix_with_a_tone(0)) > 0.05
            && late_peak(Mix { effects: 100, ..Mix::default() }) < 0.001
    );
}
