//! Lowers the quality when frames are slow.

use super::{Quality, Shadows};

/// The most that is allowed at each step down. Shadows go last: they tell what is above what.
const STEPS: [(Shadows, u8); 6] = [
    (Shadows::Soft, 100),
    (Shadows::Simple, 100),
    (Shadows::Simple, 70),
    (Shadows::Simple, 50),
    (Shadows::Simple, 35),
    (Shadows::Off, 35),
];
/// In seconds. It is over 1/30, since a phone that is saving power runs at 30 frames a second.
const SLOW_FRAME: f32 = 1.0 / 26.0;
/// Each judgement is of at least this many frames, and this many seconds.
const FRAMES: usize = 5;
const SECONDS: f32 = 1.0;

#[derive(Default)]
pub struct QualityLimiter {
    step: usize,
    frames: Vec<f32>,
    /// The setting that the steps began from. Changing it starts them afresh.
    wanted: Quality,
}

impl QualityLimiter {
    /// Notes a frame's length, and returns the quality for the next. A lone stall changes nothing.
    pub fn limit(&mut self, wanted: Quality, seconds: f32) -> Quality {
        if wanted != self.wanted {
            *self = Self { wanted, ..Self::default() };
        }
        self.frames.push(seconds);
        if self.frames.len() >= FRAMES && self.frames.iter().sum::<f32>() >= SECONDS {
            let slow = self.frames.iter().filter(|&&frame| frame > SLOW_FRAME).count();
            self.step =
                (self.step + usize::from(2 * slow > self.frames.len())).min(STEPS.len() - 1);
            self.frames.clear();
        }
        let (shadows, resolution) = STEPS[self.step];
        Quality {
            shadows: shadows.min(wanted.shadows),
            resolution: resolution.min(wanted.resolution),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(quality_limiter: &mut QualityLimiter, wanted: Quality, frames: &[f32]) -> Quality {
        frames.iter().fold(wanted, |_, &seconds| quality_limiter.limit(wanted, seconds))
    }

    #[test]
    fn only_steady_slowness_lowers_the_quality_and_a_new_setting_is_tried_in_full() {
        let (quality_limiter, best) = (&mut QualityLimiter::default(), Quality::default());
        assert_eq!(
            after(
                quality_limiter,
                best,
                &[[1.0 / 30.0; 99].as_slice(), &[3.0], &[1.0 / 60.0; 99]].concat()
            ),
            best
        );
        assert_eq!(
            after(quality_limiter, best, &[0.1; 200]),
            Quality { shadows: Shadows::Off, resolution: 35 }
        );
        let chosen = Quality { resolution: 75, ..best };
        assert_eq!(after(quality_limiter, chosen, &[0.1]), chosen);
    }
}
