//! How a level differs from its saved version or from another file: on the grid, in par and in its storyboard.

use eframe::egui::{Color32, Context, Label, Painter, Rect, RichText, StrokeKind, Ui};
use gullet_engine::level::{Reading, count};
use gullet_engine::pack::Look;
use gullet_engine::puzzle::{Cell, Game, PuzzleFile, Tile};
use gullet_player::Sketch;
use gullet_solver::Outcome;
use gullet_task::Task;

use super::art;
use super::grid::Grid;
use super::requests::SolvePuzzle;
use super::timeline::PlayedLine;
use crate::document::{Document, Revision};
use crate::style::{self, AMBER};
use crate::widgets::progress;

pub struct Comparison {
    /// Whether `other` follows the document's saved text.
    pub is_with_saved: bool,
    other: Revision,
    pub search: Task<SolvePuzzle>,
    /// The text that `changes` are of.
    compared: Option<Revision>,
    changes: GridChanges,
    /// The other level's line, and this one's.
    lines: [Option<PlayedLine>; 2],
}

/// Cells are those of the level as it is now.
#[derive(Default)]
struct GridChanges {
    /// What each changed cell held.
    tiles: Vec<(Cell, Tile)>,
    /// Where the snakes and the blocks were, if any has moved.
    bodies: Option<[Vec<Vec<Cell>>; 2]>,
    /// What the cells do not show.
    remarks: Vec<String>,
}

impl GridChanges {
    fn new(old: &PuzzleFile, new: &PuzzleFile) -> Self {
        let (tiles, [dx, dy]) = best_alignment(old, new);
        let shifted = |bodies: Vec<Vec<Cell>>| -> Vec<Vec<Cell>> {
            bodies.iter().map(|body| body.iter().map(|it| it.shifted(dx, dy)).collect()).collect()
        };
        let bodies = [shifted(old.all_snakes()), shifted(old.blocks.clone())];
        let bodies = (bodies != [new.all_snakes(), new.blocks.clone()]).then_some(bodies);
        let ([old_width, old_height], [width, height]) = (old.size(), new.size());
        let rules =
            |file: &PuzzleFile| Vec::from_iter(file.tiles.iter().map(|it| (*it.0, it.1.rules())));
        let remarks = [
            (!tiles.is_empty(), format!("{} changed.", count(tiles.len(), "cell"))),
            (
                old.size() != new.size(),
                format!("It was {old_width} × {old_height}, and is {width} × {height}."),
            ),
            (bodies.is_some(), "Snakes or blocks changed.".to_owned()),
            (
                old.rules.unwrap_or_default() != new.rules.unwrap_or_default(),
                "The rules changed.".to_owned(),
            ),
            (rules(old) != rules(new), "The defined tiles changed.".to_owned()),
        ];
        Self {
            tiles,
            bodies,
            remarks: remarks.into_iter().filter(|it| it.0).map(|it| it.1).collect(),
        }
    }
}

/// A grid may have grown or shrunk at any side. This finds the shift of the old one that leaves the fewest
/// cells changed, and gives those with their old tiles.
fn best_alignment(old: &PuzzleFile, new: &PuzzleFile) -> (Vec<(Cell, Tile)>, [i16; 2]) {
    let [old_rows, new_rows] = [old, new].map(|file| {
        let [width, height] = file.size().map(|side| side as i16);
        let row =
            |y| (0..width).map(|x| file.tile_at(Cell::new(x, y)).unwrap_or(Tile::AIR)).collect();
        (0..height).map(row).collect::<Vec<Vec<Tile>>>()
    });
    let changes = |[dx, dy]: [i16; 2]| {
        let cells = (0..)
            .zip(&new_rows)
            .flat_map(|(y, row)| (0..).zip(row).map(move |(x, tile)| (Cell::new(x, y), tile)));
        let changed = cells.filter_map(|(cell, &tile)| {
            let held = old_rows
                .get((cell.y - dy) as usize)
                .and_then(|row| row.get((cell.x - dx) as usize));
            Some((cell, held.copied().unwrap_or(Tile::AIR))).filter(|it| it.1 != tile)
        });
        (changed.collect::<Vec<_>>(), [dx, dy])
    };
    let [across, down] = [0, 1].map(|axis| {
        let growth = new.size()[axis] as i16 - old.size()[axis] as i16;
        growth.min(0)..=growth.max(0)
    });
    let shifts = down.flat_map(|dy| across.clone().map(move |dx| [dx, dy]));
    shifts.map(changes).min_by_key(|it| it.0.len()).unwrap_or_default()
}

