//! The sound effects. Those with a tune are in the key of the music, F major.

use super::Sound;
use super::synth::Voice::Noise;
use super::synth::{BELL, MARIMBA, Note, PURE, REED, ROUND, SampleBuffer, Voice, pitch};

pub(super) fn synthesise(sound: Sound) -> SampleBuffer {
    let note = Note::new;
    let notes = match sound {
        Sound::Move => vec![
            (0.0, note(ROUND, 330.0, 0.07, 0.16).sliding_to(440.0)),
            (0.0, note(Noise, 2400.0, 0.05, 0.04)),
        ],
        Sound::Bump => {
            [0.0, 0.07].map(|time| (time, note(REED, 150.0, 0.07, 0.26).sliding_to(115.0))).into()
        }
        Sound::Eat => vec![
            (0.0, note(Noise, 3200.0, 0.05, 0.26)),
            (0.06, note(Noise, 2100.0, 0.06, 0.22)),
            (0.12, note(ROUND, 260.0, 0.16, 0.34).sliding_to(780.0)),
        ],
        Sound::Fall => vec![(0.0, swelling(note(Noise, 1500.0, 0.22, 0.16).sliding_to(600.0)))],
        Sound::Land => vec![
            (0.0, note(ROUND, 140.0, 0.16, 0.45).sliding_to(55.0)),
            (0.0, note(Noise, 500.0, 0.08, 0.14)),
        ],
        Sound::Push => vec![
            (0.0, swelling(note(Noise, 320.0, 0.18, 0.55).sliding_to(460.0))),
            (0.0, note(REED, 87.0, 0.16, 0.14)),
        ],
        Sound::Portal => vec![
            (0.0, swelling(note(BELL, 300.0, 0.22, 0.4).sliding_to(1500.0))),
            (0.18, note(BELL, 1500.0, 0.28, 0.2).sliding_to(520.0)),
        ],
        Sound::ExitOpens => run(BELL, &[77, 84, 89, 93], 0.07, 0.7, 0.15),
        Sound::DoorOpens => run(MARIMBA, &[53, 57, 60, 65], 0.035, 0.12, 0.24),
        Sound::DoorShuts => {
            [run(MARIMBA, &[60, 53], 0.04, 0.1, 0.2), boom(120.0, 0.18, 900.0)].concat()
        }
        Sound::Crumble => [(0.0, 900.0), (0.06, 620.0), (0.13, 430.0)]
            .map(|(time, pitch)| (time, note(Noise, pitch, 0.1, 0.36)))
            .into(),
        Sound::Leave => {
            vec![(0.0, swelling(note(MARIMBA, pitch(72), 0.34, 0.5).sliding_to(pitch(89))))]
        }
        Sound::Spiked => {
            let stab =
                [(0.0, note(Noise, 4200.0, 0.12, 0.3)), (0.0, note(BELL, 1750.0, 0.2, 0.16))];
            [&stab[..], &run(REED, &[65, 61, 58, 53], 0.09, 0.2, 0.24)].concat()
        }
        Sound::Plunge => vec![(0.0, note(PURE, 1250.0, 1.1, 0.3).sliding_to(170.0))],
        Sound::Splash => splash(),
        Sound::Win => {
            let chord = [77, 81, 84, 89].map(|key| (0.44, note(BELL, pitch(key), 1.3, 0.1)));
            [&run(MARIMBA, &[65, 69, 72, 77], 0.1, 0.4, 0.26), &chord[..]].concat()
        }
        Sound::Undo => vec![(0.0, swelling(note(ROUND, 700.0, 0.09, 0.4).sliding_to(390.0)))],
        Sound::Restart => run(MARIMBA, &[84, 77, 72, 65], 0.045, 0.18, 0.2),
        Sound::Click => vec![(0.0, note(MARIMBA, pitch(84), 0.06, 0.2))],
        Sound::Pop => vec![(0.0, note(PURE, 900.0, 0.07, 0.22).sliding_to(1900.0))],
        Sound::Crash => breaking_glass(),
        Sound::Coins => run(REED, &[84, 89, 96], 0.07, 0.3, 0.15),
        Sound::Chomp => chomp(),
        Sound::Chime => chime(),
        Sound::Swish => vec![(0.0, swelling(note(Noise, 500.0, 0.3, 0.4).sliding_to(2200.0)))],
        Sound::Thud => boom(95.0, 0.55, 260.0),
        Sound::Blast => boom(180.0, 0.8, 1100.0),
        Sound::Horn => run(REED, &[41, 42, 41, 42, 41, 42], 0.26, 0.4, 0.3),
    };
    let mut buffer = SampleBuffer::default();
    notes.into_iter().for_each(|(time, note)| buffer.add(time, note));
    buffer
}

