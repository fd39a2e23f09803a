//! The model, the sound and the particles of each tile.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::collections::HashSet;

use eframe::egui::{Pos2, Rect};
use gullet_engine::level::Reading;
use gullet_engine::puzzle::{Cell, Direction, Game, Move, Puzzle, Tile, TileLook};
use serde_json::{Value, json};

use super::tile_art::{TilePose, parts};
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
    for tile in Tile::built_in().filter(|&tile| tile != Tile::AIR) {
        assert!(
            triangles(tile) > triangles(Tile::AIR),
            "draw {tile:?} in `scene::scenery`, or in `Animator::draw_tiles` if it moves"
        );
    }
}

#[test]
fn every_tile_has_its_effects_when_a_snake_moves_into_it() {
    for tile in Tile::built_in() {
        let (last_sound, has_particles) = match tile {
            Tile::AIR => (Sound::Move, false),
            // Under the Snakebird rules a step into spikes or water is refused.
            Tile::WALL | Tile::SPIKES | Tile::WATER => (Sound::Bump, false),
            Tile::FRUIT => (Sound::Eat, true),
            Tile::EXIT => (Sound::Win, true),
            _ => (Sound::Portal, true),
        };
        let (sounds, particles) = effects_of(&level_with(tile), 1);
        assert_eq!((sounds.last(), particles > 0), (Some(&last_sound), has_particles), "{tile:?}");
    }
}

/// The sounds of some steps to the right, and at how many cells they raise particles.
fn effects_of(puzzle: &Puzzle, steps: usize) -> (Vec<Sound>, usize) {
    let (mut timeline, mut game) =
        (Timeline::new(puzzle.start().clone()), Game::new(puzzle.clone()));
    for _ in 0..steps {
        let (before, mut frames) = (game.state().clone(), Vec::new());
        game.play(Move { snake: 0, direction: Direction::Right }, &mut frames);
        timeline.push_move(&before, frames, false);
    }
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
    (sounds, cells.len())
}

fn level_of(tiles: &Value, row: &str) -> Puzzle {
    let grid = [row.to_owned(), "#".repeat(row.len())];
    let level = json!({ "rules": "snakebird", "tiles": tiles, "grid": grid, "snake": [[0, 0]] });
    Reading::new("tile.json", level.to_string().into()).puzzle().unwrap().clone()
}

#[test]
fn every_look_is_drawn_and_no_two_alike() {
    let triangles = |puzzle: &Puzzle| {
        let shot =
            Shot { puzzle, look: Default::default(), camera: CameraKind::Front, screen: SCREEN };
        shot.still(&[]).batches.iter().map(InstanceBatch::triangles).sum::<usize>()
    };
    let mut outlines = HashSet::new();
    for &look in TileLook::ALL {
        let tiles = json!({ "T": { "look": look } });
        let puzzle = level_of(&tiles, ".T.E");
        assert!(triangles(&puzzle) > triangles(&level_of(&tiles, "...E")), "{look:?}");
        let parts = parts(puzzle.board().row(Cell::new(1, 0)).unwrap(), TilePose::default());
        let forms: Vec<String> = parts.iter().map(|part| format!("{:?}", part.form)).collect();
        assert!(outlines.insert(forms), "{look:?}");
    }
}

#[test]
fn a_door_is_heard_to_open_and_shut_and_a_floor_to_crumble() {
    let door =
        json!({ "_": {}, "D": { "stops": ["step"], "airWhile": { "tile": "_", "is": "snake" } } });
    let sounds = effects_of(&level_of(&door, "._.DE"), 2).0;
    assert_eq!(sounds, [Sound::Move, Sound::DoorOpens, Sound::Move, Sound::DoorShuts]);
    let dirt = json!({ "%": { "stops": ["push"], "whenEntered": "." } });
    assert_eq!(effects_of(&level_of(&dirt, ".%.E"), 1), (vec![Sound::Move, Sound::Crumble], 1));
}
