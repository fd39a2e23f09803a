//! The pictures on the palette's buttons.

use eframe::egui::{Color32, Painter, Rect, Shape, vec2};
use gullet_engine::puzzle::{Cell, Material, TileTable};
use gullet_player::Sketch;

use crate::command::{Paint, Tool};

/// Lines through points of a square of 16 by 16.
fn lines(tool: Tool) -> &'static [&'static [[u8; 2]]] {
    match tool {
        Tool::Brush => {
            &[&[[1, 15], [2, 11], [12, 1], [15, 4], [5, 14], [1, 15]], &[[10, 3], [13, 6]]]
        }
        Tool::Line => {
            &[&[[1, 15], [15, 1]], &[[1, 11], [1, 15], [5, 15]], &[[11, 1], [15, 1], [15, 5]]]
        }
        Tool::Rectangle => &[&[[1, 3], [15, 3], [15, 13], [1, 13], [1, 3]]],
        Tool::Fill => &[
            &[[5, 0], [13, 8], [7, 14], [1, 8], [7, 2]],
            &[[1, 8], [13, 8]],
            &[[15, 11], [16, 14], [15, 15], [14, 14], [15, 11]],
        ],
        Tool::Eraser => {
            &[&[[15, 15], [5, 15], [1, 11], [10, 2], [15, 7], [7, 15]], &[[5, 7], [10, 12]]]
        }
        Tool::Picker => &[
            &[[9, 5], [2, 12], [1, 15], [4, 14], [11, 7]],
            &[[8, 3], [13, 8]],
            &[[10, 4], [13, 1], [15, 3], [12, 6]],
        ],
        Tool::Select => &[
            &[[1, 6], [1, 1], [6, 1]],
            &[[10, 1], [15, 1], [15, 6]],
            &[[15, 10], [15, 15], [10, 15]],
            &[[6, 15], [1, 15], [1, 10]],
        ],
        Tool::WhatIf | Tool::Require(_) | Tool::Pin | Tool::Waypoint(_) => {
            &[&[[4, 5], [5, 2], [8, 1], [11, 2], [12, 5], [8, 9], [8, 11]], &[[8, 13], [8, 15]]]
        }
    }
}

pub fn tool(painter: &Painter, rect: Rect, tool: Tool, colour: Color32) {
    let rect = Rect::from_center_size(rect.center(), vec2(19.0, 19.0));
    for points in lines(tool) {
        let points = points.iter().map(|&[x, y]| rect.lerp_inside(vec2(x.into(), y.into()) / 16.0));
        painter.add(Shape::line(points.collect(), (1.5, colour)));
    }
}

pub fn paint(painter: &Painter, rect: Rect, table: &TileTable, paint: Paint, material: Material) {
    let (sketch, cell) = (Sketch::new(painter, rect, [1, 1]), Cell::new(0, 0));
    let as_number = |index: usize| [vec![Vec::new(); index], vec![vec![cell]]].concat();
    sketch.sky(sketch.area());
    match paint {
        Paint::Tile(tile) => sketch.tile(table, cell, material, |at| (at == cell).then_some(tile)),
        Paint::Snake(index) => sketch.bodies(&as_number(index), &[]),
        Paint::Block(index) => sketch.bodies(&[], &as_number(index)),
    }
}
