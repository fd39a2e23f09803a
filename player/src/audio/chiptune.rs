//! A driving chiptune in D minor, in four parts of eight bars: the groove alone, the hook, a lighter
//! bridge, and the hook again with a second voice. Its square waves have only their first few
//! partials, which keeps them from grating.

use super::synth::{Note, PURE, REED, SampleBuffer, Voice, pitch};

/// The seconds of an eighth note: 144 beats a minute.
const EIGHTH: f32 = 60.0 / 144.0 / 2.0;
const BAR: f32 = 8.0 * EIGHTH;
const TRIANGLE: Voice = Voice::Partials(&[[1.0, 0.85, 0.5], [3.0, 0.1, 0.5], [5.0, 0.04, 0.5]]);

/// Each bar's bass note, and its chord's third in semitones.
const CHORDS: [(i32, i32); 8] =
    [(38, 3), (38, 3), (46, 4), (46, 4), (41, 4), (41, 4), (48, 4), (45, 3)];

/// A melody has eight MIDI notes to a bar, and 0 is a rest.
#[rustfmt::skip]
const HOOK: [i32; 64] = [
    74, 0, 74, 77, 0, 74, 81, 0,   79, 77, 0, 74, 0, 72, 74, 0,
    70, 0, 74, 77, 0, 74, 82, 0,   81, 0, 77, 0, 74, 0, 0, 0,
    72, 0, 77, 81, 0, 77, 84, 0,   81, 79, 0, 77, 0, 79, 81, 0,
    79, 0, 76, 72, 0, 76, 79, 0,   76, 0, 72, 0, 69, 0, 72, 0,
];
#[rustfmt::skip]
const BRIDGE: [i32; 64] = [
    69, 0, 0, 65, 0, 0, 62, 0,   65, 0, 69, 0, 0, 0, 0, 0,
    70, 0, 0, 65, 0, 0, 62, 0,   65, 0, 70, 0, 74, 0, 0, 0,
    72, 0, 0, 69, 0, 0, 65, 0,   69, 0, 72, 0, 0, 0, 0, 0,
    67, 0, 0, 72, 0, 0, 76, 0,   69, 0, 72, 0, 76, 0, 79, 0,
];

pub fn tune() -> SampleBuffer {
    const PARTS: [[i32; 64]; 4] = [[0; 64], HOOK, BRIDGE, HOOK];
    let mut buffer = SampleBuffer::default();
    for (step, &key) in PARTS.as_flattened().iter().enumerate() {
        let (time, part, beat) = (step as f32 * EIGHTH, step / 64, step % 8);
        let (root, third) = CHORDS[step / 8 % 8];
        buffer.add(
            time,
            Note::new(TRIANGLE, pitch(root + 12 * (beat as i32 % 2)), EIGHTH * 0.9, 0.13),
        );
        for half in 0..2 {
            let interval = [24, 24 + third, 31, 36][(2 * beat + half) % 4];
            let arpeggio = Note::new(
                REED,
                pitch(root + interval),
                EIGHTH * 0.6,
                if part == 2 { 0.02 } else { 0.035 },
            );
            buffer.add(time + half as f32 * EIGHTH / 2.0, Note { pan: -0.4, ..arpeggio });
        }
        if key != 0 {
            let (voice, length) = if part == 2 { (TRIANGLE, 2.6) } else { (REED, 1.7) };
            buffer.add(
                time,
                Note {
                    pan: 0.15,
                    attack: 0.008,
                    ..Note::new(voice, pitch(key), EIGHTH * length, 0.12)
                },
            );
        }
        if key != 0 && part == 3 {
            buffer.add(
                time,
                Note { pan: 0.5, ..Note::new(TRIANGLE, pitch(key - 12), EIGHTH * 1.5, 0.05) },
            );
        }
        buffer.add(time, drum(beat, part == 2));
    }
    buffer.into_loop(PARTS.len() as f32 * 8.0 * BAR, 1.5 * EIGHTH)
}

fn drum(beat: usize, is_light: bool) -> Note {
    match beat {
        0 | 4 => Note::new(PURE, 150.0, 0.13, 0.2).sliding_to(45.0),
        2 | 6 if !is_light => Note::new(Voice::Noise, 1900.0, 0.11, 0.07),
        _ => Note { pan: 0.3, ..Note::new(Voice::Noise, 5000.0, 0.04, 0.025) },
    }
}
