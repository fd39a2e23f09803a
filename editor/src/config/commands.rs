//! What each command does at the config's desk, and when it can.

use eframe::egui::vec2;
use serde_json::{Value, json};

use super::drag::{Pen, Snap};
use super::live::SPEEDS;
use super::objects::Layout;
use super::schema::Schema;
use super::{ConfigDesk, Page, Thing};
use crate::command::{Command as C, Offer};
use crate::document::Document;
use crate::puzzle::Overlay;

const SECONDS_IN_A_STEP: f64 = 5.0;

impl ConfigDesk {
    pub fn offer(&self, command: C, document: &Document) -> Option<Offer> {
        let reading = document.reading();
        let has_room = |list: &str| {
            let entries = reading.json().and_then(|config| config.pointer(list)?.as_array());
            entries.map_or(0, Vec::len) < Schema::of(reading.kind()).at(list).most_entries()
        };
        let (list, is_live) =
            (self.selected_entry().map(|(list, _)| list), self.live.trial().is_some());
        Some(match command {
            C::Place(thing) if !Thing::all_of(reading.kind()).contains(&thing) => return None,
            C::Place(thing) if !has_room(thing.list()) => Offer::Impossible,
            C::Place(thing) => Offer::Switch(self.placing == Some(thing)),
            C::Page(page) => Offer::Switch(self.page == page),
            C::Snap => Offer::Switch(self.snaps),
            C::Overlay(Overlay::Deaths) => Offer::Switch(self.shows_deaths),
            // The shop sells each thing once.
            C::DuplicateObject => {
                Offer::when(list.is_some_and(|list| list != "/shop" && has_room(list)))
            }
            C::Delete => Offer::when(list.is_some()),
            C::Deselect => Offer::when(self.selected.is_some() || self.placing.is_some()),
            C::ZoomIn | C::ZoomOut | C::Fit | C::Stop => Offer::Possible,
            C::Run | C::Back | C::Forward | C::Rewind | C::Speed(_) | C::NextSeed | C::Watch => {
                Offer::when(is_live)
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

    pub fn obey(&mut self, command: C, document: &mut Document) {
        let (schema, live) = (Schema::of(document.reading().kind()), &mut self.live);
        match command {
            C::Place(Thing::Wave) => {
                let wave = json!({ "atSeconds": live.seconds.round().max(10.0) });
                self.add(document, Thing::Wave.list(), wave, |_| {});
            }
            C::Place(thing) => {
                (self.placing, self.page) =
                    (Some(thing).filter(|_| self.placing != Some(thing)), Page::Map);
            }
            C::Page(page) => self.page = page,
            C::Snap => self.snaps = !self.snaps,
            C::Overlay(_) => (self.shows_deaths, self.page) = (!self.shows_deaths, Page::Map),
            C::DuplicateObject => self.duplicate(document),
            C::Delete => self
                .selected
                .take()
                .into_iter()
                .for_each(|pointer| document.edit(|config| schema.remove(config, &pointer))),
            C::Deselect => (self.selected, self.placing) = (None, None),
            C::Stop => self.findings.runs.set_stopped(self.findings.runs.is_running()),
            C::Run if live.seconds >= live.length => (live.seconds, live.is_paused) = (0.0, false),
            C::Run => live.is_paused = !live.is_paused,
            C::Back => live.wind_to(live.seconds - SECONDS_IN_A_STEP),
            C::Forward => live.wind_to(live.seconds + SECONDS_IN_A_STEP),
            C::Rewind => live.wind_to(0.0),
            C::Speed(steps) => {
                live.speed = live.speed.saturating_add_signed(steps.into()).min(SPEEDS.len() - 1);
            }
            C::NextSeed => live.seed = live.seed.wrapping_add(1),
            _ => self.viewport.obey(command),
        }
    }

    /// Adds an entry to a list, lets `adjust` change it, and selects it.
    fn add(
        &mut self,
        document: &mut Document,
        list: &str,
        entry: Value,
        adjust: impl FnOnce(&mut Pen),
    ) {
        let schema = Schema::of(document.reading().kind());
        document.edit(|config: &mut Value| {
            let object = format!(
                "{list}/{}",
                config.pointer(list).and_then(Value::as_array).map_or(0, Vec::len)
            );
            schema.push(config, list, entry);
            adjust(&mut Pen { schema, config, object: &object, snap: Snap(None) });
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
        self.add(document, &list, entry.clone(), |pen| match outline {
            Some(outline) => pen.shift(outline, vec2(step, step)),
            None => pen.number("atSeconds", later),
        });
    }

    /// Shows one of the bots' runs on the map, from its start.
    pub(super) fn replay(&mut self, seed: u64) {
        (self.live.seed, self.live.seconds, self.live.is_paused) = (seed, 0.0, false);
        (self.page, self.shows_deaths) = (Page::Map, false);
    }
}
