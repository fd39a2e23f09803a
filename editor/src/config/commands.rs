//! What each command does in the config editor, and when it can.

use eframe::egui::vec2;
use gullet_engine::level::Schema;
use serde_json::{Value, json};

use super::ConfigEditor;
use super::drag::{ObjectWriter, Snap};
use super::live_game::SPEEDS;
use super::objects::Layout;
use super::schema::FormSchema;
use crate::command::{Command as C, CommandState, ConfigPage, ObjectKind, Overlay};
use crate::document::Document;

const SECONDS_IN_A_STEP: f64 = 5.0;

impl ConfigEditor {
    pub fn command_state(&self, command: C, document: &Document) -> Option<CommandState> {
        let reading = document.reading();
        let has_room = |list: &str| {
            let entries = reading.json().and_then(|config| config.pointer(list)?.as_array());
            entries.map_or(0, Vec::len) < Schema::of(reading.kind()).at(list).most_entries()
        };
        let (list, is_live) =
            (self.selected_entry().map(|(list, _)| list), self.live.trial().is_some());
        Some(match command {
            C::Place(object_kind) if !ObjectKind::all_of(reading.kind()).contains(&object_kind) => {
                return None;
            }
            C::Place(object_kind) if !has_room(object_kind.list()) => CommandState::Disabled,
            C::Place(object_kind) => CommandState::Toggle(self.placing == Some(object_kind)),
            C::Page(page) => CommandState::Toggle(self.page == page),
            C::Snap => CommandState::Toggle(self.snaps),
            C::Overlay(Overlay::Deaths) => CommandState::Toggle(self.shows_deaths),
            // The shop sells each thing once.
            C::DuplicateObject => {
                CommandState::enabled_if(list.is_some_and(|list| list != "/shop" && has_room(list)))
            }
            C::Delete => CommandState::enabled_if(list.is_some()),
            C::Deselect => {
                CommandState::enabled_if(self.selected.is_some() || self.placing.is_some())
            }
            C::ZoomIn | C::ZoomOut | C::Fit | C::Stop => CommandState::Enabled,
            C::Run | C::Back | C::Forward | C::Rewind | C::Speed(_) | C::NextSeed | C::Watch => {
                CommandState::enabled_if(is_live)
            }
            _ => return None,
        })
    }

    /// The selected object's list, and its pointer, unless it is in no list.
    fn selected_entry(&self) -> Option<(&str, &str)> {
        let pointer = self.selected.as_deref()?;
        pointer
            .rsplit_once('/')
            .map(|(list, _)| (list, pointer))
            .filter(|(list, _)| !list.is_empty())
    }

    pub fn execute(&mut self, command: C, document: &mut Document) {
        let (schema, live) = (Schema::of(document.reading().kind()), &mut self.live);
        match command {
            C::Place(ObjectKind::Wave) => {
                let wave = json!({ "atSeconds": live.seconds.round().max(10.0) });
                self.add(document, ObjectKind::Wave.list(), wave, |_| {});
            }
            C::Place(object_kind) => {
                (self.placing, self.page) = (
                    Some(object_kind).filter(|_| self.placing != Some(object_kind)),
                    ConfigPage::Map,
                );
            }
            C::Page(page) => self.page = page,
            C::Snap => self.snaps = !self.snaps,
            C::Overlay(_) => (self.shows_deaths, self.page) = (!self.shows_deaths, ConfigPage::Map),
            C::DuplicateObject => self.duplicate(document),
            C::Delete => self
                .selected
                .take()
                .into_iter()
                .for_each(|pointer| document.edit(|config| schema.remove(config, &pointer))),
            C::Deselect => (self.selected, self.placing) = (None, None),
            C::Stop => self.tasks.runs.set_stopped(self.tasks.runs.is_running()),
            C::Run if live.seconds >= live.length => (live.seconds, live.is_paused) = (0.0, false),
            C::Run => live.is_paused = !live.is_paused,
            C::Back => live.seek(live.seconds - SECONDS_IN_A_STEP),
            C::Forward => live.seek(live.seconds + SECONDS_IN_A_STEP),
            C::Rewind => live.seek(0.0),
            C::Speed(steps) => {
                live.speed = live.speed.saturating_add_signed(steps.into()).min(SPEEDS.len() - 1);
            }
            C::NextSeed => live.seed = live.seed.wrapping_add(1),
            _ => self.viewport.execute(command),
        }
    }

    /// Adds an entry to a list, lets `adjust` change it, and selects it.
    fn add(
        &mut self,
        document: &mut Document,
        list: &str,
        entry: Value,
        adjust: impl FnOnce(&mut ObjectWriter),
    ) {
        let schema = Schema::of(document.reading().kind());
        document.edit(|config: &mut Value| {
            let object = format!(
                "{list}/{}",
                config.pointer(list).and_then(Value::as_array).map_or(0, Vec::len)
            );
            schema.push(config, list, entry);
            adjust(&mut ObjectWriter { schema, config, object: &object, snap: Snap(None) });
            self.selected = Some(object);
        });
    }

    /// The copy is a little to one side, or for a wave a little later.
    fn duplicate(&mut self, document: &mut Document) {
        let (reading, Some((list, pointer))) = (document.reading().clone(), self.selected_entry())
        else {
            return;
        };
        let (Some(layout), Some(entry)) =
            (Layout::of(&reading), reading.json().and_then(|config| config.pointer(pointer)))
        else {
            return;
        };
        let (outline, step) = (
            self.selected_in(&layout).map(|object| object.outline),
            (layout.half.x / 16.0).round(),
        );
        let later =
            Schema::of(reading.kind()).at(pointer).fill(entry)["atSeconds"].as_f64().unwrap_or(0.0)
                + 10.0;
        let list = list.to_owned();
        self.add(document, &list, entry.clone(), |writer| match outline {
            Some(outline) => writer.shift(outline, vec2(step, step)),
            None => writer.number("atSeconds", later),
        });
    }

    /// Shows one of the bots' runs on the map, from its start.
    pub(super) fn replay(&mut self, seed: u64) {
        (self.live.seed, self.live.seconds, self.live.is_paused) = (seed, 0.0, false);
        (self.page, self.shows_deaths, self.live.run) = (ConfigPage::Map, false, None);
    }
}
