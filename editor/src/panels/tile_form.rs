//! A tile's definition as sentences with blanks to fill.

use eframe::egui::{Grid as Table, Role, TextEdit, Ui, WidgetInfo, vec2};
use gullet_engine::puzzle::{
    BodyKind, Condition, Direction, Test, Tile, TileDefinition, TileLook, TileRow, TileTable,
    Trigger, Way, ready_made_tiles,
};
use gullet_player::describe_tile;

use crate::style::colour_text;
use crate::tiles::{Offer, TileDraft};
use crate::widgets::choice;

const WAYS: [(Way, &str); 4] =
    [(Way::Step, "a step"), (Way::Push, "a push"), (Way::Fall, "a fall"), (Way::Jump, "a jump")];
const KINDS: [(BodyKind, &str); 2] = [(BodyKind::Snake, "a snake"), (BodyKind::Block, "a block")];
const TESTS: [(Test, &str); 4] = [
    (Test::Body, "has something on it"),
    (Test::Block, "has a block on it"),
    (Test::Snake, "has a snake on it"),
    (Test::Gone, "is gone"),
];
const TRIGGERS: [(Trigger, &str); 3] = [
    (Trigger::Entered, "something enters it"),
    (Trigger::Left, "something has passed through"),
    (Trigger::SteppedOff, "something steps off it"),
];
/// The ready-made tiles that a condition can have made for it.
const SWITCHES: [&str; 2] = ["Plate", "Key"];

pub fn tile_form(ui: &mut Ui, draft: &mut TileDraft) {
    let table = draft.table();
    appearance(ui, &table, draft);
    ui.separator();
    let own = draft.definition();
    if ui.checkbox(&mut own.portal, "Its two cells are a pair of portals").changed() {
        let TileDefinition { name, description, look, colour, portal, .. } = std::mem::take(own);
        *own =
            TileDefinition { name, description, look, colour, portal, ..TileDefinition::default() };
    }
    if !own.portal {
        ui.checkbox(&mut own.holds, "It holds up whatever is in it");
        stopping(ui, own);
        let offers = draft.offers();
        changing(ui, draft, &offers);
        condition(ui, draft, &offers, "Gives way while", |it| &mut it.air_while);
        condition(ui, draft, &offers, "Is only there while", |it| &mut it.air_unless);
        let tests = TESTS.map(|(test, text)| (Some(test), format!("until each of these {text}")));
        let choices = [(None, "not for this tile".to_owned())].into_iter().chain(tests);
        sentence(ui, "The exit waits", |ui| {
            choice(ui, "What the exit waits for", &mut draft.definition().exit_needs, choices);
        });
    }
    draft.drop_unnamed();
}

fn appearance(ui: &mut Ui, table: &TileTable, draft: &mut TileDraft) {
    let (tile, name, own) = (draft.tile, draft.name(), draft.definition());
    let Some(style) = table[tile].style else { return };
    Table::new("appearance").num_columns(2).show(ui, |ui| {
        text_row(ui, "Called", &mut own.name, &name);
        ui.label("Looks like");
        ui.horizontal(|ui| {
            let automatic = (None, "what it does".to_owned());
            let looks = TileLook::ALL.iter().map(|&look| (Some(look), look.name().to_lowercase()));
            choice(ui, "Look", &mut own.look, [automatic].into_iter().chain(looks));
            let (label, mut colour) = (ui.label("in the colour"), style.colour);
            if ui.color_edit_button_srgb(&mut colour).labelled_by(label.id).changed() {
                own.colour = Some(colour_text(colour));
            }
            if own.colour.is_some() && ui.small_button("Usual colour").clicked() {
                own.colour = None;
            }
        });
        ui.end_row();
        text_row(ui, "Players read", &mut own.description, &describe_tile(table, tile));
    });
}

