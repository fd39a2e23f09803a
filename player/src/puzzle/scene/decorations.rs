//! What stands on top of walls. It is small and round, so that nobody takes it for fruit or spikes.

use eframe::egui::Color32;
use gullet_engine::pack::{Decoration, Look};
use gullet_engine::puzzle::Cell;
use three_d::{Deg, Mat4, vec3};

use super::{centre, on};
use crate::gfx::{Model, Paint, at, hex, noise, stretch};
use crate::puzzle::palette;

pub fn decorate(model: &mut Model, cell: Cell, look: &Look) {
    let random = |salt| noise(cell.x, cell.y, salt);
    // They stand behind the plane of play, where no snake passes through them.
    let root = on(centre(cell)) * at(random(2) * 0.7 - 0.35, 0.5, -0.55);
    let sized = root * Mat4::from_scale(0.85 + 0.5 * random(4));
    let own = Paint::glossy(palette::rgb(look.decoration_colour));
    match (look.decoration, random(3)) {
        (Decoration::None, _)
        | (Decoration::Furnishings | Decoration::Aerials | Decoration::Sweets, ..0.3) => {}
        (_, 0.75..) | (Decoration::Cacti | Decoration::Firs | Decoration::Vents, 0.2..0.55) => {}
        (Decoration::Furnishings, ..0.45) => books(model, sized, own),
        (Decoration::Furnishings, ..0.6) => lamp(model, sized, own),
        (Decoration::Furnishings, _) => pot_plant(model, sized, own),
        (Decoration::Aerials, ..0.55) => warning_light(model, sized, own),
        (Decoration::Aerials, _) => aerial(model, sized, own),
        (Decoration::Sweets, ..0.55) => pebble(model, sized, own.colour),
        (Decoration::Sweets, _) => lollipop(model, sized, own),
        (Decoration::Vents, ..0.55) => pebble(model, sized, hex(0x3b3342)),
        (Decoration::Cacti, ..0.55) => pebble(model, sized, hex(0xc98a5a)),
        (Decoration::Firs, ..0.55) => pebble(model, sized, Color32::WHITE),
        (_, ..0.55) => tuft(model, root, 0.9 + 0.5 * random(4), own.colour),
        (Decoration::Flowers, _) => {
            flower(model, root, if random(5) < 0.5 { Color32::WHITE } else { hex(0xcdb4ff) });
        }
        (Decoration::Toadstools, _) => toadstool(model, sized, Paint::matte(hex(0xa8552a))),
        (Decoration::Cacti, _) => cactus(model, sized),
        (Decoration::Firs, _) => fir(model, sized),
        (Decoration::Crystals, _) => crystals(model, sized),
        (Decoration::Vents, _) => vent(model, sized),
    }
}

fn tuft(model: &mut Model, root: Mat4, height: f32, colour: Color32) {
    for lean in [-28.0, 0.0, 30.0] {
        let blade = root * Mat4::from_angle_z(Deg(lean)) * stretch(1.0, height, 1.0);
        model.lathe(blade, &[[0.04, 0.0], [0.03, 0.1], [0.0, 0.2]], |_| Paint::matte(colour));
    }
}

fn pebble(model: &mut Model, root: Mat4, colour: Color32) {
    model.ball(root * at(0.0, 0.04, 0.0) * stretch(0.11, 0.07, 0.09), Paint::matte(colour));
}

fn flower(model: &mut Model, root: Mat4, petals: Color32) {
    model.rod(root, [vec3(0.0, 0.0, 0.0), vec3(0.0, 0.2, 0.0)], 0.014, Paint::matte(palette::LEAF));
    let bloom = root * at(0.0, 0.22, 0.02) * Mat4::from_angle_x(Deg(-25.0));
    model.ball(bloom * at(0.0, 0.0, 0.015) * Mat4::from_scale(0.03), Paint::matte(palette::GOLD));
    for petal in 0..5_u8 {
        let turned = bloom * Mat4::from_angle_z(Deg(f32::from(petal) * 72.0));
        model.ball(
            turned * at(0.0, 0.052, 0.0) * stretch(0.032, 0.038, 0.014),
            Paint::matte(petals),
        );
    }
}

fn toadstool(model: &mut Model, root: Mat4, cap: Paint) {
    let stalk = [vec3(0.0, 0.0, 0.0), vec3(0.0, 0.17, 0.0)];
    model.rod(root, stalk, 0.04, Paint::matte(hex(0xfff1d6)));
    model.ball(root * at(0.0, 0.19, 0.0) * stretch(0.13, 0.065, 0.13), cap);
}

