//! A puzzle's moves as a looping GIF.
//!
//! All frames share one palette and one fixed pattern of dither. So a pixel that has not changed has
//! the same index as before, and a frame stores only those that have.

use std::path::Path;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use gullet_engine::pack::Look;
use gullet_engine::puzzle::{Move, Puzzle};
use gullet_solver::Monitor;

use super::cannot_write;
use super::still::screen_of;
use crate::failure::Failure;
use crate::gfx::{CameraKind, with_offscreen};
use crate::platform::deliver;
use crate::puzzle::Shot;

const WIDTH: u32 = 480;
/// In hundredths of a second, which is how a GIF counts.
const DELAY: u16 = 5;
/// The one index that is no colour.
const UNCHANGED: u8 = 255;
/// Bayer's matrix, which hides the bands in the sky.
const DITHER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// Its height suits the level's shape.
pub fn gif_size(puzzle: &Puzzle) -> [u32; 2] {
    let [columns, rows] = [puzzle.board().width(), puzzle.board().height()].map(|side| side as u32);
    [WIDTH, (WIDTH * (rows + 1) / columns).clamp(WIDTH / 2, WIDTH)]
}

/// Writes moves as a GIF of the usual size, seen from the front.
pub fn write_gif(
    puzzle: &Puzzle,
    look: Look,
    moves: &[Move],
    out: &Path,
    monitor: &Monitor,
    progress: impl FnMut(usize),
) -> Result<(), Failure> {
    let shot =
        Shot { puzzle, look, camera: CameraKind::Front, screen: screen_of(gif_size(puzzle)) };
    let bytes = puzzle_gif(&shot, moves, monitor, progress).map_err(Failure::UsageOrIo)?;
    deliver(out, &bytes).map_err(|error| cannot_write(out, error))
}

/// `progress` is told how many moves have been drawn, whenever that grows.
pub fn puzzle_gif(
    shot: &Shot,
    moves: &[Move],
    monitor: &Monitor,
    mut progress: impl FnMut(usize),
) -> Result<Vec<u8>, String> {
    let size = [shot.screen.width(), shot.screen.height()].map(|side| side as u32);
    let encoded = with_offscreen(|draw| {
        // The exit opens and fruit goes, so no one position has every colour.
        let samples = [0, moves.len() / 2, moves.len().saturating_sub(1)]
            .map(|played| draw(&shot.still(&moves[..played]), size));
        let mut palette = Palette::new(&samples.concat());
        let mut encoder = Encoder::new(
            Vec::new(),
            size[0] as u16,
            size[1] as u16,
            &palette.colours.color_map_rgb(),
        )?;
        encoder.set_repeat(Repeat::Infinite)?;
        let mut shown = vec![UNCHANGED; (size[0] * size[1]) as usize];
        let mut drawn = 0;
        for (played, picture) in shot.frames(moves, f32::from(DELAY) / 100.0) {
            if std::mem::replace(&mut drawn, played) != played {
                progress(played);
            }
            if monitor.is_cancelled() {
                return Err(std::io::Error::other("it was stopped").into());
            }
            let next = palette.indices(&draw(&picture, size), size[0] as usize);
            encoder.write_frame(&changes(&shown, &next, size[0] as usize))?;
            shown = next;
        }
        encoder.into_inner()
    });
    encoded?.map_err(|error| error.to_string())
}

struct Palette {
    colours: NeuQuant,
    /// For six bits of each of red, green and blue. `UNCHANGED` until it is first needed.
    nearest: Vec<u8>,
}

impl Palette {
    fn new(pixels: &[u8]) -> Self {
        // The sky has most of the pixels and a snake few, so a colour counts only so many times.
        const MOST_OF_ONE: u16 = 24;
        let mut counts = vec![0_u16; 1 << 18];
        let mut sample = Vec::new();
        for &[red, green, blue] in pixels.as_chunks().0 {
            let count = &mut counts[key([red, green, blue])];
            if *count < MOST_OF_ONE {
                *count += 1;
                sample.extend([red, green, blue, u8::MAX]);
            }
        }
        let colours = NeuQuant::new(1, UNCHANGED.into(), &sample);
        Self { colours, nearest: vec![UNCHANGED; counts.len()] }
    }

    fn indices(&mut self, pixels: &[u8], width: usize) -> Vec<u8> {
        let index = |(place, pixel): (usize, &[u8; 3])| {
            let nudge = (DITHER[place / width % 4][place % width % 4] / 2) as i8 - 4;
            let [red, green, blue] = pixel.map(|part| part.saturating_add_signed(nudge) & !3 | 2);
            let known = &mut self.nearest[key([red, green, blue])];
            if *known == UNCHANGED {
                *known = self.colours.index_of(&[red, green, blue, u8::MAX]) as u8;
            }
            *known
        };
        pixels.as_chunks().0.iter().enumerate().map(index).collect()
    }
}

fn key(colour: [u8; 3]) -> usize {
    colour.into_iter().fold(0, |key, part| key << 6 | usize::from(part >> 2))
}

/// The rows that differ, with the pixels that do not left clear.
fn changes(before: &[u8], after: &[u8], width: usize) -> Frame<'static> {
    let differs = |place: &usize| before[*place] != after[*place];
    let first_row = (0..after.len()).find(differs).unwrap_or(0) / width;
    let last_row = (0..after.len()).rfind(differs).unwrap_or(0) / width;
    let pixel = |place| if differs(&place) { after[place] } else { UNCHANGED };
    Frame {
        delay: DELAY,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        top: first_row as u16,
        width: width as u16,
        height: (last_row + 1 - first_row) as u16,
        buffer: (first_row * width..(last_row + 1) * width).map(pixel).collect(),
        ..Frame::default()
    }
}