/// An empty field leaves the default, which it shows faintly.
fn text_row(ui: &mut Ui, name: &str, value: &mut Option<String>, default: &str) {
    let (label, mut text) = (ui.label(name), value.clone().unwrap_or_default());
    let field = TextEdit::singleline(&mut text).id_salt(name).hint_text(default);
    if ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id).changed() {
        *value = Some(text).filter(|text| !text.is_empty());
    }
    ui.end_row();
}

/// What has no effect on a tile that stops nothing is hidden, and is cleared as it goes.
fn stopping(ui: &mut Ui, own: &mut TileDefinition) {
    let before = own.clone();
    sentence(ui, "Stops", |ui| toggles(ui, "Stops", &mut own.stops, &WAYS));
    if !own.stops.is_empty() {
        sentence(ui, "going", |ui| {
            if ui.selectable_label(own.going.is_empty(), "any way").clicked() {
                own.going.clear();
            }
            toggles(ui, "Going", &mut own.going, &Direction::ALL.map(|way| (way, way.name())));
        });
        let kinds = KINDS.map(|(kind, text)| (Some(kind), text.to_owned()));
        let choices = [(None, "nothing".to_owned())].into_iter().chain(kinds);
        sentence(ui, "but lets", |ui| {
            choice(ui, "What it lets through", &mut own.lets, choices);
            ui.label("through");
        });
    }
    let stops_fall = |kind: &BodyKind| own.would_stop(*kind, Way::Fall, Some(Direction::Down));
    let mortal: Vec<_> = KINDS.into_iter().filter(|(kind, _)| stops_fall(kind)).collect();
    if !mortal.is_empty() {
        sentence(ui, "Kills", |ui| {
            toggles(ui, "Kills", &mut own.kills, &mortal);
            ui.label("that falls on it");
        });
    }
    if *own != before {
        own.kills.retain(|kind| mortal.iter().any(|it| it.0 == *kind));
        if own.stops.is_empty() {
            (own.going, own.lets) = Default::default();
        }
    }
}

/// What a blank of a sentence can name.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Nothing,
    Tile(Tile),
    /// The index of one of the project's offers, which is yet to be copied into the level.
    Offer(usize),
    /// One of [`SWITCHES`], which is yet to be made.
    Switch(&'static str),
}

impl Subject {
    /// The level's tiles and then the project's, each with its words. One that gets none is left out.
    fn all(
        table: &TileTable,
        offers: &[Offer],
        words: impl Fn(&TileRow) -> Option<String>,
    ) -> Vec<(Self, String)> {
        let own = table.rows().iter().map(|row| (Self::Tile(row.tile), row));
        let others = offers
            .iter()
            .enumerate()
            .map(|(index, (table, tile))| (Self::Offer(index), &table[*tile]));
        own.chain(others).filter_map(|(subject, row)| Some((subject, words(row)?))).collect()
    }

    /// Gives the level the tile if it lacks it. `None` for nothing, or if there is no room.
    fn tile(self, draft: &mut TileDraft, offers: &[Offer]) -> Option<Tile> {
        match self {
            Self::Nothing => None,
            Self::Tile(tile) => Some(tile),
            Self::Offer(index) => Some(draft.add_offer(&offers[index])),
            Self::Switch(name) => {
                let ready_made =
                    ready_made_tiles().values().find(|it| it.name.as_deref() == Some(name));
                draft.add(name, ready_made.cloned().unwrap_or_default())
            }
        }
    }
}

