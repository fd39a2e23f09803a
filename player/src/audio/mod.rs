//! Sound for every game: synthesised here, and mixed by kira.

mod calypso;
mod chiptune;
#[cfg_attr(target_family = "wasm", path = "device_web.rs")]
mod device;
mod effects;
mod mixer;
mod music;
mod songs;
mod synth;
#[cfg(test)]
mod tests;

use gullet_engine::pack::Look;

use device::Device;
pub use effects::Sound;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tune {
    Puzzle(Look),
    Chiptune,
    Calypso,
}

impl Default for Tune {
    fn default() -> Self {
        Self::Puzzle(Look::default())
    }
}

impl Tune {
    fn synthesise(self) -> synth::SampleBuffer {
        match self {
            Self::Puzzle(look) => music::tune(songs::of(look)),
            Self::Chiptune => chiptune::tune(),
            Self::Calypso => calypso::tune(),
        }
    }
}

/// What should be sounding, apart from effects. Volumes are in percent.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Mix {
    pub tune: Tune,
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
    pub fn set(&mut self, mix: Mix) {
        self.0.iter_mut().filter_map(Device::mixer).for_each(|mixer| mixer.set(mix));
    }
}
