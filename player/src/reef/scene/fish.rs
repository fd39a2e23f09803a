//! The models of fish. Each is one unit long, with its nose at x = 0.5.

use std::f32::consts::TAU;

use eframe::egui::Color32;
use gullet_engine::reef::{Character, Colour, Shape};
use three_d::{Mat4, One, Vec3, vec3};

use crate::gfx::{Model, Paint, hex};

/// Where the body's rings are.
const STATIONS: [f32; 9] = [0.5, 0.45, 0.35, 0.22, 0.14, 0.02, -0.07, -0.19, -0.3];
const SIDES: usize = 8;
const DARK: Paint = Paint::matte(hex(0x14122b));
const WHITE: Paint = Paint::matte(Color32::WHITE).glowing(0.6);

#[derive(Clone, Copy)]
struct BodyShape {
    /// Half of the body's greatest height and width.
    height: f32,
    width: f32,
    /// The share of those at each station.
    outline: [f32; 9],
    /// The height of the back fin and of the tail, and how deeply the tail is forked.
    fin: f32,
    tail: f32,
    fork: f32,
    eye: f32,
}

impl BodyShape {
    fn of(shape: Shape) -> Self {
        let round = [0.1, 0.42, 0.76, 0.97, 1.0, 0.94, 0.8, 0.48, 0.17];
        let dart = Self {
            height: 0.165,
            width: 0.095,
            outline: round,
            fin: 0.1,
            tail: 0.19,
            fork: 0.1,
            eye: 0.048,
        };
        match shape {
            Shape::Dart => dart,
            Shape::Disc => Self {
                height: 0.29,
                outline: [0.06, 0.22, 0.6, 0.92, 1.0, 0.98, 0.86, 0.52, 0.11],
                fin: 0.07,
                tail: 0.14,
                fork: 0.0,
                ..dart
            },
            Shape::Puffer => Self {
                height: 0.27,
                width: 0.22,
                outline: [0.12, 0.5, 0.82, 1.0, 1.0, 0.9, 0.7, 0.32, 0.12],
                fin: 0.04,
                tail: 0.12,
                fork: -0.03,
                eye: 0.068,
            },
            Shape::Pike => Self {
                height: 0.125,
                width: 0.07,
                outline: [0.08, 0.3, 0.68, 0.92, 1.0, 1.0, 0.92, 0.7, 0.28],
                fin: 0.08,
                tail: 0.16,
                fork: 0.13,
                eye: 0.036,
            },
            Shape::Grouper => Self {
                height: 0.22,
                width: 0.13,
                outline: [0.3, 0.62, 0.9, 1.0, 0.98, 0.88, 0.74, 0.5, 0.24],
                fin: 0.08,
                tail: 0.17,
                fork: -0.02,
                eye: 0.046,
            },
            Shape::Sail => Self { height: 0.18, fin: 0.22, tail: 0.24, fork: 0.14, ..dart },
        }
    }

    fn girth(&self, x: f32) -> f32 {
        let next = STATIONS.iter().position(|&station| station < x).unwrap_or(8).max(1);
        let along = (STATIONS[next - 1] - x) / (STATIONS[next - 1] - STATIONS[next]);
        self.outline[next - 1] + (self.outline[next] - self.outline[next - 1]) * along
    }

    /// Lays a flat shape on both flanks. Later layers lie on top of earlier ones.
    fn decal(&self, model: &mut Model, corners: &[[f32; 2]], layer: f32, paint: Paint) {
        for side in [1.0, -1.0] {
            let on_skin = |&[x, y]: &[f32; 2]| {
                vec3(x, y, side * (self.girth(x) * self.width + 0.008 + layer * 0.006))
            };
            model.fan(Mat4::one(), &Vec::from_iter(corners.iter().map(on_skin)), paint);
        }
    }

    fn eye_place(&self) -> [f32; 2] {
        [0.33, self.height * 0.27]
    }

