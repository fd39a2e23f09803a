//! The models that every reef has, whatever is bought.

use eframe::egui::Color32;
use three_d::{Deg, Mat4, One, vec3};

use super::glow::glow_disc;
use super::palette::{GEM, Palette};
use super::{fish, golem, ornaments};
use crate::gfx::{Layer, Model, Paint, at, hex, noise, stretch};

/// The width of a tile of the floor, and where its far edge is.
pub const FLOOR_TILE: f32 = 24.0;
pub const FLOOR_BACK: f32 = -9.0;
const PLAIN: Paint = Paint::matte(Color32::WHITE);

/// The transparent ones come last, since they are drawn in this order.
#[derive(Clone, Copy)]
pub enum Prop {
    Floor,
    Rock,
    Boulder,
    Mound,
    Spire,
    Weed,
    Branches,
    Dome,
    Plates,
    Mine,
    Link,
    Shark,
    Gem,
    Crumb,
    Halo,
    Gaze,
    Bubble,
    Speck,
}

impl Prop {
    pub const ALL: [Self; 18] = {
        use Prop::*;
        [
            Floor, Rock, Boulder, Mound, Spire, Weed, Branches, Dome, Plates, Mine, Link, Shark,
            Gem, Crumb, Halo, Gaze, Bubble, Speck,
        ]
    };

    pub fn layer(self) -> Layer {
        match self {
            Self::Rock
            | Self::Boulder
            | Self::Mine
            | Self::Shark
            | Self::Gem
            | Self::Branches
            | Self::Dome
            | Self::Plates => Layer::Solid,
            Self::Halo | Self::Gaze | Self::Bubble | Self::Speck => Layer::Glass,
            _ => Layer::Ground,
        }
    }

    pub fn model(self, palette: &Palette) -> Model {
        let (mut model, one) = (Model::default(), Mat4::one());
        let stone = |band: usize| Paint::matte(if band == 0 { palette.moss } else { palette.rock });
        match self {
            Self::Floor => floor(&mut model, palette.sand),
            Self::Rock => model.lump(stretch(1.2, 0.8, 1.0), 0.4, stone),
            // It is sandstone in any water, to stand out from the rocks of the backdrop.
            Self::Boulder => model.lump(stretch(1.04, 1.04, 0.6), 0.1, |band| {
                Paint::matte(if band == 0 { palette.moss } else { hex(0xe0a070) })
            }),
            Self::Mound | Self::Spire => {
                model.lump(at(0.0, -0.6, 0.0) * stretch(1.4, 1.4, 1.0), 0.3, stone);
                model.lump(at(0.9, -0.1, 0.3) * stretch(0.6, 0.5, 0.5), 0.4, stone);
                for (x, y, width) in [(-0.1, 0.9, 0.62), (0.12, 1.6, 0.45), (0.0, 2.2, 0.66)]
                    .into_iter()
                    .filter(|_| matches!(self, Self::Spire))
                {
                    model.lump(
                        at(x, y, 0.0) * stretch(width, 0.95 - width * 0.75, width),
                        0.35,
                        stone,
                    );
                }
            }
            Self::Weed => ornaments::kelp(&mut model, stretch(0.5, 0.5, 0.5)),
            Self::Branches => ornaments::branch(&mut model, stretch(0.5, 0.5, 0.5), 3, [PLAIN; 2]),
            Self::Dome => {
                for (x, size) in [(0.0, 0.5), (0.55, 0.3), (-0.5, 0.25)] {
                    model.lump(
                        at(x, size * 0.4, x.abs() * 0.4) * Mat4::from_scale(size),
                        0.15,
                        |band| PLAIN.toward(Color32::GRAY, (band % 2) as f32 * 0.25),
                    );
                }
            }
            Self::Plates => {
                for (x, y, width) in [(-0.3, 0.4, 0.45), (0.35, 0.62, 0.5), (-0.05, 0.95, 0.38)] {
                    model.stalk(
                        one,
                        &[[0.0, -0.1, 0.1], [x, y - 0.16, 0.07], [x, y, width], [x, y + 0.05, 0.0]],
                        6,
                        |_| PLAIN,
                    );
                }
            }
            Self::Mine => mine(&mut model),
            Self::Link => model.blade(
                one,
                &[[0.0, 0.6], [0.16, 0.3], [0.16, -0.3], [0.0, -0.6], [-0.16, -0.3], [-0.16, 0.3]],
                Paint::matte(hex(0x39405a)),
            ),
            Self::Shark => return fish::shark(),
            Self::Gem => {
                let cut = [[0.0, -1.1, 0.0], [0.0, 0.25, 1.0], [0.0, 0.75, 0.55], [0.0, 0.76, 0.0]];
                model.stalk(one, &cut, 6, |part| {
                    Paint::matte(GEM).toward(Color32::WHITE, part as f32 * 0.3)
                });
            }
            Self::Crumb => {
                model.stalk(one, &[[0.0, -1.0, 0.0], [0.0, 0.0, 1.0], [0.0, 1.0, 0.0]], 4, |_| {
                    PLAIN
                });
            }
            Self::Halo => {
                glow_disc(&mut model, one, Color32::WHITE, &[(0.0, 0.7), (0.5, 0.3), (1.0, 0.0)]);
            }
            Self::Gaze => return golem::gaze(),
            Self::Bubble => {
                glow_disc(&mut model, one, Color32::WHITE, &[(0.0, 0.03), (0.7, 0.1), (1.0, 0.5)]);
            }
            Self::Speck => model.blade(
                one,
                &[[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]],
                Paint::light(hex(0xe8ffe0)).faded(0.5),
            ),
        }
        model
    }
}

/// Low dunes, which are level where the play is.
fn floor(model: &mut Model, sand: Color32) {
    const ROWS: [f32; 11] =
        [FLOOR_BACK - 1.5, FLOOR_BACK, -6.0, -3.0, 0.0, 3.0, 6.0, 10.0, 15.0, 24.0, 110.0];
    const COLUMNS: usize = 10;
    let point = |row: usize, column: usize| {
        let random = |salt| noise(row as i32, (column % COLUMNS) as i32, salt) - 0.5;
        let height = if row == 0 { -1.0 } else { random(0) * 0.4 - 0.15 };
        vec3(
            ((column as f32 + random(1) * 0.5) / COLUMNS as f32 - 0.5) * FLOOR_TILE,
            height,
            ROWS[row] + random(2),
        )
    };
    let paint = |row: usize, column: usize| {
        Paint::matte(sand)
            .toward(hex(0xd9703a), noise(row as i32, column as i32, 3) * 0.12 + row as f32 * 0.02)
    };
    model.flat_faces(Mat4::one(), [ROWS.len() - 1, COLUMNS], point, paint);
}

/// Its spikes reach a little beyond what kills.
fn mine(model: &mut Model) {
    let (iron, red) = (Paint::matte(hex(0x343a52)), Paint::light(hex(0xff2a2a)));
    model.lump(Mat4::from_scale(0.86), 0.0, |band| {
        if band == 2 { iron.toward(Color32::BLACK, 0.4) } else { iron }
    });
    let spike = [[0.0, 0.7, 0.15], [0.0, 1.08, 0.09], [0.0, 1.25, 0.0]];
    for turn in (0..8_u8).map(|step| Mat4::from_angle_z(Deg(f32::from(step) * 45.0 + 22.0))) {
        model.stalk(turn, &spike, 4, |part| {
            if part == 0 { iron.toward(Color32::WHITE, 0.3) } else { red }
        });
    }
    model.lump(at(0.0, 0.2, 0.8) * Mat4::from_scale(0.22), 0.0, |_| red);
}
