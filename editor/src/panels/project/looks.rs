//! The page for a pack's looks and pieces.

use eframe::egui::{Button, CollapsingHeader, Rect, Slider, TextEdit, Ui, UiBuilder};
use gullet_engine::level::{Reading, pointer_to, same_keyword};
use gullet_engine::pack::{
    BackdropShape, BlockShape, BuiltInLook, Colour, Decoration, ExitShape, FileUse, FruitShape,
    GroundTexture, Look, LookFile, Pack, SnakeFace, SnakePattern, SunFile, ToppingShape, Weather,
};
use gullet_engine::puzzle::MAX_SNAKES;
use gullet_player::{PackPreview, Preview, Sketch, hard_to_see};
use serde_json::{Value, json};

use super::look_colours::{colour_button, look_from_colours};
use super::names::{chapter_name, look_choices, look_name, music_pointer};
use super::pack_form::{PackForm, table};
use super::sound::music_row;
use crate::style::{self, colour_text};
use crate::widgets::choice;
use crate::workspace::FileField;

pub struct LooksPage {
    /// The look that is being edited. At first it is that of the title.
    chosen: Option<String>,
    /// The name and the three colours for a new look.
    new_name: String,
    new_colours: [Colour; 3],
    /// Whether one was made in the last frame, so that their section is to close.
    has_made_look: bool,
    /// The index of the level that is shown. With none it is the sample.
    level: Option<usize>,
    /// A scene with every kind of piece.
    sample: Reading,
    preview: Option<Preview>,
}

impl Default for LooksPage {
    fn default() -> Self {
        Self {
            chosen: None,
            new_name: String::new(),
            new_colours: [[0x2b, 0x1b, 0x4d], [0x7c, 0x8b, 0xa6], [0xff, 0xc8, 0x57]],
            has_made_look: false,
            level: None,
            sample: Reading::new("sample.json", include_str!("look_sample.json").into()),
            preview: None,
        }
    }
}

impl LooksPage {
    fn name(&self, pack: &Pack) -> String {
        let chosen = self.chosen.clone().filter(|it| pack.look_names().contains(it));
        chosen.unwrap_or_else(|| look_name(pack, pack.title_look()))
    }

    pub fn music_field(&self, pack: &Pack) -> FileField {
        (music_pointer(&self.name(pack)), FileUse::Music)
    }

    pub fn form(&mut self, ui: &mut Ui, form: &mut PackForm, preview: Option<&mut PackPreview>) {
        let (pack, mut name) = (form.pack, self.name(form.pack));
        ui.horizontal_wrapped(|ui| {
            choice(ui, "Look to edit", &mut name, look_choices(pack));
            self.chosen = Some(name.clone());
            users(ui, form, &name);
        });
        let open = std::mem::take(&mut self.has_made_look).then_some(false);
        CollapsingHeader::new("New look").open(open).show(ui, |ui| self.new_look(ui, form, &name));
        let (look, pointer) = (pack.look(&name), pointer_to("/looks", &name));
        let puzzles = form.listing.levels.iter().filter_map(|level| level.puzzle());
        let snakes = puzzles.map(|puzzle| puzzle.start().snakes().len()).max().unwrap_or(1);
        ui.scope(|ui| {
            for warning in hard_to_see(&look, snakes) {
                ui.colored_label(ui.visuals().warn_fg_color, warning);
            }
        });
        style::section(ui, "This look");
        table(ui, "look", |ui| {
            sky_rows(ui, form, &pointer, &look, pack.look_file(&name).completed());
            land_rows(ui, form, &pointer, &look);
            music_row(
                ui,
                form,
                ["Music", &music_pointer(&name), "Its usual tune"],
                pack.music(&name),
                preview,
            );
        });
        style::section(ui, "Pieces, in every look");
        table(ui, "pieces", |ui| piece_rows(ui, form, &look, snakes));
    }