    /// `skin` is given the band from the nose back, and the height from -1 at the belly to 1.
    fn model(&self, fins: Color32, skin: impl Fn(usize, f32) -> Color32) -> Model {
        let (mut model, place, fins) = (Model::default(), Mat4::one(), Paint::matte(fins));
        let round = |side: f32| (side / SIDES as f32 * TAU).sin_cos();
        let point = |ring: usize, side: usize| {
            let (z, y) = round(side as f32);
            vec3(
                STATIONS[ring],
                y * self.height * self.outline[ring],
                z * self.width * self.outline[ring],
            )
        };
        model.flat_faces(place, [8, SIDES], point, |band, side| {
            Paint::matte(skin(band, round(side as f32 + 0.5).1))
        });
        model.fan(
            place,
            &Vec::from_iter((0..SIDES).map(|side| point(0, side))),
            Paint::matte(skin(0, 0.0)),
        );
        let (Self { height, fin, tail, fork, .. }, top) = (*self, |x| self.girth(x) * self.height);
        for way in [1.0, -1.0] {
            let lobe = [
                vec3(-0.27, 0.0, 0.0),
                vec3(-0.3, top(-0.3) * way, 0.0),
                vec3(-0.47, tail * way, 0.03),
                vec3(-0.5, tail * 0.8 * way, 0.02),
                vec3(fork - 0.5, 0.0, 0.0),
            ];
            model.fan(place, &lobe, fins);
            let (root, tip) = (
                vec3(0.17, -height * 0.25, way * self.width),
                vec3(0.0, -height * 0.75, way * (self.width + 0.07)),
            );
            model.fan(
                place,
                &[root, tip + Vec3::unit_y() * height * 0.5, tip + Vec3::unit_x() * 0.04],
                fins,
            );
        }
        model.blade(
            place,
            &[
                [0.0, 0.0],
                [0.27, top(0.27)],
                [0.1, height + fin],
                [-0.06, top(-0.06) + fin * 0.75],
                [-0.22, top(-0.22) + fin * 0.3],
            ],
            fins,
        );
        model.blade(
            place,
            &[
                [0.0, 0.0],
                [0.02, -top(0.02)],
                [-0.16, -top(-0.1) - fin.min(0.1) * 0.7],
                [-0.2, -top(-0.2)],
            ],
            fins,
        );
        let [x, y] = self.eye_place();
        self.decal(&mut model, &circle([x, y], self.eye), 0.0, WHITE);
        self.decal(&mut model, &circle([x + self.eye * 0.22, y], self.eye * 0.58), 1.0, DARK);
        model
    }

    /// An open mouth with teeth, and a frown.
    fn add_fangs(&self, model: &mut Model) {
        let (gape, [x, y]) = (self.height.clamp(0.13, 0.2), self.eye_place());
        let (corner, upper, lower) =
            ([0.27, -gape * 0.42], [0.5, -gape * 0.05], [0.45, -gape * 0.62]);
        self.decal(model, &[corner, upper, lower], 0.5, Paint::matte(hex(0x4a0718)));
        for (lip, way) in [(upper, -1.0), (lower, 1.0)] {
            let along =
                |share: f32| [0, 1].map(|axis| corner[axis] + (lip[axis] - corner[axis]) * share);
            for share in [0.25, 0.5, 0.75] {
                let ([tip_x, tip_y], length) = (along(share + 0.12), gape * (0.1 + 0.2 * share));
                self.decal(
                    model,
                    &[along(share), along(share + 0.25), [tip_x, tip_y + way * length]],
                    1.5,
                    WHITE,
                );
            }
        }
        let brow = [[-1.3, 1.5], [1.4, 0.75], [1.4, 0.05], [-1.3, 0.95]];
        self.decal(
            model,
            &brow.map(|[across, up]| [x + across * self.eye, y + up * self.eye]),
            2.5,
            DARK,
        );
    }
}