fn changing(ui: &mut Ui, draft: &mut TileDraft, offers: &[Offer]) {
    let before = draft.definition().changes().next();
    let mut trigger = before.map_or(Trigger::Entered, |it| it.0);
    let mut subject = before.map_or(Subject::Nothing, |it| Subject::Tile(it.1));
    let mut choices = Subject::all(&draft.table(), offers, |row| {
        let rules = &row.definition;
        let is_special =
            row.is_exit || rules.portal || rules.grows.is_some() || rules.exit_needs.is_some();
        (!is_special).then(|| row.noun().to_owned())
    });
    choices.retain(|it| it.0 != Subject::Tile(draft.tile));
    choices.insert(0, (Subject::Nothing, "nothing else".to_owned()));
    let mut result = None;
    sentence(ui, "Becomes", |ui| {
        choice(ui, "What it becomes", &mut subject, choices);
        result = subject.tile(draft, offers);
        let Some(result) = result else { return };
        // A tile that stops things cannot appear under a body.
        let can_be_entered = draft.table()[result].definition.stops.is_empty();
        if !can_be_entered && trigger == Trigger::Entered {
            trigger = Trigger::Left;
        }
        let triggers = TRIGGERS.into_iter().filter(|it| can_be_entered || it.0 != Trigger::Entered);
        ui.label("when");
        choice(
            ui,
            "When it changes",
            &mut trigger,
            triggers.map(|(it, text)| (it, text.to_owned())),
        );
    });
    let (change, own) = (result.map(|result| (trigger, result)), draft.definition());
    if change != before {
        own.set_change(change);
        own.grows = None;
    }
    if change == Some((Trigger::Entered, Tile::AIR)) {
        let lengths =
            [(None, "keeps its length"), (Some(1), "gets longer"), (Some(-1), "gets shorter")];
        sentence(ui, "and a snake", |ui| {
            ui.label("that eats it");
            choice(
                ui,
                "What eating it does",
                &mut own.grows,
                lengths.map(|(it, text)| (it, text.to_owned())),
            );
        });
    }
}

fn condition(
    ui: &mut Ui,
    draft: &mut TileDraft,
    offers: &[Offer],
    lead: &str,
    field: fn(&mut TileDefinition) -> &mut Option<Condition>,
) {
    let mut condition = *field(draft.definition());
    let before = condition.map_or(Subject::Nothing, |it| Subject::Tile(it.tile));
    let tiles = Subject::all(&draft.table(), offers, |row| {
        (row.is_food() || !row.tile.is_built_in()).then(|| format!("every {}", row.name()))
    });
    let new =
        SWITCHES.map(|name| (Subject::Switch(name), format!("a new {}…", name.to_lowercase())));
    let choices = [(Subject::Nothing, "—".to_owned())].into_iter().chain(tiles).chain(new);
    let mut subject = before;
    sentence(ui, lead, |ui| {
        choice(ui, lead, &mut subject, choices);
        if let Some(condition) = &mut condition {
            let tests = TESTS.map(|(test, text)| (test, text.to_owned()));
            choice(ui, &format!("{lead} it"), &mut condition.is, tests);
        }
    });
    if subject == Subject::Nothing {
        condition = None;
    } else if subject != before
        && let Some(tile) = subject.tile(draft, offers)
    {
        let is = if draft.table()[tile].becomes().is_some() { Test::Gone } else { Test::Body };
        condition = Some(Condition { tile, is });
    }
    *field(draft.definition()) = condition;
}

/// A line that starts with these words. They are set to the right of a column, so that the blanks line up.
fn sentence(ui: &mut Ui, lead: &str, rest: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        let layout = eframe::egui::Layout::right_to_left(eframe::egui::Align::Center);
        ui.allocate_ui_with_layout(vec2(118.0, 22.0), layout, |ui| ui.label(lead));
        ui.spacing_mut().item_spacing.x = 4.0;
        rest(ui);
    });
}

/// A button for each choice, which puts it in the list or takes it out. `name` is for screen readers.
fn toggles<T: Copy + PartialEq>(ui: &mut Ui, name: &str, list: &mut Vec<T>, choices: &[(T, &str)]) {
    for &(value, text) in choices {
        let is_on = list.contains(&value);
        let button = ui.add(eframe::egui::Button::new(text).selected(is_on));
        button.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, is_on, format!("{name} {text}"))
        });
        if button.clicked() {
            let all = choices.iter().map(|it| it.0);
            *list = all.filter(|it| list.contains(it) != (*it == value)).collect();
        }
    }
}
