//! A gentle tune in F major, in three parts of eight bars: the theme on a marimba, an answer, and
//! the theme again with bells and a shaker.

use super::synth::{BELL, MARIMBA, Note, PURE, ROUND, SampleBuffer, Voice, pitch};

/// The seconds of an eighth note: 100 beats a minute.
const EIGHTH: f32 = 0.3;
const BAR: f32 = 8.0 * EIGHTH;

/// A bar is a chord, as its bass note and its third in semitones, and eight melody notes. All notes
/// are MIDI numbers, and 0 lets the note before ring on.
type Bar = ((i32, i32), [i32; 8]);

const F: (i32, i32) = (41, 4);
const G_MINOR: (i32, i32) = (43, 3);
const A_MINOR: (i32, i32) = (45, 3);
const B_FLAT: (i32, i32) = (46, 4);
const C: (i32, i32) = (48, 4);
const D_MINOR: (i32, i32) = (38, 3);

const THEME: [Bar; 8] = [
    (F, [69, 0, 72, 0, 77, 0, 76, 72]),
    (D_MINOR, [74, 0, 0, 69, 0, 0, 65, 67]),
    (B_FLAT, [70, 0, 74, 0, 77, 0, 74, 70]),
    (C, [72, 0, 0, 67, 0, 0, 0, 0]),
    (F, [69, 0, 72, 0, 77, 0, 79, 81]),
    (A_MINOR, [76, 0, 0, 72, 0, 0, 69, 72]),
    (B_FLAT, [74, 0, 70, 0, 65, 0, 67, 0]),
    (F, [65, 0, 0, 0, 0, 0, 0, 0]),
];

const ANSWER: [Bar; 8] = [
    (B_FLAT, [0, 0, 77, 0, 74, 0, 0, 0]),
    (F, [0, 0, 72, 74, 72, 0, 69, 0]),
    (G_MINOR, [70, 0, 0, 74, 0, 0, 79, 0]),
    (D_MINOR, [77, 0, 0, 0, 0, 0, 0, 0]),
    (B_FLAT, [0, 0, 82, 0, 81, 0, 77, 0]),
    (A_MINOR, [0, 0, 76, 77, 76, 0, 72, 0]),
    (G_MINOR, [74, 0, 0, 70, 0, 0, 67, 0]),
    (C, [64, 0, 67, 0, 72, 0, 0, 0]),
];

pub fn tune() -> SampleBuffer {
    let mut buffer = SampleBuffer::default();
    let bars = [THEME, ANSWER, THEME].concat();
    for (index, &(chord, melody)) in bars.iter().enumerate() {
        let (start, part) = (index as f32 * BAR, index / 8);
        accompany(&mut buffer, start, chord, part);
        for (eighth, key) in (0_u8..).zip(melody).filter(|&(_, key)| key != 0) {
            let time = start + f32::from(eighth) * EIGHTH;
            let lead = match part {
                1 => Note { attack: 0.05, ..Note::new(ROUND, pitch(key), 1.3, 0.11) },
                _ => Note::new(MARIMBA, pitch(key), 0.9, 0.12),
            };
            buffer.add(time, Note { pan: 0.15, ..lead });
            if part == 2 && eighth % 4 == 0 {
                buffer.add(time, Note { pan: -0.4, ..Note::new(BELL, pitch(key + 12), 1.2, 0.03) });
            }
        }
    }
    buffer.into_loop(bars.len() as f32 * BAR, 1.5 * EIGHTH)
}

fn accompany(buffer: &mut SampleBuffer, start: f32, (root, third): (i32, i32), part: usize) {
    let mut play = |eighth: u8, note| buffer.add(start + f32::from(eighth) * EIGHTH, note);
    for (eighth, interval, length) in [(0, 0, 1.2), (3, 7, 0.5), (4, 12, 0.7), (6, 7, 0.6)] {
        play(
            eighth,
            Note { attack: 0.012, ..Note::new(ROUND, pitch(root + interval), length, 0.11) },
        );
    }
    for (interval, pan) in [(12 + third, -0.5), (19, 0.5)] {
        play(
            0,
            Note { attack: 0.7, pan, ..Note::new(PURE, pitch(root + interval), BAR * 1.3, 0.07) },
        );
    }
    for (eighth, interval) in [(1, 19), (3, 24), (5, 12 + third), (7, 19)] {
        if part > 0 {
            play(
                eighth,
                Note { pan: -0.35, ..Note::new(MARIMBA, pitch(root + interval), 0.4, 0.04) },
            );
        }
        if part == 2 {
            play(
                eighth,
                Note { pan: 0.4, attack: 0.015, ..Note::new(Voice::Noise, 5000.0, 0.08, 0.02) },
            );
        }
    }
}