fn circle([x, y]: [f32; 2], radius: f32) -> [[f32; 2]; 8] {
    std::array::from_fn(|corner| (corner as f32 / 8.0 * TAU).sin_cos())
        .map(|(up, across)| [x + across * radius, y + up * radius])
}

/// A species' model, and its fangs.
pub fn wild(shape: Shape, colour: Colour) -> [Model; 2] {
    let [body, dark, belly] = match colour {
        Colour::Green => [0x3fdc55, 0x14963f, 0xd4ffb0],
        Colour::Yellow => [0xffdc24, 0xe89a0c, 0xfff7c0],
        Colour::Red => [0xf5332e, 0xa80f2e, 0xffb89e],
        Colour::Blue => [0x3a62ff, 0x1a1fa0, 0xb8e4ff],
    }
    .map(hex);
    let (build, is_barred) =
        (BodyShape::of(shape), matches!(shape, Shape::Disc | Shape::Sail | Shape::Grouper));
    let mut model = build.model(dark, |band, up| match up {
        _ if is_barred && [3, 5].contains(&band) && up > -0.6 => dark,
        ..-0.6 => belly,
        0.6.. if !is_barred => dark,
        _ => body,
    });
    for prickle in (0..11_u8).filter(|_| shape == Shape::Puffer) {
        let (up, across) = (0.7 + f32::from(prickle) * 0.49).sin_cos();
        let at = |out: f32, aside: f32| {
            [0.17 + across * out - up * aside, up * out * 0.92 + across * aside]
        };
        model.blade(
            Mat4::one(),
            &[at(0.24, -0.04), at(0.37, 0.0), at(0.24, 0.04)],
            Paint::matte(belly),
        );
    }
    let mut fangs = Model::default();
    build.add_fangs(&mut fangs);
    [model, fangs]
}

pub fn player_fish(character: Character, [body, marking]: [Color32; 2]) -> Model {
    let plump = BodyShape {
        height: 0.225,
        width: 0.12,
        eye: 0.07,
        fork: -0.02,
        ..BodyShape::of(Shape::Dart)
    };
    let (build, fins, is_marked): (_, _, fn(usize, f32) -> bool) = match character {
        Character::Ivi => {
            (BodyShape { fin: 0.13, fork: 0.06, ..plump }, marking, |band, _| band < 4)
        }
        Character::Neo => (plump, body, |band, _| [3, 5].contains(&band) || band == 7),
        Character::Tod => {
            (BodyShape { height: 0.19, tail: 0.23, fork: 0.12, ..plump }, marking, |band, up| {
                band > 1 && (0.0..0.6).contains(&up)
            })
        }
    };
    let mut model = build.model(fins, |band, up| if is_marked(band, up) { marking } else { body });
    build.decal(
        &mut model,
        &[[0.42, -0.075], [0.36, -0.04], [0.43, -0.052], [0.485, -0.03]],
        0.0,
        DARK,
    );
    model
}

pub fn shark() -> Model {
    let outline = [0.1, 0.48, 0.82, 0.98, 1.0, 0.92, 0.76, 0.46, 0.17];
    let build = BodyShape {
        height: 0.15,
        width: 0.1,
        outline,
        fin: 0.0,
        tail: 0.2,
        fork: 0.13,
        eye: 0.017,
    };
    let grey = hex(0x62789a);
    let mut model = build.model(grey, |_, up| if up < 0.0 { hex(0xeef4fa) } else { grey });
    model.blade(
        Mat4::one(),
        &[[0.0, 0.12], [0.17, 0.14], [0.08, 0.22], [-0.03, 0.26]],
        Paint::matte(grey),
    );
    build.add_fangs(&mut model);
    for x in [0.22, 0.195, 0.17] {
        build.decal(
            &mut model,
            &[[x, 0.06], [x - 0.014, 0.01], [x - 0.002, -0.04], [x - 0.006, 0.01]],
            0.0,
            DARK,
        );
    }
    model
}
