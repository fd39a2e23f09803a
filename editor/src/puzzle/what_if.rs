//! The What if tool: which change it tries, and what it says of each result.

use std::cmp::Reverse;

use eframe::egui::{Color32, Ui};
use gullet_engine::level::{Code, Reading, count};
use gullet_engine::puzzle::{Body, Cell, Move, PuzzleFile, Tile, TileRow, TileTable, parse_moves};
use gullet_solver::{Change, Effort, Limit, Lock, Verdict, WhatIf, WhatIfQuery};

use super::PuzzleEditor;
use super::grid::Grid;
use super::marks::{Mark, UNCHANGED, undecided_note};
use super::requests::TryChange;
use super::selection::Area;
use crate::command::{Paint, Tool};
use crate::document::Document;
use crate::style::{self, AMBER, GREEN, NAVY};
use crate::widgets::{progress, search_longer};

/// How many results the panel lists.
const BEST: usize = 5;
/// If a level takes more positions than this, there is no time to solve it for each cell, and its win is mended.
const MOST_TO_SOLVE_AFRESH: u64 = 2_000_000;

#[derive(Default)]
pub struct WhatIfSettings {
    /// Whether a piece is moved, and not added.
    moves: bool,
    /// The tile to move, while it is of the paint's kind. Otherwise the first such is moved.
    chosen: Option<Cell>,
    by_effort: bool,
    /// Whether only changes that leave the designer's line winning are tried, once they have chosen.
    keeps_solution: Option<bool>,
}

fn pieces(file: &PuzzleFile, tile: Tile) -> Vec<Cell> {
    let cells = Area::whole(file).into_iter().flat_map(Area::cells);
    cells.filter(|&cell| file.tile_at(cell) == Some(tile)).collect()
}

/// The ground and the air are painted, and every other tile is a piece.
fn can_be_moved(row: &TileRow) -> bool {
    row.tile != Tile::AIR && !(row.is_solid() && row.tile.is_built_in())
}

impl WhatIfSettings {
    /// Most levels want another fruit, and their exit elsewhere.
    pub fn choose_paint(&mut self, paint: Paint) {
        self.moves = matches!(paint, Paint::Tile(tile) if TileTable::plain()[tile].is_exit);
    }

    /// The tile at this cell is the one to move.
    pub fn choose_piece(&mut self, cell: Cell) {
        (self.moves, self.chosen) = (true, Some(cell));
    }

    fn change(&self, paint: Paint, file: &PuzzleFile) -> Change {
        let tile = match paint {
            Paint::Snake(index) => return Change::MoveBody(Body::Snake(index)),
            Paint::Block(index) => return Change::MoveBody(Body::Block(index)),
            Paint::Tile(tile) => tile,
        };
        let all = pieces(file, tile);
        let moves = match &file.table()[tile] {
            row if row.definition.portal => all.len() > 1,
            row => self.moves && can_be_moved(row),
        };
        let from = self.chosen.filter(|cell| all.contains(cell)).or(all.first().copied());
        from.filter(|_| moves).map_or(Change::Paint(tile), Change::MoveTile)
    }

    pub fn piece_buttons(&mut self, ui: &mut Ui, paint: Paint, file: &PuzzleFile) {
        let Paint::Tile(tile) = paint else { return };
        let (all, table) = (pieces(file, tile), file.table());
        if !can_be_moved(&table[tile]) {
            return;
        }
        ui.horizontal(|ui| {
            if !table[tile].definition.portal && !all.is_empty() {
                ui.selectable_value(&mut self.moves, false, "Add");
                ui.selectable_value(&mut self.moves, true, "Move");
            }
            if let Change::MoveTile(from) = self.change(paint, file)
                && all.len() > 1
                && ui.button("Another").on_hover_text("Move the next one instead").clicked()
            {
                self.chosen = all.iter().copied().skip_while(|&cell| cell != from).nth(1);
            }
        });
    }
}

impl PuzzleEditor {
    /// What is tried on each cell, while the tool is What if.
    pub(super) fn tried_change(&self, file: &PuzzleFile) -> Option<Change> {
        (self.settings.tool == Tool::WhatIf).then(|| self.what_if.change(self.settings.paint, file))
    }

    pub(super) fn what_if_request(
        &self,
        reading: &Reading,
        own_line: Option<&[Move]>,
    ) -> Option<TryChange> {
        let file = reading.puzzle_file()?;
        let (change, bypass) = (self.tried_change(file)?, self.bypass(reading));
        let cells = self.selection.or(Area::whole(file))?.cells().collect();
        let must_win = own_line.filter(|_| self.keeps_solution(reading)).map(<[_]>::to_vec);
        let is_large = self
            .tasks
            .outcome()
            .is_some_and(|it| it.par().is_none() || it.states > MOST_TO_SOLVE_AFRESH);
        let to_mend = own_line.filter(|_| is_large).map(<[_]>::to_vec);
        Some(TryChange::new(file, WhatIfQuery { change, cells, must_win, bypass, to_mend }))
    }