fn cactus(model: &mut Model, root: Mat4) {
    let green = Paint::matte(hex(0x3f9a5a));
    model.ball(root * at(0.0, 0.19, 0.0) * stretch(0.065, 0.24, 0.065), green);
    for (x, y) in [(-0.12, 0.17), (0.12, 0.11)] {
        model.rod(root, [vec3(0.0, y, 0.0), vec3(x, y + 0.02, 0.0)], 0.03, green);
        model.ball(root * at(x, y + 0.08, 0.0) * stretch(0.04, 0.095, 0.04), green);
    }
}

fn fir(model: &mut Model, root: Mat4) {
    for (y, width) in [(0.03, 0.17), (0.15, 0.13), (0.27, 0.09)] {
        let tier = [[0.0, 0.0], [width, 0.0], [width * 0.6, 0.08], [0.0, 0.17]];
        model.lathe(root * at(0.0, y, 0.0), &tier, |height| {
            Paint::matte(if height > 0.1 { Color32::WHITE } else { hex(0x2c7a62) })
        });
    }
}

fn crystals(model: &mut Model, root: Mat4) {
    let glow = Paint::glossy(hex(0xffe9a8)).glowing(0.7);
    for (lean, height) in [(-32.0, 0.09), (4.0, 0.14), (36.0, 0.07)] {
        let place = root * Mat4::from_angle_z(Deg(lean)) * at(0.0, height, 0.0);
        model.ball(place * stretch(0.04, height, 0.04), glow);
    }
}

fn vent(model: &mut Model, root: Mat4) {
    model.lathe(root, &[[0.17, 0.0], [0.09, 0.15], [0.0, 0.13]], |_| Paint::matte(hex(0x3b3342)));
    let lava = Paint::glossy(hex(0xff7a29)).glowing(0.9);
    model.ball(root * at(0.0, 0.15, 0.0) * stretch(0.08, 0.045, 0.08), lava);
    for (x, y, size) in [(0.03, 0.26, 0.025), (-0.03, 0.35, 0.017)] {
        model.ball(root * at(x, y, 0.0) * Mat4::from_scale(size), lava);
    }
}

fn books(model: &mut Model, root: Mat4, own: Paint) {
    for (index, (shift, colour)) in
        (0_u8..).zip([(0.0, own.colour), (0.03, hex(0xf1e3c2)), (-0.02, hex(0x3f6f9a))])
    {
        let (bottom, half) = (f32::from(index) * 0.06 + 0.02, 0.15 - 0.02 * f32::from(index));
        model.slab(
            root,
            [vec3(shift - half, bottom, -0.09), vec3(shift + half, bottom + 0.06, 0.09)],
            0.012,
            Paint::matte(colour),
        );
    }
}

fn lamp(model: &mut Model, root: Mat4, own: Paint) {
    model.lathe(root, &[[0.08, 0.0], [0.07, 0.05], [0.015, 0.08], [0.015, 0.26]], |_| own);
    model.lathe(root, &[[0.14, 0.24], [0.07, 0.4], [0.0, 0.4]], |_| {
        Paint::matte(hex(0xffe9a8)).glowing(0.8)
    });
}

fn pot_plant(model: &mut Model, root: Mat4, own: Paint) {
    model.lathe(root, &[[0.07, 0.0], [0.1, 0.15], [0.0, 0.14]], |_| own);
    tuft(model, root * at(0.0, 0.13, 0.0) * stretch(1.3, 1.0, 1.3), 1.2, palette::LEAF);
}

fn warning_light(model: &mut Model, root: Mat4, own: Paint) {
    model.lathe(root, &[[0.1, 0.0], [0.1, 0.07], [0.0, 0.07]], |_| Paint::glossy(palette::IRON));
    model.ball(root * at(0.0, 0.09, 0.0) * Mat4::from_scale(0.07), own.glowing(0.9));
}

fn aerial(model: &mut Model, root: Mat4, own: Paint) {
    let steel = Paint::glossy(palette::STEEL);
    model.rod(root, [vec3(0.0, 0.0, 0.0), vec3(0.0, 0.4, 0.0)], 0.014, steel);
    for (y, half) in [(0.2, 0.11), (0.29, 0.07)] {
        model.rod(root, [vec3(-half, y, 0.0), vec3(half, y, 0.0)], 0.012, steel);
    }
    model.ball(root * at(0.0, 0.42, 0.0) * Mat4::from_scale(0.035), own.glowing(0.9));
}

fn lollipop(model: &mut Model, root: Mat4, own: Paint) {
    let white = Paint::glossy(Color32::WHITE);
    model.rod(root, [vec3(0.0, 0.0, 0.0), vec3(0.0, 0.24, 0.0)], 0.014, white);
    model.ring(root * at(0.0, 0.3, 0.0), 0.075, 0.035, own);
    model.ball(root * at(0.0, 0.3, 0.0) * stretch(0.05, 0.05, 0.035), white);
}
