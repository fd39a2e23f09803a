//! Sound for every game: synthesised here or read from a pack, and mixed by kira.

mod calypso;
mod chiptune;
#[cfg_attr(target_family = "wasm", path = "device_web.rs")]
mod device;
mod effects;
mod mixer;
mod music;
mod recordings;
mod songs;
mod synth;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use gullet_engine::pack::Sound;
use gullet_engine::pack::{Music, Tune};

use device::Device;
pub use recordings::SoundFiles;

fn synthesise(tune: Tune) -> synth::SampleBuffer {
    match tune {
        Tune::Chiptune => chiptune::tune(),
        Tune::Calypso => calypso::tune(),
        Tune::Silence => synth::SampleBuffer(vec![kira::Frame::ZERO; 1024]),
        Tune::Meadow => music::tune(&songs::MEADOW),
        Tune::Autumn => music::tune(&songs::AUTUMN),
        Tune::Desert => music::tune(&songs::DESERT),
        Tune::Snow => music::tune(&songs::SNOW),
        Tune::Night => music::tune(&songs::NIGHT),
        Tune::Volcano => music::tune(&songs::VOLCANO),
    }
}

/// What should be sounding, apart from effects. Volumes are in percent.
#[derive(Clone, Default)]
pub struct Mix {
    pub tune: Music,
    pub files: Arc<SoundFiles>,
    pub music: u8,
    pub effects: u8,
    pub whoosh: bool,
}

/// The loudspeakers, or silence on a machine that has none.
#[derive(Default)]
pub struct Audio(Option<Device>);

impl Audio {
    pub fn open() -> Self {
        Self(Some(Device::open()))
    }

    pub fn play(&mut self, sound: Sound) {
        self.0.iter_mut().filter_map(Device::mixer).for_each(|mixer| mixer.play(sound));
    }

    /// A tune starts when it is first wanted and turned up.
    pub fn set(&mut self, mix: &Mix) {
        if let Some(mixer) = self.0.as_mut().and_then(Device::mixer) {
            mixer.set(mix);
        }
    }
}
