//! A pack's title, story and sound, for the editor to show beside the forms that change them.

use eframe::egui::{Rect, Ui, UiBuilder};
use gullet_engine::level::{Kind, Reading};
use gullet_engine::pack::{Look, Music, Sound, StoryPage};
use gullet_project::FoundPack;

use crate::app::{TitleBackdrop, plain_title_card};
use crate::audio::Audio;
use crate::level_set::LevelSet;
use crate::shell::{Settings, Shell, Story, Title};

/// Screens of a game as its players would see them, inside a window from [`open_window`](crate::open_window).
/// Nothing in them can be pressed.
pub struct PackPreview {
    level_set: LevelSet,
    shell: Shell,
    title: Title,
    backdrop: TitleBackdrop,
    /// What is being listened to.
    music: Option<Music>,
    has_sound: bool,
}

impl PackPreview {
    /// `None` unless the pack's fields can be read, and it lists a level. The sound of an `earlier` one goes on.
    pub fn new(pack: &FoundPack, levels: Vec<Reading>, earlier: Option<Self>) -> Option<Self> {
        let level_set = LevelSet::for_a_preview(pack, levels)?;
        let (audio, music, has_sound) =
            earlier.map(|it| (it.shell.audio, it.music, it.has_sound)).unwrap_or_default();
        let mut shell = Shell::new(audio, Settings { reduced_motion: true, ..Settings::default() });
        shell.use_pack_of(&level_set);
        let (title, backdrop) = (Title::new(&level_set), TitleBackdrop::new(&level_set));
        Some(Self { level_set, shell, title, backdrop, music, has_sound })
    }

    /// Must be called once in each frame. With no `language`, it is that of the pack.
    pub fn update(&mut self, ui: &Ui, language: Option<String>) {
        self.shell.language.chosen = language;
        self.shell.tune = self.music.clone().unwrap_or_default();
        self.shell.settings.music =
            if self.music.is_some() { Settings::default().music } else { 0 };
        self.shell.begin_frame(ui.ctx(), false);
        if self.has_sound || !self.shell.language.apply() {
            ui.ctx().request_repaint_after_secs(0.03);
        }
    }

    /// What is being listened to.
    pub fn music(&self) -> Option<&Music> {
        self.music.as_ref()
    }

    /// Plays music until it is told of other music, or of none.
    pub fn listen_to(&mut self, music: Option<Music>) {
        self.open_sound();
        self.music = music;
    }

    /// Starts the sound, and loads the pack's effects.
    pub fn open_sound(&mut self) {
        if !std::mem::replace(&mut self.has_sound, true) {
            self.shell.audio = Audio::open();
        }
    }

    /// Plays an effect, as the pack has it.
    pub fn play(&mut self, sound: Sound) {
        self.shell.audio.play(sound);
    }

    /// Fills `room` with the title.
    pub fn title(&mut self, ui: &mut Ui, room: Rect) {
        let ui = &mut inert(ui, room);
        self.backdrop.paint(ui, &self.shell, self.title.scene_area(room));
        let kinds = Kind::ALL.into_iter().filter(|&kind| self.level_set.offers(kind));
        self.title.show(ui, &mut self.shell, &Vec::from_iter(kinds.map(plain_title_card)), false);
    }

    /// Fills `room` with one of some pages.
    pub fn story(&mut self, ui: &mut Ui, room: Rect, pages: &[StoryPage], page: usize, look: Look) {
        if let Some(mut story) = Story::new(pages.to_vec(), look) {
            story.go_to(page);
            story.show(&mut inert(ui, room), &mut self.shell.pictures, 0.0, self.shell.quality);
        }
    }
}

/// A part of `ui` whose widgets look as usual, and answer to nothing.
fn inert(ui: &mut Ui, room: Rect) -> Ui {
    let mut part = ui.new_child(UiBuilder::new().max_rect(room).id_salt("preview"));
    part.shrink_clip_rect(room);
    part.visuals_mut().disabled_alpha = 1.0;
    part.disable();
    part
}
