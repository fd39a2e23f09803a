//! The sound and the particles of each event.

use eframe::egui::Color32;
use gullet_engine::puzzle::{Board, Body, Cell, Death, Event, State, Tile, TileLook};

use super::palette::{APPLE, DANGER, GOLD, ORANGE, PORTAL, PORTAL_GLOW, STEEL, WATER, hex};
use super::timeline::Animation;
use crate::audio::Sound;
use crate::gfx::Burst;

const CRUMBS: Burst = Burst {
    count: 12,
    colours: &[APPLE, ORANGE, hex(0xfff1c4)],
    size: 0.06,
    speed: 3.5,
    lift: 2.0,
    gravity: 12.0,
    life: 0.6,
    thickness: 1.0,
};
const DUST: Burst = Burst {
    count: 5,
    colours: &[hex(0xf4ecd8)],
    size: 0.09,
    speed: 2.0,
    lift: 0.3,
    gravity: 0.0,
    life: 0.35,
    ..CRUMBS
};
const SPARKS: Burst =
    Burst { count: 26, colours: &[DANGER, STEEL], speed: 7.0, thickness: 0.4, ..CRUMBS };
const SPLASH: Burst = Burst {
    count: 22,
    colours: &[WATER, Color32::WHITE],
    size: 0.08,
    lift: 5.5,
    life: 0.8,
    ..CRUMBS
};
const WARP: Burst =
    Burst { count: 14, colours: &[PORTAL, PORTAL_GLOW], lift: 0.0, gravity: 0.0, ..CRUMBS };
const GLITTER: Burst =
    Burst { count: 20, colours: &[GOLD, Color32::WHITE], speed: 4.5, life: 0.8, ..WARP };
pub const CONFETTI: Burst = Burst {
    count: 110,
    colours: &[GOLD, hex(0xff5c8a), hex(0x4de3ff), hex(0x8cf25c), Color32::WHITE, PORTAL],
    size: 0.11,
    speed: 10.0,
    lift: 3.5,
    gravity: 4.5,
    life: 2.6,
    thickness: 0.15,
};

pub fn sound(event: &Event, animation: &Animation, board: &Board) -> Option<Sound> {
    Some(match event {
        Event::Changed(cells) => {
            let [old, new] =
                [&animation.before, &animation.after].map(|it| board.tile_in(it, cells[0]));
            match board.table()[old?].style?.look {
                _ if board.table()[new?].is_solid() => Sound::DoorShuts,
                TileLook::Key => Sound::Chime,
                TileLook::Cloud => Sound::Pop,
                _ => Sound::Crumble,
            }
        }
        Event::Switched { is_air: true, .. } => Sound::DoorOpens,
        Event::Switched { .. } | Event::ExitShut => Sound::DoorShuts,
        Event::Refused { .. } => Sound::Bump,
        Event::Moved { .. } => Sound::Move,
        Event::Pushed(_) => Sound::Push,
        Event::Ate(_) => Sound::Eat,
        Event::ExitOpened => Sound::ExitOpens,
        Event::Fell(_) => Sound::Fall,
        Event::Landed(_) => Sound::Land,
        Event::Jumped(_) => Sound::Portal,
        Event::Left(_) => Sound::Leave,
        Event::BlockLost { cause: Death::Tile(Tile::WATER) | Death::Void, .. }
        | Event::Died { cause: Death::Tile(Tile::WATER), .. } => Sound::Splash,
        Event::BlockLost { .. } => Sound::Crumble,
        Event::Died { cause: Death::Tile(_), .. } => Sound::Spiked,
        Event::Died { .. } => Sound::Plunge,
        Event::Won => Sound::Win,
    })
}

/// The particles of one of an animation's events, and the cells that they fly from.
pub fn particles(
    event: &Event,
    animation: &Animation,
    board: &Board,
) -> Option<(&'static Burst, Vec<Cell>)> {
    let covering = |state: &State, body: Body, tile: Tile| {
        state
            .cells(body)
            .iter()
            .copied()
            .filter(|&cell| board.tile_in(state, cell) == Some(tile))
            .take(3)
            .collect()
    };
    let burst_of = |deadly| if deadly == Tile::WATER { &SPLASH } else { &SPARKS };
    Some(match *event {
        Event::Ate(cell) => (&CRUMBS, vec![cell]),
        Event::Changed(ref cells) => (&DUST, cells.iter().copied().take(8).collect()),
        Event::ExitOpened => (&GLITTER, board.exits().take(8).collect()),
        Event::Landed(ref bodies) => {
            let cells = bodies.iter().flat_map(|&body| animation.after.cells(body)).copied();
            (
                &DUST,
                cells
                    .filter(|cell| board.tile(cell.shifted(0, 1)) == Some(Tile::WALL))
                    .take(8)
                    .collect(),
            )
        }
        Event::Jumped(body) => {
            let (from, to) = (animation.before.cells(body), animation.after.cells(body));
            let joins =
                |[a, b]: [Cell; 2]| from.iter().zip(to).any(|it| it == (&a, &b) || it == (&b, &a));
            (&WARP, board.portals().iter().find(|&&pair| joins(pair))?.to_vec())
        }
        Event::Left(snake) => {
            (&GLITTER, covering(&animation.before, Body::Snake(snake), Tile::EXIT))
        }
        Event::BlockLost { block, cause: Death::Tile(tile) } => {
            (burst_of(tile), covering(&animation.before, Body::Block(block), tile))
        }
        Event::Died { snake, cause: Death::Tile(tile) } => {
            (burst_of(tile), covering(&animation.after, Body::Snake(snake), tile))
        }
        Event::Won => {
            let head = animation.before.snakes().iter().find_map(|snake| snake.first().copied());
            (&CONFETTI, head.into_iter().chain(board.exits()).take(1).collect())
        }
        _ => return None,
    })
}