    /// The first win that the level's problems object to.
    fn bypass(&self, reading: &Reading) -> Option<Vec<Move>> {
        let snakes = reading.puzzle()?.start().snakes().len();
        let par = reading.puzzle_file()?.design.as_ref()?.par.map_or(0, |par| par as usize);
        self.tasks.problems(reading).iter().find_map(|problem| {
            let moves = parse_moves(problem.solution.as_ref()?, snakes).ok()?;
            let is_bypass = matches!(problem.code, Code::Bypass | Code::Shortcut)
                || problem.code == Code::BrokenPar && moves.len() < par;
            is_bypass.then_some(moves)
        })
    }

    pub(super) fn what_if_has_bypass(&self) -> bool {
        self.tasks.what_ifs.request().is_some_and(TryChange::has_bypass)
    }

    pub(super) fn what_if_mends(&self) -> bool {
        self.tasks.what_ifs.request().is_some_and(|it| it.to_mend().is_some())
    }

    /// At first it does while there is a locked solution, and a bypass to stop.
    fn keeps_solution(&self, reading: &Reading) -> bool {
        let by_default = || reading.locked_solution().is_some() && self.bypass(reading).is_some();
        self.what_if.keeps_solution.unwrap_or_else(by_default)
    }

    /// A lock that is broken already would put the same warning on nearly every cell.
    fn is_broken_now(&self, lock: Lock) -> bool {
        let mut problems = self.tasks.checked().into_iter().flat_map(|checked| &checked.problems);
        problems.any(|it| it.is_error() && it.field == Some(lock.pointer()))
    }

    fn breaks_a_lock(&self, result: &WhatIf) -> bool {
        result.broken_locks.iter().any(|&lock| !self.is_broken_now(lock))
    }

    /// For the tooltip of its cell.
    pub(super) fn describe_what_if(&self, result: &WhatIf, file: &PuzzleFile) -> String {
        let mut text = match &result.outcome.verdict {
            Verdict::Solvable { solution, optimal: true } => {
                format!("Par would be {}", solution.len())
            }
            Verdict::Solvable { solution, .. } => {
                format!("Your solution, mended if need be, would win in {}", solution.len())
            }
            Verdict::Unsolvable => "The level would be unsolvable".to_owned(),
            Verdict::Undecided(limit) => format!("Undecided: {}", result.outcome.progress(*limit)),
        };
        text.extend(result.effort.map(|effort| format!(", and estimated effort {effort}")));
        text.extend(result.stops_bypass.then_some("\nIt stops the present bypass"));
        for &lock in &result.broken_locks {
            let name = match lock {
                Lock::Par => "par".to_owned(),
                Lock::Solution => "the locked solution".to_owned(),
                Lock::Requirement(index) => {
                    let requirement = file.design.as_ref().and_then(|it| it.require.get(index));
                    format!(
                        "the need to {}",
                        requirement.map(|it| it.with_names(&file.table())).unwrap_or_default()
                    )
                }
            };
            text += &format!(
                "\nIt {} {name}",
                if self.is_broken_now(lock) { "still breaks" } else { "breaks" }
            );
        }
        if let (Some(limit), Some(_)) = (result.limit, result.outcome.par()) {
            text += &format!("\nThe search for its effort or its locks {limit}");
        }
        text
    }

    /// Makes the change, as one step to undo.
    pub(super) fn apply_what_if(&mut self, cell: Cell, document: &mut Document) {
        document.edit(|file: &mut PuzzleFile| match self.tried_change(file) {
            Some(Change::Paint(tile))
                if file.table()[tile].allows_start() || !file.body_cells().contains(&cell) =>
            {
                file.paint(cell, tile, self.settings.material);
            }
            Some(Change::Paint(_)) | None => {}
            Some(change) => {
                if let Some(changed) = change.applied(file, cell).filter(|_| file.contains(cell)) {
                    (*file, self.what_if.chosen) = (changed, Some(cell));
                }
            }
        });
    }

    pub(super) fn what_if_at(&self, cell: Cell) -> Option<&WhatIf> {
        self.tasks.what_ifs.replies().iter().find(|it| it.cell == cell)
    }

    /// Par, or effort in tenths.
    fn measure(&self, par: Option<usize>, effort: Option<Effort>) -> Option<usize> {
        if self.what_if.by_effort {
            effort.map(|it| (it.value() * 10.0).round() as usize)
        } else {
            par
        }
    }

