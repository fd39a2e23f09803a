//! A small synthesiser: notes made of partials or of filtered noise, laid on a buffer.

use std::f32::consts::TAU;

use kira::Frame;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};

pub const SAMPLE_RATE: u32 = 32_000;
const RATE: f32 = SAMPLE_RATE as f32;

/// A timbre.
#[derive(Clone, Copy)]
pub enum Voice {
    /// Each partial's frequency, loudness and rate of decay, as multiples of the note's.
    Partials(&'static [[f32; 3]]),
    /// Noise in a band round the note's pitch.
    Noise,
}

pub const PURE: Voice = Voice::Partials(&[[1.0, 1.0, 1.0]]);
pub const ROUND: Voice = Voice::Partials(&[[1.0, 0.75, 1.0], [2.0, 0.2, 1.5], [3.0, 0.07, 2.0]]);
pub const MARIMBA: Voice = Voice::Partials(&[[1.0, 0.8, 1.0], [2.0, 0.08, 2.0], [4.0, 0.16, 5.0]]);
pub const BELL: Voice = Voice::Partials(&[[1.0, 0.65, 1.0], [2.76, 0.22, 2.0], [5.4, 0.1, 3.5]]);
pub const REED: Voice =
    Voice::Partials(&[[1.0, 0.6, 1.0], [3.0, 0.22, 1.0], [5.0, 0.12, 1.2], [7.0, 0.06, 1.5]]);

/// Times are in seconds and pitches in hertz.
#[derive(Clone, Copy)]
pub struct Note {
    pub voice: Voice,
    /// It slides from the first to the second.
    pub pitch: [f32; 2],
    pub length: f32,
    pub loudness: f32,
    pub attack: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

impl Note {
    pub fn new(voice: Voice, pitch: f32, length: f32, loudness: f32) -> Self {
        Self { voice, pitch: [pitch; 2], length, loudness, attack: 0.004, pan: 0.0 }
    }

    pub fn sliding_to(self, pitch: f32) -> Self {
        Self { pitch: [self.pitch[0], pitch], ..self }
    }

    fn samples(self) -> Vec<f32> {
        /// How many times a note has decayed by a factor of e when it ends.
        const DECAY: f32 = 3.5;
        let count = (self.length * RATE) as usize;
        let per_sample = |ratio: f32| ratio.powf(1.0 / count as f32);
        let slide = per_sample(self.pitch[1] / self.pitch[0]);
        let mut samples = vec![0.0; count];
        match self.voice {
            Voice::Partials(partials) => {
                for &[multiple, mut level, decay] in partials {
                    let (mut phase, mut step) = (0.0_f32, self.pitch[0] * multiple / RATE);
                    let fade = per_sample((-DECAY * decay).exp());
                    for sample in &mut samples {
                        *sample += (phase * TAU).sin() * level;
                        (phase, step, level) = ((phase + step).fract(), step * slide, level * fade);
                    }
                }
            }
            Voice::Noise => {
                let (mut random, fade) =
                    (fastrand::Rng::with_seed(self.pitch[0] as u64), per_sample((-DECAY).exp()));
                let (mut low, mut band, mut tuning, mut level) =
                    (0.0, 0.0, TAU * self.pitch[0] / RATE, 1.0);
                for sample in &mut samples {
                    // A state-variable filter, which is stable while `tuning` stays below 1.
                    low += tuning.min(1.0) * band;
                    band += tuning.min(1.0) * (random.f32() * 2.0 - 1.0 - low - 0.7 * band);
                    *sample = band * level * 0.5 / tuning.min(1.0).sqrt();
                    (tuning, level) = (tuning * slide, level * fade);
                }
            }
        }
        for (index, sample) in samples.iter_mut().enumerate() {
            let (rise, fall) = (
                index as f32 / (self.attack * RATE),
                (count - index) as f32 / (count as f32 * 0.2),
            );
            *sample *= rise.min(fall).min(1.0) * self.loudness;
        }
        samples
    }
}

/// The pitch of a MIDI note number, in which 69 is the A of 440 Hz.
pub fn pitch(note: i32) -> f32 {
    440.0 * ((note - 69) as f32 / 12.0).exp2()
}

#[derive(Default)]
pub struct SampleBuffer(pub(super) Vec<Frame>);

impl SampleBuffer {
    /// Mixes a note in, this many seconds from the start.
    pub fn add(&mut self, time: f32, note: Note) {
        let (start, samples) = ((time * RATE) as usize, note.samples());
        self.0.resize(self.0.len().max(start + samples.len()), Frame::ZERO);
        let (left, right) = ((1.0 - note.pan).min(1.0), (1.0 + note.pan).min(1.0));
        for (frame, sample) in self.0[start..].iter_mut().zip(samples) {
            *frame += Frame::new(sample * left, sample * right);
        }
    }

    /// Makes a loop of this many seconds, with a quiet echo on the other side. What rings on past
    /// the end is mixed into the start, so that the loop has no seam.
    pub fn into_loop(self, seconds: f32, echo_after: f32) -> Self {
        let mut frames = vec![Frame::ZERO; (seconds * RATE) as usize];
        let (length, delay) = (frames.len(), (echo_after * RATE) as usize);
        for (index, frame) in self.0.into_iter().enumerate() {
            frames[index % length] += frame;
            frames[(index + delay) % length] += Frame::new(frame.right, frame.left) * 0.2;
        }
        Self(frames)
    }

    pub fn into_sound(self) -> StaticSoundData {
        let settings = StaticSoundSettings::default();
        StaticSoundData { sample_rate: SAMPLE_RATE, frames: self.0.into(), settings, slice: None }
    }
}
