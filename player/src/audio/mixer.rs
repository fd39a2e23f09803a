//! Plays the music and the effects through kira.

use std::collections::HashMap;
use std::time::Duration;

use kira::backend::Backend;
use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Tween};

use super::{Sound, music};

pub struct Mixer<B: Backend> {
    /// Dropping it would stop all sound.
    #[cfg_attr(not(test), expect(dead_code))]
    pub(super) manager: AudioManager<B>,
    music_track: TrackHandle,
    effects_track: TrackHandle,
    music: Option<StaticSoundHandle>,
    /// Each effect that has been played, and its latest playing.
    effects: HashMap<Sound, (StaticSoundData, Option<StaticSoundHandle>)>,
    volumes: [u8; 2],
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
            volumes: [0; 2],
        })
    }

    /// An effect that is still sounding gives way to its repeat.
    pub fn play(&mut self, sound: Sound) {
        let (data, playing) =
            self.effects.entry(sound).or_insert_with(|| (sound.synthesise().into_sound(), None));
        if let Some(earlier) = playing {
            earlier.stop(Tween::default());
        }
        *playing = self.effects_track.play(data.clone()).ok();
    }

    pub fn set_volumes(&mut self, music: u8, effects: u8) {
        if std::mem::replace(&mut self.volumes, [music, effects]) == [music, effects] {
            return;
        }
        let fade = Tween { duration: Duration::from_millis(250), ..Tween::default() };
        self.music_track.set_volume(decibels(music), fade);
        self.effects_track.set_volume(decibels(effects), Tween::default());
        if music > 0 && self.music.is_none() {
            self.music = self.music_track.play(music::tune().into_sound().loop_region(..)).ok();
        }
    }
}

/// Amplitude follows the square of the slider, which the ear takes for even steps.
fn decibels(percent: u8) -> Decibels {
    Decibels((40.0 * (f32::from(percent.min(100)) / 100.0).log10()).max(Decibels::SILENCE.0))
}