    pub(super) fn what_if_marks(&self) -> Vec<Mark> {
        let effort = self.tasks.analysis.reply().and_then(|analysis| analysis.effort);
        let now = self.measure(self.tasks.par(), effort);
        let has_bypass = self.what_if_has_bypass();
        let mended = self.tasks.what_ifs.request().and_then(TryChange::to_mend);
        let mark = |result: &WhatIf| {
            let figure = match result.effort.filter(|_| self.what_if.by_effort) {
                Some(effort) => effort.to_string(),
                None => result.outcome.par().unwrap_or(0).to_string(),
            };
            let (colour, text) = match self.measure(result.outcome.par(), result.effort) {
                Some(_) if result.stops_bypass => {
                    let is_mended = result.broken_locks.is_empty() && result.limit.is_none();
                    (if is_mended { GREEN } else { AMBER }, figure)
                }
                then @ Some(_) if then == now || has_bypass => (UNCHANGED, figure),
                then @ Some(_) => {
                    (if then > now { GREEN } else { AMBER }.gamma_multiply(0.92), figure)
                }
                None if let Some(moves) =
                    result.outcome.solution().filter(|_| mended.is_some()) =>
                {
                    match Some(moves) == mended && !result.stops_bypass {
                        true => (UNCHANGED, String::new()),
                        false => (AMBER.gamma_multiply(0.92), moves.len().to_string()),
                    }
                }
                None if result.outcome.verdict == Verdict::Unsolvable => (
                    NAVY.gamma_multiply(if now.is_some() || mended.is_some() { 0.6 } else { 0.15 }),
                    "×".to_owned(),
                ),
                None if result.stops_bypass => (AMBER, "?".to_owned()),
                None => (Color32::from_white_alpha(90), "?".to_owned()),
            };
            Mark { cell: result.cell, colour, text, has_warning: self.breaks_a_lock(result) }
        };
        self.tasks.what_ifs.replies().iter().map(mark).collect()
    }

    pub(super) fn what_if_legend(&mut self, ui: &mut Ui, change: Change, file: &PuzzleFile) {
        let task = &mut self.tasks.what_ifs;
        if task.is_running() || task.was_stopped() || task.fault().is_some() {
            return progress(ui, task, "Trying", &count(task.replies().len(), "cell"));
        }
        let limits: Vec<Limit> = task.replies().iter().filter_map(|it| it.limit).collect();
        let measure = if self.what_if.by_effort { "Estimated effort" } else { "Par" };
        let usual = match change {
            _ if task.request().is_none() => "What if waits for the level's own search".to_owned(),
            Change::Paint(tile)
                if file.table()[tile].definition.portal && task.replies().is_empty() =>
            {
                "Click to place one portal, and the other is tried".to_owned()
            }
            _ if task.replies().is_empty() => "No cell gives a valid level with this".to_owned(),
            _ if task.request().and_then(TryChange::to_mend).is_some() => {
                "Amber needs a detour, and has the mended length; × is unsolvable".to_owned()
            }
            _ if task.request().is_some_and(TryChange::has_bypass) => {
                "Green stops every bypass, and amber the present one".to_owned()
            }
            Change::Paint(_) => format!("{measure} with this tile here; × is unsolvable"),
            _ => format!("{measure} with it moved here; × is unsolvable"),
        };
        ui.small(undecided_note(&limits).unwrap_or(usual));
        search_longer(ui, task, limits.contains(&Limit::Time));
    }

    /// Those that break no lock come first. A click makes one so.
    pub(super) fn best_what_ifs(&mut self, ui: &mut Ui, document: &mut Document) {
        if self.settings.tool != Tool::WhatIf {
            return;
        }
        style::section(ui, "Best changes");
        ui.horizontal(|ui| {
            ui.label("Rank by");
            ui.selectable_value(&mut self.what_if.by_effort, false, "par");
            ui.selectable_value(&mut self.what_if.by_effort, true, "estimated effort");
        });
        let mut keeps_solution = self.keeps_solution(document.reading());
        if ui.checkbox(&mut keeps_solution, "Only where my solution still wins").changed() {
            self.what_if.keeps_solution = Some(keeps_solution);
        }
        let results = self.tasks.what_ifs.replies().iter();
        let mut best: Vec<&WhatIf> =
            results.filter(|it| it.limit.is_none() && it.effort.is_some()).collect();
        best.sort_by_key(|it| {
            let measure = self.measure(it.outcome.par(), it.effort);
            (
                !it.broken_locks.is_empty(),
                self.breaks_a_lock(it),
                !it.stops_bypass,
                Reverse(measure),
            )
        });
        let mut clicked = None;
        for result in best.into_iter().take(BEST) {
            let (Some(par), Some(effort)) = (result.outcome.par(), result.effort) else { continue };
            let warning = match (result.stops_bypass, result.broken_locks.is_empty()) {
                _ if self.breaks_a_lock(result) => ", breaks a lock",
                (true, true) => ", stops every bypass",
                (true, false) => ", stops this bypass",
                (false, _) => "",
            };
            let button = ui.button(format!("{}: par {par}, effort {effort}{warning}", result.cell));
            self.pointed_at.extend(button.hovered().then_some(result.cell));
            clicked = clicked.or(button.clicked().then_some(result.cell));
        }
        if let Some(cell) = clicked {
            self.apply_what_if(cell, document);
            ui.ctx().request_repaint();
        }
    }
}
