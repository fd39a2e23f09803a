//! Arranges a puzzle's song in three parts: the theme, an answer, and the theme again with bells and
//! a shaker.

use super::synth::{BELL, MARIMBA, Note, PURE, ROUND, SampleBuffer, Voice, pitch};

/// Its bass note, and its third in semitones.
pub type Chord = (i32, i32);
/// A chord and eight melody notes. All notes are MIDI numbers, and 0 lets the note before ring on.
type Bar = (Chord, [i32; 8]);

pub struct Song {
    /// The seconds of an eighth note.
    pub eighth: f32,
    /// Those of the theme and of the answer.
    pub voices: [Voice; 2],
    pub theme: &'static [Bar],
    pub answer: &'static [Bar],
}

pub fn tune(song: &Song) -> SampleBuffer {
    let (mut buffer, bar) = (SampleBuffer::default(), 8.0 * song.eighth);
    let parts = [song.theme, song.answer, song.theme].into_iter().enumerate();
    let bars: Vec<_> =
        parts.flat_map(|(part, bars)| bars.iter().map(move |&it| (part, it))).collect();
    for (index, &(part, (chord, melody))) in bars.iter().enumerate() {
        let start = index as f32 * bar;
        accompany(&mut buffer, [start, song.eighth], chord, part);
        for (eighth, key) in (0_u8..).zip(melody).filter(|&(_, key)| key != 0) {
            let time = start + f32::from(eighth) * song.eighth;
            let lead = match part {
                1 => Note { attack: 0.05, ..Note::new(song.voices[1], pitch(key), 1.3, 0.11) },
                _ => Note::new(song.voices[0], pitch(key), 0.9, 0.12),
            };
            buffer.add(time, Note { pan: 0.15, ..lead });
            if part == 2 && eighth % 4 == 0 {
                buffer.add(time, Note { pan: -0.4, ..Note::new(BELL, pitch(key + 12), 1.2, 0.03) });
            }
        }
    }
    buffer.into_loop(bars.len() as f32 * bar, 1.5 * song.eighth)
}

fn accompany(
    buffer: &mut SampleBuffer,
    [start, step]: [f32; 2],
    (root, third): Chord,
    part: usize,
) {
    let mut play = |eighth: u8, note| buffer.add(start + f32::from(eighth) * step, note);
    for (eighth, interval, length) in [(0, 0, 1.2), (3, 7, 0.5), (4, 12, 0.7), (6, 7, 0.6)] {
        play(
            eighth,
            Note { attack: 0.012, ..Note::new(ROUND, pitch(root + interval), length, 0.11) },
        );
    }
    for (interval, pan) in [(12 + third, -0.5), (19, 0.5)] {
        play(
            0,
            Note {
                attack: 0.7,
                pan,
                ..Note::new(PURE, pitch(root + interval), 8.0 * step * 1.3, 0.07)
            },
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