    fn new_look(&mut self, ui: &mut Ui, form: &mut PackForm, like: &str) {
        let label = ui.label("Name of the new look");
        ui.add(TextEdit::singleline(&mut self.new_name).hint_text("Such as attic"))
            .labelled_by(label.id);
        let name = self.new_name.trim().to_owned();
        let is_taken = form.pack.look_names().iter().any(|it| same_keyword(it.trim(), &name));
        if is_taken {
            style::hint(ui, "There is a look of that name already.");
        }
        let button = |ui: &mut Ui, text: &str| {
            ui.add_enabled(!is_taken && !name.is_empty(), Button::new(text)).clicked()
        };
        let mut made = None;
        ui.horizontal(|ui| {
            if button(ui, &format!("Start from {like}")) {
                made = Some(form.pack.look_file(like));
            }
            ui.weak("or");
            if button(ui, "Start from these colours") {
                made = Some(look_from_colours(self.new_colours));
            }
            for (name, colour) in
                ["New sky", "New ground", "New topping"].iter().zip(&mut self.new_colours)
            {
                colour_button(ui, name, colour);
            }
        });
        if let Some(look) = made {
            form.workspace.set_pack_field(&pointer_to("/looks", &name), json!(look));
            (self.chosen, self.new_name, self.has_made_look) = (Some(name), String::new(), true);
        }
    }

    pub fn picture(&mut self, ui: &mut Ui, form: &PackForm, room: Rect) {
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
        let levels = form.listing.levels.iter().enumerate().filter(|it| it.1.puzzle().is_some());
        let levels = levels.map(|(index, level)| (Some(index), level.name()));
        ui.horizontal(|ui| {
            choice(
                ui,
                "Level to show",
                &mut self.level,
                [(None, "Every piece".to_owned())].into_iter().chain(levels),
            );
            ui.weak("Drag the picture to turn it.");
        });
        let own = self.level.and_then(|index| form.listing.levels.get(index)?.puzzle());
        let Some(puzzle) = own.or(self.sample.puzzle()) else { return };
        let look = form.pack.look(&self.name(form.pack));
        let preview = self.preview.get_or_insert_with(|| Preview::new(puzzle));
        preview.go_to(puzzle, &[]);
        preview.set_look(look);
        preview.show(ui, ui.available_size());
    }
}

/// Which chapters have a look, and the button that removes it.
fn users(ui: &mut Ui, form: &mut PackForm, name: &str) {
    let pack = form.pack;
    let is_it = |written: &str| look_name(pack, written) == name;
    ui.menu_button("Use it in…", |ui| {
        for (index, chapter) in pack.chapters.iter().enumerate() {
            if ui.selectable_label(is_it(&chapter.look), chapter_name(index, chapter)).clicked() {
                form.workspace.set_pack_field(&format!("/chapters/{index}/look"), name);
            }
        }
    });
    let is_used = pack.chapters.iter().any(|it| is_it(&it.look)) || is_it(pack.title_look());
    let removal = match BuiltInLook::named(name) {
        _ if !pack.looks.contains_key(name) => None,
        Some(_) => Some("Put back the built-in look"),
        None => (!is_used).then_some("Remove this look"),
    };
    if removal.is_some_and(|text| ui.button(text).clicked()) {
        form.workspace.set_pack_field(&pointer_to("/looks", name), Value::Null);
    }
    if !is_used {
        ui.weak("No chapter has it yet.");
    }
}

/// A list is written whole when one of its colours changes.
fn colour_list(
    ui: &mut Ui,
    form: &mut PackForm,
    pointer: &str,
    colours: impl IntoIterator<Item = (String, Colour)>,
) {
    let (mut texts, mut has_changed) = (Vec::new(), false);
    for (name, mut colour) in colours {
        has_changed |= colour_button(ui, &name, &mut colour);
        texts.push(colour_text(colour));
    }
    if has_changed {
        form.workspace.adjust_pack_field(pointer, texts);
    }
}

fn row(ui: &mut Ui, name: &str, widgets: impl FnOnce(&mut Ui)) {
    ui.label(name);
    ui.horizontal(widgets);
    ui.end_row();
}

fn sky_rows(ui: &mut Ui, form: &mut PackForm, pointer: &str, look: &Look, file: LookFile) {
    let at = |key: &str| format!("{pointer}/{key}");
    let is_outdoors = look.backdrop != BackdropShape::Room;
    row(ui, "Sky", |ui| {
        let names =
            ["Sky at the top", "Sky in the middle", "Sky at the horizon"].map(str::to_owned);
        colour_list(ui, form, &at("sky"), names.into_iter().zip(look.sky));
        let mut has_stars = look.has_stars;
        if is_outdoors && ui.checkbox(&mut has_stars, "Stars").changed() {
            form.workspace.set_pack_field(&at("stars"), has_stars);
        }
    });
    if is_outdoors {
        outdoor_rows(ui, form, pointer, look, file);
    }
    row(ui, "Light and shade", |ui| {
        form.colour(ui, ["Colour of the light", &at("light")], look.light);
        form.colour(ui, ["Colour of the shade", &at("shade")], look.shade);
    });
    form.keyword_row(ui, ["Weather", &at("weather")], look.weather, Weather::ALL);
}

