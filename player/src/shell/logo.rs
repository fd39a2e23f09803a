//! The name, spelt in snakes.

use eframe::egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};

use super::icons::{arc, stroke};
use super::{PAPER, accent, ink};

/// In units of a letter's height.
const WIDTH: f32 = 5.75;
const THICKNESS: f32 = 0.27;

/// Each letter's left edge and its strokes.
fn letters() -> [(f32, Vec<Vec<Vec2>>); 6] {
    let line = |points: &[[f32; 2]]| points.iter().map(Vec2::from).collect::<Vec<_>>();
    let corner = |end| {
        [line(&[[0.0, 0.0]]), arc([0.2, 0.8], 0.2, [180.0, 90.0]), line(&[[end, 1.0]])].concat()
    };
    [
        (0.0, vec![[arc([0.5, 0.5], 0.5, [-55.0, -345.0]), line(&[[0.58, 0.63]])].concat()]),
        (
            1.4,
            vec![
                [line(&[[0.0, 0.0]]), arc([0.33, 0.67], 0.33, [180.0, 0.0]), line(&[[0.66, 0.0]])]
                    .concat(),
            ],
        ),
        (2.48, vec![corner(0.48)]),
        (3.34, vec![corner(0.48)]),
        (4.2, vec![[line(&[[0.5, 0.0]]), corner(0.5)].concat(), line(&[[0.0, 0.5], [0.4, 0.5]])]),
        (5.07, vec![line(&[[0.0, 0.0], [0.68, 0.0]]), line(&[[0.34, 0.0], [0.34, 1.0]])]),
    ]
}

/// Paints it as large as fits in `room`, rippling with `time`.
pub fn paint(painter: &Painter, room: Rect, time: f32) {
    const SKIN: Color32 = Color32::from_rgb(0xff, 0x5c, 0x8a);
    let unit = (room.width() / (WIDTH + 0.5)).min(room.height() / 1.7);
    let place = |left: f32, point: Vec2| {
        room.center()
            + (point + vec2(left - WIDTH / 2.0, (time * 1.8 - left).sin() * 0.04 - 0.5)) * unit
    };
    let head = place(0.0, letters()[0].1[0][0]);
    // A drop shadow, an outline, and then the letters themselves.
    for (drop, border) in [(0.09, 0.14), (0.0, 0.14), (0.0, 0.0)] {
        let shift = vec2(0.0, drop * unit);
        let colour = |fill| if border > 0.0 { ink() } else { fill };
        for (left, strokes) in letters() {
            for line in strokes {
                let points: Vec<Pos2> =
                    line.into_iter().map(|point| place(left, point) + shift).collect();
                stroke(
                    painter,
                    &points,
                    (THICKNESS + border) * unit,
                    colour(if left == 0.0 { SKIN } else { accent() }),
                );
            }
        }
        painter.circle_filled(head + shift, (0.22 + border / 2.0) * unit, colour(SKIN));
    }
    for side in [-0.06, 0.11] {
        let eye = head + vec2(side, -0.05) * unit;
        painter.circle_filled(eye, 0.085 * unit, PAPER);
        painter.circle_filled(eye + vec2(0.025, 0.01) * unit, 0.045 * unit, ink());
    }
}
