//! A look and a pack's pieces, as a file gives them. Every field may be left out.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::keywords::*;
use crate::format::{Code, Report, field_name, quote};
use crate::format::{MAX_SNAKES, parse_colour};

/// The sky, light, ground and music of some puzzles. Colours are written as `#e0a030`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct LookFile {
    /// The built-in look that gives every field which is left out. The default is the one with the same name, or
    /// else `meadow`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub like: Option<BuiltInLook>,
    /// The colour at the top and that at the horizon. A third may stand between them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sky: Option<Vec<String>>,
    /// Their colour in the light, and in shade. With none listed there are no clouds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clouds: Option<Vec<String>>,
    /// Whether the sky has stars.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<bool>,
    /// A sun or a moon.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sun: Option<SunFile>,
    /// The colour of the light that casts shadows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub light: Option<String>,
    /// The colour of the light in those shadows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shade: Option<String>,
    /// The colour of walls.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ground: Option<String>,
    /// What walls are made of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ground_texture: Option<GroundTexture>,
    /// The colour of what lies on walls.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub topping: Option<String>,
    /// Its shape.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub topping_shape: Option<ToppingShape>,
    /// What is seen behind the level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backdrop: Option<BackdropShape>,
    /// Its colour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backdrop_colour: Option<String>,
    /// What drifts through the air.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weather: Option<Weather>,
    /// What stands on walls.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decoration: Option<Decoration>,
    /// The colour of its tufts and trimmings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decoration_colour: Option<String>,
    /// An Ogg Vorbis file in the pack's folder, the name of a built-in look, `chiptune`, `calypso` or `silence`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub music: Option<String>,
}

/// A disc in the sky.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct SunFile {
    /// Its colour.
    pub colour: String,
    /// From 0 at the left of the view to 1 at the right.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub x: f64,
    /// From 0 at the bottom to 1 at the top.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub y: f64,
    /// Its radius, as a share of the view's height. With 0 there is none.
    #[schemars(range(min = 0.0, max = 0.5))]
    pub size: f64,
}

impl Default for SunFile {
    fn default() -> Self {
        Self { colour: "#fffbe0".to_owned(), x: 0.85, y: 0.8, size: 0.1 }
    }
}

/// How a game's snakes, fruit, blocks and exits are drawn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct PiecesFile {
    /// One for each snake of a level, in turn. Further snakes get shades of these.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MAX_SNAKES))]
    pub snake_colours: Vec<String>,
    /// The markings on their bodies.
    pub snake_pattern: SnakePattern,
    /// Their heads.
    pub snake_face: SnakeFace,
    /// What fruit looks like.
    pub fruit_shape: FruitShape,
    /// What blocks look like.
    pub block_shape: BlockShape,
    /// What exits look like.
    pub exit_shape: ExitShape,
}

impl BuiltInLook {
    /// The built-in look with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        named(Self::ALL, name)
    }

    /// Its fields, of which only `like` and `sun` may be left out.
    pub fn file(self) -> LookFile {
        static FILES: LazyLock<BTreeMap<String, LookFile>> = LazyLock::new(|| {
            let json = serde_json::from_str(include_str!("looks.json")).expect("a test reads it");
            serde_json::from_value(json).expect("a test reads it")
        });
        FILES[&keyword(self)].clone().or(FILES["meadow"].clone())
    }
}

impl LookFile {
    /// With the fields that it leaves out taken from the look that it is like.
    pub fn completed(self) -> Self {
        let like = self.like.unwrap_or_default().file();
        self.or(like)
    }

    fn or(self, other: Self) -> Self {
        Self {
            like: self.like,
            sky: self.sky.or(other.sky),
            clouds: self.clouds.or(other.clouds),
            stars: self.stars.or(other.stars),
            sun: self.sun.or(other.sun),
            light: self.light.or(other.light),
            shade: self.shade.or(other.shade),
            ground: self.ground.or(other.ground),
            ground_texture: self.ground_texture.or(other.ground_texture),
            topping: self.topping.or(other.topping),
            topping_shape: self.topping_shape.or(other.topping_shape),
            backdrop: self.backdrop.or(other.backdrop),
            backdrop_colour: self.backdrop_colour.or(other.backdrop_colour),
            weather: self.weather.or(other.weather),
            decoration: self.decoration.or(other.decoration),
            decoration_colour: self.decoration_colour.or(other.decoration_colour),
            music: self.music.or(other.music),
        }
    }

    /// Reports what is wrong with its colours.
    pub(crate) fn check(&self, pointer: &str, report: &mut Report) {
        let colours = [
            ("light", self.light.as_ref()),
            ("shade", self.shade.as_ref()),
            ("ground", self.ground.as_ref()),
            ("topping", self.topping.as_ref()),
            ("backdropColour", self.backdrop_colour.as_ref()),
            ("decorationColour", self.decoration_colour.as_ref()),
            ("sun/colour", self.sun.as_ref().map(|sun| &sun.colour)),
        ];
        for (key, colour) in colours {
            colour.into_iter().for_each(|it| check_colour(it, &format!("{pointer}/{key}"), report));
        }
        let lists = [
            ("sky", &self.sky, 2..=3, "2 or 3 colours, from the top down"),
            ("clouds", &self.clouds, 0..=2, "at most 2 colours"),
        ];
        for (key, list, lengths, wanted) in lists {
            let pointer = format!("{pointer}/{key}");
            check_colours(list.as_deref().unwrap_or_default(), &pointer, report);
            if let Some(length) = list.as_ref().map(Vec::len).filter(|it| !lengths.contains(it))
                && report.is_sound(&pointer)
            {
                let message = format!("{} must have {wanted}, not {length}", field_name(&pointer));
                report.problem(Code::BadValue, message).at(&pointer);
            }
        }
    }
}

impl PiecesFile {
    pub(crate) fn check(&self, pointer: &str, report: &mut Report) {
        let (pointer, length) = (format!("{pointer}/snakeColours"), self.snake_colours.len());
        check_colours(&self.snake_colours, &pointer, report);
        if length > MAX_SNAKES {
            let message =
                format!("{} has {length} colours: the limit is {MAX_SNAKES}", field_name(&pointer));
            report.problem(Code::Limit, message).at(&pointer);
        }
    }
}

fn check_colours(list: &[String], pointer: &str, report: &mut Report) {
    for (index, colour) in list.iter().enumerate() {
        check_colour(colour, &format!("{pointer}/{index}"), report);
    }
}

pub(crate) fn check_colour(colour: &str, pointer: &str, report: &mut Report) {
    if parse_colour(colour).is_none() && report.is_sound(pointer) {
        let (field, written) = (field_name(pointer), quote(colour));
        let message = format!("{field} must be a colour such as `#e0a030`, not {written}");
        report.problem(Code::BadValue, message).at(pointer);
    }
}
