//! A snake's head. Each part is placed relative to the one that carries it: the skull turns, the
//! eyes and jaw ride on the skull, the pupils and lids on the eyes, and the tongue on the jaw.

use eframe::egui::Color32;
use gullet_engine::pack::SnakeFace;
use three_d::{Deg, Mat4, vec3};

use super::appearance::{Face, SnakeAppearance};
use crate::gfx::{Model, Paint, at, stretch};
use crate::puzzle::palette::{self, hex};

const THROAT: Color32 = hex(0x5c1230);

pub(super) fn draw_head(
    model: &mut Model,
    neck: Mat4,
    (snake, kind): (&SnakeAppearance, SnakeFace),
    [skin, marking]: [Paint; 2],
) {
    let face = snake.face;
    // The face stays upright and toward the viewer, and only leans the way that the snake is going.
    let skull = neck
        * Mat4::from_angle_y(Deg(face.heading.x * 33.0))
        * Mat4::from_angle_x(Deg(-face.heading.y * 22.0));
    if kind == SnakeFace::Robot {
        robot(model, skull, face, [skin, marking]);
    } else {
        model.ball(skull * stretch(0.47, 0.44, 0.47), skin);
    }
    match kind {
        SnakeFace::Cyclops => {
            eye(model, skull * at(0.0, 0.17, 0.3) * Mat4::from_scale(1.55), face, skin);
        }
        _ => {
            [-0.2, 0.2].into_iter().for_each(|x| eye(model, skull * at(x, 0.22, 0.29), face, skin));
        }
    }
    match kind {
        SnakeFace::Snake | SnakeFace::Cyclops => jaws(model, skull, face, [skin, marking]),
        SnakeFace::Cat => cat(model, skull, face, [skin, marking]),
        SnakeFace::Bird => beak(model, skull, face),
        SnakeFace::Robot => {}
    }
    crest(model, skull * at(0.0, 0.38, -0.03), snake.index, marking);
}

fn robot(model: &mut Model, skull: Mat4, face: Face, [skin, marking]: [Paint; 2]) {
    model.slab(skull, [vec3(-0.44, -0.4, -0.4), vec3(0.44, 0.4, 0.36)], 0.1, skin);
    let steel = Paint::glossy(palette::STEEL);
    model.slab(
        skull,
        [vec3(-0.26, -0.16 - 0.14 * face.mouth - 0.08, 0.3), vec3(0.26, -0.08, 0.38)],
        0.02,
        Paint::matte(palette::INK),
    );
    for x in [-0.17, -0.055, 0.055, 0.17] {
        model.slab(skull, [vec3(x - 0.04, -0.17, 0.3), vec3(x + 0.04, -0.09, 0.39)], 0.01, steel);
    }
    model.rod(skull, [vec3(-0.53, 0.0, 0.0), vec3(0.53, 0.0, 0.0)], 0.11, marking);
    model.rod(skull, [vec3(0.3, 0.4, -0.2), vec3(0.38, 0.68, -0.2)], 0.02, steel);
    model.ball(skull * at(0.38, 0.7, -0.2) * Mat4::from_scale(0.06), Paint::light(palette::DANGER));
}

fn cat(model: &mut Model, skull: Mat4, face: Face, [skin, marking]: [Paint; 2]) {
    let (pink, white) = (Paint::matte(hex(0xff9db0)), Paint::matte(Color32::WHITE));
    model.ball(
        skull * at(0.0, -0.19, 0.37) * stretch(0.13, 0.03 + 0.14 * face.mouth, 0.08),
        Paint::matte(THROAT),
    );
    model.ball(skull * at(0.0, 0.02, 0.49) * stretch(0.065, 0.045, 0.04), pink);
    for side in [-1.0, 1.0] {
        let ear = skull
            * Mat4::from_angle_z(Deg(side * 36.0))
            * at(0.0, 0.33, 0.0)
            * stretch(1.0, 1.0, 0.55);
        model.lathe(ear, &[[0.2, 0.0], [0.12, 0.22], [0.0, 0.38]], |_| skin);
        model.lathe(ear * at(0.0, 0.04, 0.11), &[[0.12, 0.0], [0.0, 0.27]], |_| pink);
        model.ball(
            skull * at(side * 0.1, -0.07, 0.41) * stretch(0.125, 0.09, 0.09),
            skin.toward(marking.colour, 0.8),
        );
        for lean in [-0.1, 0.06] {
            model.rod(
                skull,
                [vec3(side * 0.17, -0.07, 0.46), vec3(side * 0.56, -0.06 + lean, 0.4)],
                0.011,
                white,
            );
        }
    }
}

fn beak(model: &mut Model, skull: Mat4, face: Face) {
    for (opening, size) in [(-14.0, 1.0), (34.0, 0.75)] {
        let half = skull
            * at(0.0, -0.04, 0.3)
            * Mat4::from_angle_x(Deg(108.0 + opening * (0.25 + face.mouth)));
        let outline = [[0.22, 0.0], [0.17, 0.2], [0.0, 0.46]];
        model.lathe(half * stretch(size, size, 0.55 * size), &outline, |_| {
            Paint::glossy(palette::ORANGE)
        });
    }
}

