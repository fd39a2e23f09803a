//! Plays the music and the effects through kira.

use std::collections::HashMap;
use std::task::Poll;
use std::time::Duration;

use gullet_engine::pack::{Music, Tune};
use kira::backend::Backend;
use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Tween};

use super::recordings::Recordings;
use super::{Mix, Sound, effects, synthesise};

pub struct Mixer<B: Backend> {
    /// Dropping it would stop all sound.
    #[cfg_attr(
        target_family = "wasm",
        expect(dead_code, reason = "only a desktop asks it for errors")
    )]
    pub(super) manager: AudioManager<B>,
    music_track: TrackHandle,
    effects_track: TrackHandle,
    music: Option<StaticSoundHandle>,
    /// The built-in effects that have been played.
    effects: HashMap<Sound, StaticSoundData>,
    /// The latest playing of each effect.
    playing: HashMap<Sound, StaticSoundHandle>,
    recordings: Recordings,
    tunes: HashMap<Tune, StaticSoundData>,
    whoosh: Option<StaticSoundHandle>,
    mix: Mix,
}

impl<B: Backend> Mixer<B> {
    pub fn new(backend_settings: B::Settings) -> Option<Self> {
        // Holds down a pile-up of effects, such as a burst of moves that ends in a win.
        let limiter = CompressorBuilder::new()
            .threshold(-9.0)
            .ratio(12.0)
            .attack_duration(Duration::from_micros(200))
            .release_duration(Duration::from_millis(120));
        let settings = AudioManagerSettings {
            capacities: Capacities::default(),
            main_track_builder: MainTrackBuilder::new().with_effect(limiter),
            internal_buffer_size: 128,
            backend_settings,
        };
        let mut manager = AudioManager::new(settings).ok()?;
        let mut track =
            || manager.add_sub_track(TrackBuilder::new().volume(Decibels::SILENCE)).ok();
        let (music_track, effects_track) = (track()?, track()?);
        Some(Self {
            manager,
            music_track,
            effects_track,
            music: None,
            effects: HashMap::new(),
            playing: HashMap::new(),
            recordings: Recordings::default(),
            tunes: HashMap::new(),
            whoosh: None,
            mix: Mix::default(),
        })
    }

    /// An effect that is still sounding gives way to its repeat.
    pub fn play(&mut self, sound: Sound) {
        let data = match self.recordings.effect(sound) {
            Poll::Ready(Some(own)) => own,
            Poll::Ready(None) => {
                self.effects.entry(sound).or_insert_with(|| effects::synthesise(sound).into_sound())
            }
            Poll::Pending => return,
        };
        if let Ok(playing) = self.effects_track.play(data.clone()) {
            self.playing
                .insert(sound, playing)
                .iter_mut()
                .for_each(|earlier| earlier.stop(Tween::default()));
        }
    }

    /// `None` while a file is loading, or if it cannot be read.
    fn music_data(&mut self, music: &Music) -> Option<&StaticSoundData> {
        match music {
            &Music::Tune(tune) => {
                Some(self.tunes.entry(tune).or_insert_with(|| synthesise(tune).into_sound()))
            }
            Music::File(path) => match self.recordings.get(path) {
                Poll::Ready(data) => data,
                Poll::Pending => None,
            },
        }
    }

    pub fn set(&mut self, mix: &Mix) {
        let before = std::mem::replace(&mut self.mix, mix.clone());
        let file = if let Music::File(path) = &mix.tune { Some(&**path) } else { None };
        let is_other_file = self.recordings.use_files(&mix.files) && file.is_some();
        // A file that is playing is kept while the game is paused.
        self.recordings.load(file.filter(|_| mix.music > 0 || self.music.is_some()));
        let fade = Tween { duration: Duration::from_millis(250), ..Tween::default() };
        if (before.music, before.effects) != (mix.music, mix.effects) {
            self.music_track.set_volume(decibels(mix.music), fade);
            self.effects_track.set_volume(decibels(mix.effects), Tween::default());
        }
        self.music
            .take_if(|_| before.tune != mix.tune || is_other_file)
            .iter_mut()
            .for_each(|old| old.stop(fade));
        if mix.music > 0 && self.music.is_none() {
            let looped = self.music_data(&mix.tune).map(|data| data.loop_region(..));
            self.music = looped.and_then(|data| self.music_track.play(data).ok());
        }
        if before.whoosh != mix.whoosh {
            let silent =
                || effects::whoosh().into_sound().loop_region(..).volume(Decibels::SILENCE);
            self.whoosh = self.whoosh.take().or_else(|| self.effects_track.play(silent()).ok());
            let (volume, swell) = (
                decibels(100 * u8::from(mix.whoosh)),
                Tween { duration: fade.duration / 2, ..fade },
            );
            self.whoosh.iter_mut().for_each(|whoosh| whoosh.set_volume(volume, swell));
        }
    }
}

/// Amplitude follows the square of the slider, which the ear takes for even steps.
fn decibels(percent: u8) -> Decibels {
    Decibels((40.0 * (f32::from(percent.min(100)) / 100.0).log10()).max(Decibels::SILENCE.0))
}