fn outdoor_rows(ui: &mut Ui, form: &mut PackForm, pointer: &str, look: &Look, file: LookFile) {
    let at = |key: &str| format!("{pointer}/{key}");
    row(ui, "Clouds", |ui| {
        let mut has_clouds = look.clouds.is_some();
        if ui.checkbox(&mut has_clouds, "Cloudy").changed() {
            let colours =
                [[255; 3], look.sky[1]].map(colour_text).into_iter().filter(|_| has_clouds);
            form.workspace.set_pack_field(&at("clouds"), Vec::from_iter(colours));
        }
        let names = ["Clouds in the light", "Clouds in shade"].map(str::to_owned);
        colour_list(
            ui,
            form,
            &at("clouds"),
            names.into_iter().zip(look.clouds.into_iter().flatten()),
        );
    });
    row(ui, "Sun or moon", |ui| {
        let before = file.sun.unwrap_or(SunFile { size: 0.0, ..SunFile::default() });
        let mut sun = before.clone();
        ui.spacing_mut().slider_width = 56.0;
        let slider = |value, most: f64, name| {
            Slider::new(value, 0.0..=most).max_decimals(2).show_value(false).text(name)
        };
        ui.add(slider(&mut sun.size, 0.5, "Size"));
        if let Some((mut colour, _)) = look.sun {
            ui.add(slider(&mut sun.x, 1.0, "x"));
            ui.add(slider(&mut sun.y, 1.0, "y"));
            if colour_button(ui, "Colour of the sun", &mut colour) {
                sun.colour = colour_text(colour);
            }
        }
        if sun != before && ui.input(|input| input.pointer.any_down() || !input.events.is_empty()) {
            form.workspace.adjust_pack_field(&at("sun"), json!(sun));
        }
    });
}

fn land_rows(ui: &mut Ui, form: &mut PackForm, pointer: &str, look: &Look) {
    let at = |key: &str| format!("{pointer}/{key}");
    row(ui, "Backdrop", |ui| {
        form.keyword(ui, ["Backdrop", &at("backdrop")], look.backdrop, BackdropShape::ALL);
        form.colour(ui, ["Colour of the backdrop", &at("backdropColour")], look.backdrop_colour);
    });
    row(ui, "Ground", |ui| {
        form.keyword(ui, ["Ground", &at("groundTexture")], look.ground_texture, GroundTexture::ALL);
        form.colour(ui, ["Colour of the ground", &at("ground")], look.ground);
    });
    row(ui, "Topping", |ui| {
        form.keyword(ui, ["Topping", &at("toppingShape")], look.topping_shape, ToppingShape::ALL);
        form.colour(ui, ["Colour of the topping", &at("topping")], look.topping);
    });
    row(ui, "Decoration", |ui| {
        form.keyword(ui, ["Decoration", &at("decoration")], look.decoration, Decoration::ALL);
        form.colour(
            ui,
            ["Colour of the decoration", &at("decorationColour")],
            look.decoration_colour,
        );
    });
}

/// `snakes` is the most that any level has.
fn piece_rows(ui: &mut Ui, form: &mut PackForm, look: &Look, snakes: usize) {
    row(ui, "Snakes", |ui| {
        let written = form.pack.pieces.snake_colours.len();
        let colour = |index: usize| {
            let [red, green, blue, _] = Sketch::snake_colour(look, index).to_array();
            (format!("Colour of snake {}", index + 1), [red, green, blue])
        };
        colour_list(
            ui,
            form,
            "/snakeColours",
            (0..snakes.max(written).clamp(2, MAX_SNAKES)).map(colour),
        );
        if written > 0 && ui.small_button("Usual colours").clicked() {
            form.workspace.set_pack_field("/snakeColours", Value::Null);
        }
    });
    form.keyword_row(ui, ["Pattern", "/snakePattern"], look.snake_pattern, SnakePattern::ALL);
    form.keyword_row(ui, ["Face", "/snakeFace"], look.snake_face, SnakeFace::ALL);
    form.keyword_row(ui, ["Fruit", "/fruitShape"], look.fruit_shape, FruitShape::ALL);
    form.keyword_row(ui, ["Blocks", "/blockShape"], look.block_shape, BlockShape::ALL);
    form.keyword_row(ui, ["Exit", "/exitShape"], look.exit_shape, ExitShape::ALL);
}
