//! What surrounds every game: the title, the settings, pausing, and the look of the menus.

mod buy_button;
mod colours;
mod credits;
mod edit_link;
mod focus;
mod hud;
mod icons;
mod keys_page;
mod level_picker;
mod link_wording;
mod logo;
mod medals;
mod mission_list;
mod mission_wording;
mod news;
mod notice;
mod pause;
mod pictures;
mod problems;
mod progress_page;
mod right_to_left;
mod run_dialogs;
mod screen_size;
mod settings;
mod settings_screen;
pub mod sharing;
mod story;
mod text;
mod title;
mod tutorial;
mod widgets;

use std::path::PathBuf;
use std::sync::Arc;

use chrono::NaiveDate;
use eframe::egui::{Context, Ui, Vec2};
use gullet_engine::pack::{Look, Music, Pack, StoryPage};

use crate::audio::{Audio, Mix, SoundFiles};
use crate::gfx::{Quality, QualityLimiter};
use crate::input::{Bindings, ControlSet, Device, Pad, Rumble};
use crate::language::{Message, message};
use crate::language_choice::LanguageChoice;
use crate::level_set::LevelSet;
use crate::platform;
use keys_page::KeysPage;
use pictures::Pictures;

pub use buy_button::{PurchaseState, buy_button};
pub use colours::*;
pub use credits::{credit_lines, credits_page};
pub use edit_link::{can_be_edited, open_in_editor};
pub use focus::{focus_by_default, follow_focus, scroll_area, took_focus};
pub use hud::*;
pub use icons::Icon;
pub use level_picker::LevelPicker;
pub use link_wording::why_no_link;
pub use medals::{medal_colour, paint_medal};
pub use mission_list::{Currency, MissionList};
pub use mission_wording::GoalWording;
pub use news::News;
pub use notice::NoticeBar;
pub use pause::Pause;
pub use problems::problems_page;
pub use progress_page::{ProgressChoice, progress_page};
pub use run_dialogs::{RunDialogs, RunEnd, confirm_end};
pub use screen_size::*;
pub use settings::Settings;
pub use settings_screen::{button_in_row, choice, off_on, row, settings_screen, volume_sliders};
pub use story::Story;
pub use text::*;
pub use title::{Title, TitleCard, TitleChoice};
pub use tutorial::{Lesson, Tutorial};
pub use widgets::*;

/// What every screen may use.
pub struct Shell {
    pub audio: Audio,
    pub settings: Settings,
    pub bindings: Bindings,
    pub language: LanguageChoice,
    pub pictures: Pictures,
    sound_files: Arc<SoundFiles>,
    /// While one of these is open, it takes the place of any screen.
    keys_page: Option<KeysPage>,
    story: Option<Story>,
    /// That of the game itself, also while a shared level is being visited.
    pub pack: Option<Arc<Pack>>,
    /// Where the save is, if anything is being saved.
    pub data_folder: Option<PathBuf>,
    /// Shown above the screen.
    pub notice: Option<Message>,
    /// What to say once the clipboard has taken a text.
    copying: Option<Message>,
    /// What to draw with: the setting, or less if there is a quality limiter and frames are slow.
    pub quality: Quality,
    pub quality_limiter: Option<QualityLimiter>,
    /// How far to move things on in this frame.
    pub seconds: f32,
    /// How long the frame really took, however slow, and whether paused or not.
    pub real_seconds: f32,
    /// By the player's own calendar.
    pub today: NaiveDate,
    /// Whether the window has lost the keyboard, or been hidden.
    pub is_paused: bool,
    /// What the latest press came from.
    pub device: Device,
    /// Where a gamepad's stick is, with y upward.
    pub stick: Vec2,
    pub pads: Vec<Pad>,
    /// Whether each pad steers a player, and the rumbles for each player. Both last for one frame.
    pub pads_steer: bool,
    pub rumbles: Vec<(usize, Rumble)>,
    pub tune: Music,
    /// Whether the sound of a boost plays. A screen must set it again in each frame.
    pub whoosh: bool,
    /// The scale that the window was last given.
    scale: u8,
    /// Cleared in the first frame.
    starts_full_screen: bool,
}