impl Comparison {
    pub fn new(other: Revision, is_with_saved: bool) -> Self {
        let (search, compared, changes, lines) = Default::default();
        Self { is_with_saved, other, search, compared, changes, lines }
    }

    /// `outcome` is that of the level as it is now.
    pub fn update(&mut self, document: &Document, outcome: Option<&Outcome>, context: &Context) {
        let now = document.reading();
        if let Some(saved) =
            document.saved().filter(|&it| self.is_with_saved && it != self.other.source())
        {
            (self.other, self.compared) = (Reading::new(now.path(), saved.clone()).into(), None);
        }
        if self.compared.replace(now.clone()).as_ref() != Some(now) {
            let files = self.other.puzzle_file().zip(now.puzzle_file());
            self.changes = files.map(|(old, new)| GridChanges::new(old, new)).unwrap_or_default();
        }
        self.search.ask(SolvePuzzle::of(&self.other), context);
        let levels = [(&self.other, self.search.reply().map(|it| &it.outcome)), (now, outcome)];
        for (line, (level, outcome)) in self.lines.iter_mut().zip(levels) {
            *line = level.puzzle().and_then(|puzzle| {
                let locked =
                    level.locked_solution().and_then(|it| Game::winning_moves(puzzle, &it));
                let moves = locked.or_else(|| Some(outcome?.solution()?.to_vec()))?;
                Some(PlayedLine::new(puzzle, moves, line.take()))
            });
        }
    }

    /// Says whether it is to stay open.
    pub fn panel(&mut self, ui: &mut Ui, outcome: Option<&Outcome>) -> bool {
        let name =
            if self.is_with_saved { "the saved version".to_owned() } else { self.other.name() };
        style::section(ui, &format!("Compared with {name}"));
        let same = ["The grid is the same.".to_owned()];
        let remarks =
            if self.changes.remarks.is_empty() { &same[..] } else { &self.changes.remarks };
        ui.add(Label::new(remarks.join(" ")).wrap());
        let before =
            self.search.reply().filter(|it| it.has_ended).map(|it| it.outcome.verdict.to_string());
        match (
            before.or(self.other.has_errors().then(|| "not valid".to_owned())),
            outcome.map(|it| it.verdict.to_string()),
        ) {
            (Some(old), Some(new)) if old == new => _ = ui.label(format!("It is still {new}.")),
            (Some(old), Some(new)) => {
                _ = ui.add(Label::new(format!("It was {old}, and is {new}.")).wrap());
            }
            _ => progress(ui, &mut self.search, "Solving the other", ""),
        }
        if let [Some(old), Some(new)] = &self.lines {
            let (lost, gained) = (ui.visuals().error_fg_color, style::success(ui.visuals()));
            let mut is_same = true;
            for (line, other, lead, colour) in
                [(old, new, "No longer", lost), (new, old, "Now", gained)]
            {
                let is_own = |text: &&String| other.moments.iter().all(|it| it.text != **text);
                for text in line.moments.iter().map(|moment| &moment.text).filter(is_own) {
                    ui.add(
                        Label::new(RichText::new(format!("{lead}: {text}")).color(colour)).wrap(),
                    );
                    is_same = false;
                }
            }
            if is_same {
                let texts = |line: &PlayedLine| {
                    Vec::from_iter(line.moments.iter().map(|it| it.text.clone()))
                };
                let order = if texts(old) == texts(new) { "" } else { ", in another order" };
                ui.label(format!("The storyboard has the same moments{order}."));
            }
        }
        !ui.small_button("Stop comparing").clicked()
    }

    /// Frames each changed cell, with what it held in its corner. Bodies that have moved leave ghosts.
    pub fn draw(&self, painter: &Painter, sketch: &Sketch, look: Look) {
        let (Some(old), Some(new)) =
            (self.other.puzzle_file(), self.compared.as_ref().and_then(|it| it.puzzle_file()))
        else {
            return;
        };
        if let Some([snakes, blocks]) = &self.changes.bodies {
            let mut ghost = painter.clone();
            ghost.set_opacity(0.35);
            Sketch::new(&ghost, sketch.area(), new.size()).bodies(snakes, blocks);
        }
        let table = old.table();
        for &(cell, tile) in &self.changes.tiles {
            let rect = sketch.rect(cell);
            let corner = Rect::from_min_size(rect.min, rect.size() * 0.46);
            art::draw_tile(
                &Sketch::new(painter, corner, [1, 1]).with_look(look),
                &table,
                Cell::new(0, 0),
                tile,
            );
            painter.rect_stroke(corner, 0, (1.0, Color32::WHITE), StrokeKind::Inside);
            painter.rect_stroke(rect, 2, (2.5, AMBER), StrokeKind::Middle);
        }
    }
}
