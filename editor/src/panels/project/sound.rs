//! The page for a pack's music and effects.

use eframe::egui::Ui;
use gullet_engine::level::{Kind, pointer_to};
use gullet_engine::pack::{FileUse, Music, Sound, Tune, keyword};
use gullet_player::PackPreview;
use gullet_project::most_bytes;

use super::names::{look_name, music_pointer};
use super::pack_form::{PackForm, TextField, table};
use crate::messages::words;
use crate::style;
use crate::widgets::labelled_button;

pub fn form(ui: &mut Ui, form: &mut PackForm, mut preview: Option<&mut PackPreview>) {
    let pack = form.pack;
    style::section(ui, "Music");
    style::hint(
        ui,
        format!(
            "A built-in tune, or an Ogg Vorbis file of up to {} MiB, which loops.",
            most_bytes(FileUse::Music) >> 20
        ),
    );
    let used = pack.chapters.iter().map(|it| &*it.look).chain([pack.title_look()]);
    let mut looks: Vec<String> = used.map(|name| look_name(pack, name)).collect();
    looks.sort();
    looks.dedup();
    table(ui, "music", |ui| {
        for look in &looks {
            let field = [&format!("Music of {look}"), &music_pointer(look), "Its usual tune"];
            music_row(ui, form, field, pack.music(look), preview.as_deref_mut());
        }
        let games = [
            (Kind::Arena, ["Music of arenas", "/arenas/music"], &pack.arenas.music, Tune::Chiptune),
            (Kind::Reef, ["Music of reefs", "/reefs/music"], &pack.reefs.music, Tune::Calypso),
        ];
        for (kind, [name, pointer], written, usual) in games {
            if form.listing.levels.iter().any(|level| level.kind() == kind) {
                let music = written.as_deref().and_then(Music::named).unwrap_or(Music::Tune(usual));
                music_row(
                    ui,
                    form,
                    [name, pointer, "Their usual tune"],
                    music,
                    preview.as_deref_mut(),
                );
            }
        }
    });
    style::section(ui, "Effects");
    table(ui, "effects", |ui| {
        for &sound in Sound::ALL {
            let name = words(&keyword(sound));
            ui.label(&name);
            ui.horizontal(|ui| {
                form.file(
                    ui,
                    [&name, &pointer_to("/sounds", &keyword(sound)), "Gullet's"],
                    FileUse::Effect,
                );
                if let Some(preview) = &mut preview {
                    let button = labelled_button(ui, "Play", &format!("Play {name}"));
                    // Its file takes a moment to load.
                    if button.hovered() || button.has_focus() {
                        preview.open_sound();
                    }
                    if button.clicked() {
                        preview.play(sound);
                    }
                }
            });
            ui.end_row();
        }
    });
}

/// `music` is what the field comes to.
pub fn music_row(
    ui: &mut Ui,
    form: &mut PackForm,
    field: TextField,
    music: Music,
    preview: Option<&mut PackPreview>,
) {
    ui.label(field[0]);
    ui.horizontal(|ui| {
        form.file(ui, field, FileUse::Music);
        if let Some(preview) = preview {
            let is_playing = preview.music() == Some(&music);
            let verb = if is_playing { "Stop" } else { "Listen" };
            if labelled_button(ui, verb, &format!("{verb}: {}", field[0])).clicked() {
                preview.listen_to((!is_playing).then_some(music));
            }
        }
    });
    ui.end_row();
}