fn swelling(note: Note) -> Note {
    Note { attack: note.length * 0.4, ..note }
}

fn splash() -> Vec<(f32, Note)> {
    let bubble = |(time, pitch): (f32, f32)| {
        (time, Note::new(PURE, pitch, 0.08, 0.16).sliding_to(pitch * 1.9))
    };
    let bubbles = [(0.16, 380.0), (0.27, 520.0), (0.35, 440.0), (0.46, 640.0)].map(bubble);
    [&[(0.0, Note::new(Noise, 900.0, 0.4, 0.3).sliding_to(3000.0))], &bubbles[..]].concat()
}

/// Jaws that snap, and a gulp.
fn chomp() -> Vec<(f32, Note)> {
    vec![
        (0.0, Note::new(Noise, 1700.0, 0.06, 0.3).sliding_to(700.0)),
        (0.03, Note::new(ROUND, 420.0, 0.13, 0.36).sliding_to(130.0)),
    ]
}

/// It rises after the chomp that it comes with.
fn chime() -> Vec<(f32, Note)> {
    run(BELL, &[81, 84, 89], 0.055, 0.3, 0.06)
        .into_iter()
        .map(|(time, note)| (time + 0.1, note))
        .collect()
}

/// A low note that drops, under a burst of noise. Pitches are in hertz.
fn boom(pitch: f32, seconds: f32, noise: f32) -> Vec<(f32, Note)> {
    vec![
        (0.0, Note::new(ROUND, pitch, seconds, 0.5).sliding_to(36.0)),
        (0.0, Note::new(Noise, noise, seconds * 0.8, 0.25).sliding_to(120.0)),
    ]
}

/// A crack, and then shards that fall ever more sparsely.
fn breaking_glass() -> Vec<(f32, Note)> {
    let mut random = fastrand::Rng::with_seed(404);
    let shard = |index: u8| {
        let (share, pitch) = (f32::from(index) / 22.0, 1500.0 + 1400.0 * random.f32());
        let ring = Note::new(BELL, pitch, 0.1 + 0.2 * random.f32(), 0.13 * (1.1 - share));
        (0.7 * share * share, Note { attack: 0.001, pan: random.f32() - 0.5, ..ring })
    };
    let crack =
        [Note::new(Noise, 4800.0, 0.3, 0.3), Note::new(ROUND, 160.0, 0.12, 0.25).sliding_to(70.0)];
    (0..22).map(shard).chain(crack.map(|note| (0.0, note))).collect()
}

/// A rush of air that loops: gusts overlap so closely that they make one sound.
pub(super) fn whoosh() -> SampleBuffer {
    const GUSTS: u8 = 16;
    const GAP: f32 = 0.1;
    let mut buffer = SampleBuffer::default();
    for gust in 0..GUSTS {
        let air = Note::new(Noise, 620.0 + f32::from(gust * 7 % GUSTS) * 14.0, 0.7, 0.16);
        buffer.add(f32::from(gust) * GAP, Note { attack: 0.25, ..air.sliding_to(1300.0) });
    }
    buffer.into_loop(f32::from(GUSTS) * GAP, GAP / 2.0)
}

/// Notes one after another, `gap` seconds apart.
fn run(voice: Voice, keys: &[i32], gap: f32, length: f32, loudness: f32) -> Vec<(f32, Note)> {
    let note = |(index, &key)| (index as f32 * gap, Note::new(voice, pitch(key), length, loudness));
    keys.iter().enumerate().map(note).collect()
}
