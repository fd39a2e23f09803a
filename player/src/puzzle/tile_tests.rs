//! The model, the sound and the particles of each tile.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use eframe::egui::{Pos2, Rect};
use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Direction, Game, Move, Puzzle, Tile};
use serde_json::json;

use super::timeline::Timeline;
use super::{Shot, effects};
use crate::audio::Sound;
use crate::gfx::{CameraKind, InstanceBatch};

const SCREEN: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(400.0, 300.0));

/// The tile is just right of the snake's head. There is a second, since portals come in pairs.
/// Neither has a wall under it, whose grass it could hide.
fn level_with(tile: Tile) -> Puzzle {
    let row = "..?...?..".replace('?', &tile.symbol().to_string());
    let grid = ["........E", &row, "##...#..."];
    let level = json!({ "rules": "snakebird", "grid": grid, "snakes": [[[1, 1], [0, 1]]] });
    let reading = Reading::new("tile.json", level.to_string().into());
    reading.puzzle().unwrap_or_else(|| panic!("{}", reading.render_all())).clone()
}

#[test]
fn every_tile_is_drawn_in_3d() {
    let triangles = |tile| {
        let (puzzle, look) = (&level_with(tile), Default::default());
        let picture = Shot { puzzle, look, camera: CameraKind::Front, screen: SCREEN }.still(&[]);
        picture.batches.iter().map(InstanceBatch::triangles).sum::<usize>()
    };
    for tile in Tile::BUILT_IN.into_iter().filter(|&tile| tile != Tile::AIR) {
        assert!(
            triangles(tile) > triangles(Tile::AIR),
            "draw {tile:?} in `scene::scenery`, or in `Animator::draw_tiles` if it moves"
        );
    }
}

#[test]
fn every_tile_has_its_effects_when_a_snake_moves_into_it() {
    for tile in Tile::BUILT_IN {
        let (last_sound, has_particles) = match tile {
            Tile::AIR => (Sound::Move, false),
            // Under the Snakebird rules a step into spikes or water is refused.
            Tile::WALL | Tile::SPIKES | Tile::WATER => (Sound::Bump, false),
            Tile::FRUIT => (Sound::Eat, true),
            Tile::EXIT => (Sound::Win, true),
            _ => (Sound::Portal, true),
        };
        let puzzle = level_with(tile);
        let (mut timeline, mut frames) = (Timeline::new(puzzle.start().clone()), Vec::new());
        Game::new(puzzle.clone()).play(Move { snake: 0, direction: Direction::Right }, &mut frames);
        timeline.push_move(puzzle.start(), frames, false);
        let (mut sounds, mut cells) = (Vec::new(), Vec::new());
        while !timeline.is_idle() {
            timeline.advance(0.1, |animation| {
                for event in &animation.events {
                    sounds.extend(effects::sound(event, animation, puzzle.board()));
                    let particles = effects::particles(event, animation, puzzle.board());
                    cells.extend(particles.into_iter().flat_map(|(_, cells)| cells));
                }
            });
        }
        assert_eq!(
            (sounds.last(), !cells.is_empty()),
            (Some(&last_sound), has_particles),
            "{tile:?}"
        );
    }
}