fn jaws(model: &mut Model, skull: Mat4, face: Face, [skin, marking]: [Paint; 2]) {
    model.ball(skull * at(0.0, -0.06, 0.27) * stretch(0.37, 0.19, 0.33), skin);
    for side in [-1.0, 1.0] {
        model.ball(
            skull * at(side * 0.08, 0.0, 0.57) * Mat4::from_scale(0.022),
            skin.toward(palette::INK, 0.7),
        );
    }

    let hinge = skull * at(0.0, -0.15, 0.05);
    let throat = Paint::matte(THROAT);
    model.ball(
        hinge
            * Mat4::from_angle_x(Deg(4.0 + face.mouth * 17.0))
            * at(0.0, 0.0, 0.22)
            * stretch(0.335, 0.07 + face.mouth * 0.1, 0.3),
        throat,
    );
    let jaw = hinge * Mat4::from_angle_x(Deg(12.0 + face.mouth * 32.0));
    model.ball(
        jaw * at(0.0, -0.04, 0.2) * stretch(0.33, 0.12, 0.31),
        skin.toward(marking.colour, 0.55),
    );
    let tongue =
        jaw * at(0.0, 0.06, 0.4) * Mat4::from_angle_x(Deg(20.0)) * Mat4::from_scale(face.tongue);
    let (fork, pink) = (vec3(0.0, 0.0, 0.28), Paint::glossy(palette::DANGER));
    for end in [vec3(0.0, 0.0, 0.0), vec3(-0.07, 0.0, 0.4), vec3(0.07, 0.0, 0.4)] {
        model.rod(tongue, [fork, end], 0.026, pink);
    }
}

fn eye(model: &mut Model, socket: Mat4, face: Face, skin: Paint) {
    const RADIUS: f32 = 0.175;
    let ink = Paint::glossy(palette::INK);
    model.ball(socket * Mat4::from_scale(RADIUS), Paint::glossy(Color32::WHITE).glowing(0.45));
    // The eyes turn back against the head's lean, so that both stay in view.
    let aim = face.gaze * 26.0 - face.heading * 16.0;
    let pupil = socket
        * Mat4::from_angle_y(Deg(aim.x))
        * Mat4::from_angle_x(Deg(-aim.y))
        * at(0.0, 0.0, RADIUS - 0.035);
    if face.dead {
        for lean in [-0.065, 0.065] {
            model.rod(pupil, [vec3(-lean, -0.065, 0.025), vec3(lean, 0.065, 0.025)], 0.024, ink);
        }
        return;
    }
    model.ball(pupil * stretch(0.09, 0.1, 0.05), ink);
    model.ball(
        pupil * at(-0.03, 0.04, 0.04) * stretch(0.027, 0.027, 0.012),
        Paint::light(Color32::WHITE),
    );
    let dome = [[1.0, 0.0], [0.95, 0.31], [0.81, 0.59], [0.59, 0.81], [0.31, 0.95], [0.0, 1.0]];
    let lid = socket
        * Mat4::from_angle_x(Deg(-72.0 + face.lids * 150.0))
        * Mat4::from_scale(RADIUS + 0.022);
    model.lathe(lid, &dome, |_| skin);
}

/// What a snake wears on its head, so that colour is not all that tells snakes apart.
fn crest(model: &mut Model, crown: Mat4, index: usize, paint: Paint) {
    let leaning = |degrees: f32| {
        crown * at(0.0, -0.35, 0.0) * Mat4::from_angle_z(Deg(degrees)) * at(0.0, 0.35, 0.0)
    };
    match index {
        0 => {}
        1 => {
            for lean in [-40.0, 40.0] {
                model.lathe(leaning(lean), &[[0.11, 0.0], [0.08, 0.17], [0.0, 0.33]], |_| paint);
            }
        }
        2 => {
            for lean in [-24.0, 0.0, 24.0] {
                model.ball(leaning(lean) * at(0.0, 0.12, 0.0) * stretch(0.07, 0.18, 0.07), paint);
            }
        }
        3 => {
            for lean in [-52.0, 52.0] {
                model.ball(leaning(lean) * at(0.0, 0.14, 0.0) * stretch(0.15, 0.15, 0.06), paint);
            }
        }
        4 => {
            model.rod(crown, [vec3(0.0, 0.0, 0.0), vec3(0.0, 0.22, 0.0)], 0.025, paint);
            model.ball(crown * at(0.0, 0.26, 0.0) * Mat4::from_scale(0.085), paint);
        }
        5 => model.lathe(
            crown,
            &[[0.0, 0.02], [0.3, 0.03], [0.18, 0.07], [0.19, 0.28], [0.0, 0.29]],
            |_| paint,
        ),
        6 => model.lathe(crown, &[[0.2, 0.0], [0.1, 0.2], [0.0, 0.42]], |_| paint),
        7 => {
            for lean in [-28.0, 28.0] {
                let stalk = [vec3(0.0, 0.0, 0.0), vec3(0.0, 0.24, 0.0)];
                model.rod(leaning(lean), stalk, 0.025, paint);
                model.ball(leaning(lean) * at(0.0, 0.27, 0.0) * Mat4::from_scale(0.07), paint);
            }
        }
        _ => model.ball(crown * at(0.0, 0.05, 0.0) * stretch(0.36, 0.1, 0.3), paint),
    }
}
