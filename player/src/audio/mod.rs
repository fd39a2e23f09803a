//! Sound for every game: synthesised here, and mixed by kira.

mod calypso;
mod chiptune;
mod effects;
mod mixer;
mod music;
mod songs;
mod synth;
#[cfg(test)]
mod tests;

use gullet_engine::pack::Look;

pub use effects::Sound;
use mixer::Mixer;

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
pub struct Audio(Option<Mixer<kira::DefaultBackend>>);

impl Audio {
    pub fn open() -> Self {
        #[cfg(target_family = "wasm")]
        if let Some(mixer) = SPARE_MIXER.take() {
            return Self(Some(mixer));
        }
        // With no device ALSA prints a page of its internals, unless something else takes them.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        Self(Mixer::new(Default::default()))
    }

    pub fn play(&mut self, sound: Sound) {
        self.0.iter_mut().for_each(|mixer| mixer.play(sound));
    }

    /// A tune starts when it is first wanted and turned up.
    pub fn set(&mut self, mix: Mix) {
        self.0.iter_mut().for_each(|mixer| mixer.set(mix));
    }
}

#[cfg(target_family = "wasm")]
thread_local! {
    /// A browser never frees a mixer, so the editor's playtests take turns with one.
    static SPARE_MIXER: std::cell::Cell<Option<Mixer<kira::DefaultBackend>>> = Default::default();
}

#[cfg(target_family = "wasm")]
impl Drop for Audio {
    fn drop(&mut self) {
        if let Some(mut mixer) = self.0.take() {
            mixer.set(Mix::default());
            SPARE_MIXER.set(Some(mixer));
        }
    }
}
