//! The level's own tiles in 3D, and the built-in tiles that they turn into.

use std::collections::BTreeMap;
use std::sync::Arc;

use eframe::egui::Color32;
use gullet_engine::pack::Look;
use gullet_engine::puzzle::{Board, Cell, Playfield, Position, State, Tile, TileLook, TileRow};
use three_d::{Mat4, One, Vec2, vec2};

use super::{centre, terrain};
use crate::gfx::{Instance, InstanceBatch, Layer, Model, Paint, ease, noise, stretch};

use crate::puzzle::tile_art::{Form, Part, TilePose, parts};
use crate::puzzle::timeline::Moment;

/// A pose's shares are rounded to this many steps, so that a tile has few models.
const STEPS: f32 = 8.0;

/// A tile, and the steps of its pose.
type ModelKey = (Tile, [u8; 2]);

/// Keeps each model that has been shown. All cells that look alike are one batch.
pub struct DefinedTiles {
    look: Look,
    /// The cells that start with a defined tile.
    cells: Vec<Cell>,
    models: BTreeMap<ModelKey, Arc<Model>>,
}

type Batches = BTreeMap<ModelKey, InstanceBatch>;

impl DefinedTiles {
    pub fn new(board: &Board, look: Look) -> Self {
        let cells = board.tiles().filter(|it| !it.1.is_built_in()).map(|it| it.0).collect();
        Self { look, cells, models: BTreeMap::new() }
    }

    pub fn batches(&mut self, board: &Board, moment: Moment, time: f32) -> Vec<InstanceBatch> {
        if self.cells.is_empty() {
            return Vec::new();
        }
        let (mut batches, t) = (Batches::new(), ease(moment.t));
        let [before, after] = [moment.before, moment.after].map(|state| self.poses(board, state));
        for (index, ((old, from), (new, to))) in before.into_iter().zip(after).enumerate() {
            let cell = self.cells[index];
            let mut add = |row: &TileRow, pose, scale| {
                self.add(&mut batches, row, pose, &idling(row, cell, scale, time));
            };
            if old.tile == new.tile {
                let mix = |from: f32, to: f32| from + (to - from) * t;
                let (open, pressed) = (mix(from.open, to.open), mix(from.pressed, to.pressed));
                add(new, TilePose { open, pressed }, 1.0);
            } else {
                add(old, from, 1.0 - t);
                add(new, to, t);
            }
        }
        self.add_exit_signs(&mut batches, board, moment.after);
        batches.into_values().collect()
    }

    fn poses<'a>(&self, board: &'a Board, state: &State) -> Vec<(&'a TileRow, TilePose)> {
        let (field, table) = (Playfield::new(board, state.clone()), board.table());
        let position = (board, &field);
        let air: Vec<Tile> =
            table.defined().iter().filter(|row| position.is_air(row)).map(|row| row.tile).collect();
        let pose = |&cell: &Cell| {
            let row = &table[position.tile(cell).unwrap_or(Tile::AIR)];
            (row, TilePose::of(&position, cell, row, air.contains(&row.tile)))
        };
        self.cells.iter().map(pose).collect()
    }

    /// Above each exit hangs a small copy of each defined tile that it still waits for.
    fn add_exit_signs(&mut self, batches: &mut Batches, board: &Board, state: &State) {
        const SIZE: f32 = 0.38;
        let position = (board, state);
        let tiles: Vec<Tile> =
            position.exit_waits_for().map(|it| it.tile).filter(|it| !it.is_built_in()).collect();
        for (exit, (index, &tile)) in
            board.exits().flat_map(|exit| tiles.iter().enumerate().map(move |it| (exit, it)))
        {
            let x = (index as f32 - (tiles.len() - 1) as f32 / 2.0) * SIZE * 1.15;
            let point = (centre(exit) + vec2(x, 0.72)).extend(0.3);
            let sign = Instance { glow: 0.2, ..Instance::new(point, SIZE, Color32::WHITE) };
            self.add(batches, &board.table()[tile], TilePose::default(), &sign);
        }
    }

    fn add(&mut self, batches: &mut Batches, row: &TileRow, pose: TilePose, instance: &Instance) {
        if row.tile == Tile::AIR || instance.scale <= 0.0 {
            return;
        }
        let steps = [pose.open, pose.pressed].map(|share| (share * STEPS).round() as u8);
        let model = self.models.entry((row.tile, steps)).or_insert_with(|| {
            let [open, pressed] = steps.map(|step| f32::from(step) / STEPS);
            let mut model = Model::coarse(0.6);
            terrain::draw_lone_tile(&mut model, row.tile, &self.look);
            parts(row, TilePose { open, pressed }).iter().for_each(|it| draw_part(&mut model, it));
            Arc::new(model)
        });
        let batch = || InstanceBatch::new(model, Layer::Solid);
        batches.entry((row.tile, steps)).or_insert_with(batch).add(instance);
    }
}

/// What can be picked up bobs, what is soft breathes, and what hangs sways.
fn idling(row: &TileRow, cell: Cell, scale: f32, time: f32) -> Instance {
    let wave = |speed: f32| (time * speed + noise(cell.x, cell.y, 0) * 6.0).sin();
    let (lift, swell, turn) = match row.style.map(|style| style.look) {
        Some(TileLook::Key | TileLook::Mushroom) => (wave(2.2) * 0.04, 0.0, wave(1.3) * 0.08),
        Some(TileLook::Cloud | TileLook::Ring) => (0.0, wave(1.8) * 0.03, 0.0),
        Some(TileLook::Fire) => (wave(11.0) * 0.012, wave(11.0) * 0.024, 0.0),
        Some(TileLook::Vine) => (0.0, 0.0, wave(1.2) * 0.04),
        _ => (0.0, 0.0, 0.0),
    };
    let point = (centre(cell) + Vec2::unit_y() * lift).extend(0.0);
    Instance { turn, ..Instance::new(point, scale * (1.0 + swell), Color32::WHITE) }
}

fn draw_part(model: &mut Model, part: &Part) {
    const DROP: [[f32; 2]; 4] = [[1.0, 0.0], [0.85, 0.28], [0.4, 0.62], [0.0, 1.0]];
    let (paint, at) = (Paint::matte(part.colour).glowing(part.glow), Mat4::from_translation);
    match part.form {
        Form::Slab(corners, bevel) => model.slab(Mat4::one(), corners, bevel, paint),
        Form::Ball(centre, radii) => {
            model.ball(at(centre) * stretch(radii.x, radii.y, radii.z), paint);
        }
        Form::Rod(ends, radius) => model.rod(Mat4::one(), ends, radius, paint),
        Form::Ring(centre, radius, width) => model.ring(at(centre), radius, width, paint),
        Form::Drop(foot, radius, height) => {
            model.ball(at(foot) * Mat4::from_scale(radius), paint);
            model.lathe(at(foot) * stretch(radius, height, radius), &DROP, |_| paint);
        }
    }
}
