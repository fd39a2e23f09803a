//! All that decides how a puzzle is drawn, with every field known.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::keywords::*;
use super::{LookFile, PiecesFile};
use crate::format::{MAX_SNAKES, parse_colour};

/// Red, green and blue, as a screen shows them.
pub type Colour = [u8; 3];

/// A [`LookFile`] and a [`PiecesFile`], ready to be drawn. Those say what each field means.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the fields are those of the files")]
pub struct Look {
    /// At the top, in the middle and at the horizon.
    pub sky: [Colour; 3],
    pub clouds: Option<[Colour; 2]>,
    pub has_stars: bool,
    /// Its colour, and its x, y and size.
    pub sun: Option<(Colour, [f32; 3])>,
    pub light: Colour,
    pub shade: Colour,
    pub ground: Colour,
    pub ground_texture: GroundTexture,
    pub topping: Colour,
    pub topping_shape: ToppingShape,
    pub backdrop: BackdropShape,
    pub backdrop_colour: Colour,
    pub weather: Weather,
    pub decoration: Decoration,
    pub decoration_colour: Colour,
    /// `None` leaves Gullet's own.
    pub snake_colours: Option<[Colour; MAX_SNAKES]>,
    pub snake_pattern: SnakePattern,
    pub snake_face: SnakeFace,
    pub fruit_shape: FruitShape,
    pub block_shape: BlockShape,
    pub exit_shape: ExitShape,
}

/// This share of the way from one colour to another.
pub fn blend(from: Colour, to: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|i| (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share).round() as u8)
}

impl Look {
    /// A colour that cannot be read is grey. `check` reports it. A room has no clouds, stars or sun.
    pub fn new(file: LookFile, pieces: &PiecesFile) -> Self {
        const GREY: Colour = [128; 3];
        let mut file = file.completed();
        if file.backdrop == Some(BackdropShape::Room) {
            (file.clouds, file.stars, file.sun) = (None, None, None);
        }
        let colour = |text: Option<String>| text.as_deref().and_then(parse_colour).unwrap_or(GREY);
        let colours = |list: &[String]| {
            Vec::from_iter(list.iter().map(|it| parse_colour(it).unwrap_or(GREY)))
        };
        Self {
            sky: match colours(&file.sky.unwrap_or_default())[..] {
                [top, middle, horizon] => [top, middle, horizon],
                [top, .., horizon] => [top, blend(top, horizon, 0.5), horizon],
                _ => [GREY; 3],
            },
            clouds: match colours(&file.clouds.unwrap_or_default())[..] {
                [] => None,
                [lit] => Some([lit, blend(lit, [0; 3], 0.2)]),
                [lit, shaded, ..] => Some([lit, shaded]),
            },
            has_stars: file.stars.unwrap_or_default(),
            sun: file.sun.filter(|sun| sun.size > 0.0).map(|sun| {
                (colour(Some(sun.colour)), [sun.x, sun.y, sun.size].map(|it| it as f32))
            }),
            light: colour(file.light),
            shade: colour(file.shade),
            ground: colour(file.ground),
            ground_texture: file.ground_texture.unwrap_or_default(),
            topping: colour(file.topping),
            topping_shape: file.topping_shape.unwrap_or_default(),
            backdrop: file.backdrop.unwrap_or_default(),
            backdrop_colour: colour(file.backdrop_colour),
            weather: file.weather.unwrap_or_default(),
            decoration: file.decoration.unwrap_or_default(),
            decoration_colour: colour(file.decoration_colour),
            snake_colours: shades(&colours(&pieces.snake_colours)),
            snake_pattern: pieces.snake_pattern,
            snake_face: pieces.snake_face,
            fruit_shape: pieces.fruit_shape,
            block_shape: pieces.block_shape,
            exit_shape: pieces.exit_shape,
        }
    }
}

/// The colours, and after them lighter and darker ones in turn, so that no two snakes are alike.
fn shades(colours: &[Colour]) -> Option<[Colour; MAX_SNAKES]> {
    let shade = |snake: usize| {
        let (colour, round) = (colours[snake % colours.len()], snake / colours.len());
        let share = 1.0 - libm::powf(0.62, round.div_ceil(2) as f32);
        blend(colour, if round % 2 == 1 { [255; 3] } else { [0; 3] }, share)
    };
    (!colours.is_empty()).then(|| std::array::from_fn(shade))
}

impl From<BuiltInLook> for Look {
    fn from(look: BuiltInLook) -> Self {
        Self::new(look.file(), &PiecesFile::default())
    }
}

impl Default for Look {
    fn default() -> Self {
        static MEADOW: LazyLock<Look> = LazyLock::new(|| BuiltInLook::Meadow.into());
        *MEADOW
    }
}
