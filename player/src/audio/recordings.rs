//! A pack's own music and effects, which are fetched when they are first wanted and decoded a little in each frame.

use std::collections::HashMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::Poll;

use gullet_engine::pack::{Pack, Sound};
use gullet_project::PackFiles;
use kira::Frame;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use lewton::inside_ogg::OggStreamReader;

use crate::pending_file::PendingFile;

/// About a second and a half of sound, which takes a few milliseconds.
const SAMPLES_A_FRAME: usize = 64_000;
/// `check` allows fewer, but it goes by what a file says of itself.
const MOST_SAMPLES: usize = 12_000_000;

/// Where a pack's sounds are.
#[derive(Default)]
pub struct SoundFiles {
    files: PackFiles,
    effects: HashMap<Sound, PathBuf>,
}

impl SoundFiles {
    pub fn of(pack: Option<&Pack>, files: &PackFiles) -> Arc<Self> {
        Arc::new(Self {
            files: files.clone(),
            effects: pack.into_iter().flat_map(Pack::sounds).collect(),
        })
    }
}

#[derive(Default)]
pub(super) struct Recordings {
    source: Arc<SoundFiles>,
    loaded: HashMap<PathBuf, Recording>,
}

enum Recording {
    Fetching(PendingFile),
    Decoding(Box<OggStreamReader<Cursor<Vec<u8>>>>, Vec<Frame>),
    Ready(Box<StaticSoundData>),
    Failed,
}

impl Recordings {
    /// Says whether they are another pack's than before.
    pub fn use_files(&mut self, source: &Arc<SoundFiles>) -> bool {
        let is_new =
            !Arc::ptr_eq(&self.source, source) && self.source.files.len() + source.files.len() > 0;
        if is_new {
            *self = Self { source: Arc::clone(source), loaded: HashMap::new() };
        }
        is_new
    }

    /// Goes on loading the effects and this music. Other music is dropped, since a minute of it takes 23 MB.
    pub fn load(&mut self, music: Option<&Path>) {
        let wanted = || self.source.effects.values().map(|it| &**it).chain(music);
        self.loaded.retain(|path, _| wanted().any(|it| it == path));
        for path in wanted() {
            let start = || {
                self.source
                    .files
                    .get(path)
                    .map_or(Recording::Failed, |it| Recording::Fetching(PendingFile::start(it)))
            };
            self.loaded.entry(path.to_owned()).or_insert_with(start);
        }
        let mut room = SAMPLES_A_FRAME;
        self.loaded.values_mut().for_each(|recording| recording.advance(&mut room));
    }

    /// `None` if it cannot be read.
    pub fn get(&self, path: &Path) -> Poll<Option<&StaticSoundData>> {
        match self.loaded.get(path) {
            Some(Recording::Ready(sound)) => Poll::Ready(Some(sound)),
            Some(Recording::Failed) => Poll::Ready(None),
            _ => Poll::Pending,
        }
    }

    /// `None` also if the pack does not replace it.
    pub fn effect(&self, sound: Sound) -> Poll<Option<&StaticSoundData>> {
        self.source.effects.get(&sound).map_or(Poll::Ready(None), |path| self.get(path))
    }
}

impl Recording {
    /// Decodes at most about `room` samples, and takes them off that.
    fn advance(&mut self, room: &mut usize) {
        if let Self::Fetching(file) = self
            && let Poll::Ready(bytes) = file.poll()
        {
            let reader =
                bytes.and_then(|bytes| OggStreamReader::new(Cursor::new(bytes.to_vec())).ok());
            *self =
                reader.map_or(Self::Failed, |reader| Self::Decoding(Box::new(reader), Vec::new()));
        }
        while let Self::Decoding(reader, frames) = self
            && *room > 0
        {
            match reader.read_dec_packet_generic::<Vec<Vec<f32>>>() {
                Ok(Some(channels)) if frames.len() < MOST_SAMPLES => {
                    let [left, right] =
                        [channels.first(), channels.last()].map(|it| it.into_iter().flatten());
                    let before = frames.len();
                    frames.extend(left.zip(right).map(|(&left, &right)| Frame { left, right }));
                    *room = room.saturating_sub(frames.len() - before + 1);
                }
                Ok(None) if !frames.is_empty() => {
                    // The last packet is padded, which would be heard as a gap in a loop. lewton cuts that off only
                    // in a file of several pages.
                    frames.truncate(
                        reader.get_last_absgp().map_or(usize::MAX, |samples| samples as usize),
                    );
                    let (sample_rate, settings) =
                        (reader.ident_hdr.audio_sample_rate, StaticSoundSettings::default());
                    let frames = std::mem::take(frames).into();
                    *self = Self::Ready(Box::new(StaticSoundData {
                        sample_rate,
                        frames,
                        settings,
                        slice: None,
                    }));
                }
                _ => *self = Self::Failed,
            }
        }
    }
}