impl Shell {
    pub fn new(audio: Audio, settings: Settings) -> Self {
        Self {
            audio,
            settings,
            bindings: Bindings::default(),
            keys_page: None,
            story: None,
            language: LanguageChoice::new(None, Default::default()),
            pictures: Pictures::default(),
            sound_files: Arc::default(),
            copying: None,
            real_seconds: 0.0,
            today: chrono::Local::now().date_naive(),
            pack: None,
            data_folder: None,
            notice: None,
            quality: settings.quality,
            quality_limiter: None,
            seconds: 0.0,
            is_paused: false,
            device: Device::default(),
            stick: Vec2::ZERO,
            pads: Vec::new(),
            pads_steer: false,
            rumbles: Vec::new(),
            tune: Music::default(),
            whoosh: false,
            scale: 100,
            starts_full_screen: settings.full_screen && platform::CAN_START_FULL_SCREEN,
        }
    }

    /// Takes the words, pictures and sounds of a game.
    pub fn use_pack_of(&mut self, level_set: &LevelSet) {
        let (pack, files) = level_set.pack_for_words();
        self.language = LanguageChoice::new(pack, files);
        self.pictures = Pictures::new(level_set.files.clone());
        self.sound_files = SoundFiles::of(level_set.pack.as_deref(), &level_set.files);
        self.pack.clone_from(&level_set.pack);
    }

    /// Puts a text on the clipboard, and says `done` if that works. A browser takes a moment to answer.
    pub fn copy(&mut self, context: &Context, text: String, done: Message) {
        platform::copy_text(context, text);
        self.copying = Some(done);
        self.report_copy();
    }

    fn report_copy(&mut self) {
        let Some(was_copied) = self.copying.as_ref().and_then(|_| platform::copy_outcome()) else {
            return;
        };

        self.notice =
            self.copying.take().filter(|_| was_copied).or(Some(message!("clipboard-refused")));
    }

    pub fn change_keys(&mut self, set: ControlSet) {
        self.keys_page = Some(KeysPage::new(set));
    }

    /// With no pages, it does nothing.
    pub fn tell_story(&mut self, pages: Vec<StoryPage>, look: Look) {
        self.story = Story::new(pages, look);
    }

    /// Whether the page of keys or a story is open.
    pub fn has_overlay(&self) -> bool {
        self.keys_page.is_some() || self.story.is_some()
    }

    /// Says whether one of those is open, and so has filled the screen.
    pub fn show_overlay(&mut self, ui: &mut Ui) -> bool {
        let is_open = self.has_overlay();
        let seconds = if self.settings.reduced_motion { 0.0 } else { self.seconds };
        self.story.take_if(|story| !story.show(ui, &mut self.pictures, seconds, self.quality));
        self.keys_page.take_if(|page| page.show(ui, &mut self.bindings));
        is_open
    }

    /// How far to move an arena or a reef on, offline.
    pub fn game_seconds(&self) -> f32 {
        self.seconds * f32::from(self.settings.speed.clamp(25, 100)) / 100.0
    }

    /// Reads the clock, and puts the settings into effect.
    pub fn begin_frame(&mut self, context: &Context, paused: bool) {
        /// After a stall, things carry on from where they were and do not leap.
        const LONGEST_FRAME: f32 = 0.25;
        let (frame, wanted) = (context.input(|input| input.unstable_dt), self.settings.quality);
        (self.is_paused, self.real_seconds) = (paused, frame);
        self.today = chrono::Local::now().date_naive();
        self.language.apply();
        self.report_copy();
        colours::use_colours_of(self.pack.as_deref());
        self.seconds = if paused { 0.0 } else { frame.min(LONGEST_FRAME) };
        // A paused game is drawn only now and then, which says nothing of its speed.
        self.quality = self.quality_limiter.as_mut().map_or(wanted, |quality_limiter| {
            quality_limiter.limit(wanted, if paused { 0.0 } else { frame })
        });
        let device = context.input(|input| input.events.iter().rev().find_map(Device::of));
        self.device = device.unwrap_or(self.device);
        (self.pads_steer, self.rumbles) = Default::default();
        let Settings { music, effects, ui_scale, .. } = self.settings;
        let whoosh = std::mem::take(&mut self.whoosh) && !paused;
        self.audio.set(&Mix {
            tune: self.tune.clone(),
            files: Arc::clone(&self.sound_files),
            music: if paused { 0 } else { music },
            effects,
            whoosh,
        });
        if std::mem::replace(&mut self.scale, ui_scale) != ui_scale {
            context.set_zoom_factor(f32::from(ui_scale.clamp(50, 200)) / 100.0);
        }
        if std::mem::take(&mut self.starts_full_screen) {
            platform::set_full_screen(context, true);
        }
    }
}
