//! Makes a whole look from three colours.

use eframe::egui::{Role, Ui, WidgetInfo};
use gullet_engine::pack::{BackdropShape, Colour, Decoration, GroundTexture, LookFile, blend};

use crate::style::colour_text;

const WHITE: Colour = [255; 3];
const BLACK: Colour = [0; 3];

/// Says whether the colour was changed. `name` is for its tooltip, and for a screen reader.
pub fn colour_button(ui: &mut Ui, name: &str, colour: &mut Colour) -> bool {
    let button = ui.color_edit_button_srgb(colour);
    button.widget_info(|| WidgetInfo::labeled(Role::ColorWell, true, name));
    button.on_hover_text(name).changed()
}

/// A dark sky gets stars. The light leans towards the sky's colour, but stays bright enough to play by.
pub fn look_from_colours([sky, ground, topping]: [Colour; 3]) -> LookFile {
    let is_dark = sky.iter().all(|&channel| channel < 110);
    let horizon = blend(blend(sky, topping, 0.2), WHITE, if is_dark { 0.2 } else { 0.65 });
    let text = |colour| Some(colour_text(colour));
    let list = |colours: [Colour; 2]| Some(colours.map(colour_text).to_vec());
    LookFile {
        sky: list([sky, horizon]),
        clouds: list([
            blend(horizon, WHITE, if is_dark { 0.1 } else { 0.8 }),
            blend(sky, horizon, 0.6),
        ]),
        stars: Some(is_dark),
        light: text(blend([0xf2, 0xec, 0xe0], horizon, 0.15)),
        shade: text(blend([0x9c, 0x9c, 0xa8], sky, 0.2)),
        ground: text(ground),
        ground_texture: Some(GroundTexture::Plain),
        topping: text(topping),
        backdrop: Some(BackdropShape::Hills),
        backdrop_colour: text(blend(blend(sky, ground, 0.3), BLACK, 0.15)),
        decoration: Some(Decoration::None),
        decoration_colour: text(blend(topping, BLACK, 0.3)),
        ..LookFile::default()
    }
}
