//! Sound for every game: synthesised here, and mixed by kira.

mod effects;
mod mixer;
mod music;
mod synth;
#[cfg(test)]
mod tests;

pub use effects::Sound;
use mixer::Mixer;

/// The loudspeakers, or silence on a machine that has none.
#[derive(Default)]
pub struct Audio(Option<Mixer<kira::DefaultBackend>>);

impl Audio {
    pub fn open() -> Self {
        // With no device ALSA prints a page of its internals, unless something else takes them.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        Self(Mixer::new(Default::default()))
    }

    pub fn play(&mut self, sound: Sound) {
        self.0.iter_mut().for_each(|mixer| mixer.play(sound));
    }

    /// Both are in percent. The music starts when it is first turned up.
    pub fn set_volumes(&mut self, music: u8, effects: u8) {
        self.0.iter_mut().for_each(|mixer| mixer.set_volumes(music, effects));
    }
}
