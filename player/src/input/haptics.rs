//! Rumble, on the gamepads that have it.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{GamepadId, Gilrs};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rumble {
    Light,
    Heavy,
}

impl Rumble {
    pub fn milliseconds(self) -> u32 {
        match self {
            Self::Light => 50,
            Self::Heavy => 400,
        }
    }

    /// It stops early if the effect is dropped.
    pub(super) fn start(self, devices: &mut Gilrs, pad: GamepadId) -> Option<Effect> {
        let kind = match self {
            Self::Light => BaseEffectType::Weak { magnitude: u16::MAX / 2 },
            Self::Heavy => BaseEffectType::Strong { magnitude: u16::MAX },
        };
        let play_for = Ticks::from_ms(self.milliseconds());
        let effect = BaseEffect {
            kind,
            scheduling: Replay { play_for, ..Replay::default() },
            ..BaseEffect::default()
        };
        let effect = EffectBuilder::new()
            .add_effect(effect)
            .repeat(Repeat::For(play_for))
            .gamepads(&[pad])
            .finish(devices);
        effect.ok().filter(|effect| effect.play().is_ok())
    }
}
