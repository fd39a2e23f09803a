//! A light calypso in F major, in three parts of eight bars: the tune on a steel drum, an answer, and
//! the tune again in thirds. Under it are off-beat chords, a bass, a shaker, and pads that bubble.

use super::synth::{Note, PURE, ROUND, SampleBuffer, Voice, pitch};

/// The seconds of an eighth note: 116 beats a minute, felt in two.
const EIGHTH: f32 = 60.0 / 116.0 / 2.0;
const BAR: f32 = 8.0 * EIGHTH;
/// A pan is tuned so that its octave and twelfth ring on, each a little off true.
const STEEL: Voice =
    Voice::Partials(&[[1.0, 0.5, 1.0], [2.005, 0.34, 0.9], [3.01, 0.16, 1.5], [4.03, 0.07, 2.6]]);
const SCALE: [i32; 7] = [5, 7, 9, 10, 0, 2, 4];

/// Each bar's bass note. Every chord is major.
const ROOTS: [[i32; 8]; 2] = [[41, 46, 48, 41, 41, 46, 48, 41], [46, 46, 41, 41, 48, 48, 41, 48]];

/// A melody has eight MIDI notes to a bar, and 0 is a rest.
#[rustfmt::skip]
const MELODIES: [[i32; 64]; 2] = [[
    72, 0, 0, 77, 0, 0, 81, 0,   82, 0, 81, 79, 0, 77, 74, 0,
    76, 0, 0, 79, 0, 0, 72, 0,   0, 77, 0, 77, 81, 0, 0, 0,
    84, 0, 0, 81, 0, 0, 77, 0,   74, 77, 0, 82, 0, 81, 79, 0,
    76, 0, 72, 76, 0, 79, 0, 76,   77, 0, 0, 77, 0, 0, 0, 0,
], [
    0, 74, 0, 74, 77, 0, 74, 0,   70, 0, 0, 74, 0, 0, 0, 0,
    0, 72, 0, 72, 77, 0, 72, 0,   69, 0, 0, 72, 0, 0, 0, 0,
    0, 67, 0, 72, 76, 0, 79, 0,   82, 0, 0, 79, 0, 0, 76, 0,
    81, 0, 77, 72, 0, 69, 72, 0,   67, 0, 0, 70, 0, 0, 0, 0,
]];

pub fn tune() -> SampleBuffer {
    const PARTS: [usize; 3] = [0, 1, 0];
    let (mut buffer, mut random) = (SampleBuffer::default(), fastrand::Rng::with_seed(404));
    for step in 0..PARTS.len() * 64 {
        let (time, part, beat) = (step as f32 * EIGHTH, step / 64, step % 8);
        let (root, key) = (ROOTS[PARTS[part]][step / 8 % 8], MELODIES[PARTS[part]][step % 64]);
        let mut play = |pan, note| buffer.add(time, Note { pan, ..note });
        if key != 0 {
            play(0.2, Note { attack: 0.009, ..Note::new(STEEL, pitch(key), 0.6, 0.15) });
        }
        if key != 0 && part == 2 {
            play(-0.3, Note::new(STEEL, pitch(third_below(key)), 0.5, 0.07));
        }
        // The bass falls three, three and two, and the chords in its gaps.
        if let Some(interval) = [Some(0), None, None, Some(4), None, None, Some(7), None][beat] {
            play(
                0.0,
                Note { attack: 0.01, ..Note::new(ROUND, pitch(root + interval), 0.45, 0.14) },
            );
        } else if beat != 4 {
            [16, 19, 24]
                .into_iter()
                .for_each(|up| play(-0.4, Note::new(STEEL, pitch(root + up), 0.16, 0.022)));
        }
        play(
            0.45,
            Note {
                attack: 0.012,
                ..Note::new(Voice::Noise, 5000.0, 0.07, [0.012, 0.026][beat % 2])
            },
        );
        if beat == 0 {
            for (up, pan) in [(16, -0.6), (19, 0.6)] {
                play(
                    pan,
                    Note { attack: 0.6, ..Note::new(PURE, pitch(root + up), BAR * 1.25, 0.06) },
                );
            }
        }
        if random.f32() < 0.3 {
            let start = pitch(root + [24, 28, 31][random.usize(..3)]);
            let bubble = Note::new(PURE, start, 0.09, 0.035).sliding_to(start * 2.0);
            buffer.add(time + EIGHTH / 2.0, Note { pan: random.f32() * 1.6 - 0.8, ..bubble });
        }
    }
    buffer.into_loop(PARTS.len() as f32 * 8.0 * BAR, 1.5 * EIGHTH)
}

fn third_below(key: i32) -> i32 {
    if SCALE.contains(&((key - 3) % 12)) { key - 3 } else { key - 4 }
}
