//! A tap on a cell: the way there is shown, and then the snake walks it.

use eframe::egui::{Painter, Pos2, Vec2};
use gullet_engine::puzzle::{Cell, Move, Status};
use gullet_solver::walk_to;

use super::scene::on_screen;
use super::session::Session;
use crate::gfx::Viewpoint;
use crate::shell::{ALARM, PAPER, SUN, ink};

/// How long the way is shown. Any other command in that time calls the walk off.
const SECONDS: f32 = 0.8;

pub struct Walk {
    goal: Cell,
    /// `None` if there is no way.
    moves: Option<Vec<Move>>,
    seconds_left: f32,
}

impl Walk {
    /// `None` for a tap on no cell that a snake could be in.
    pub fn to(point: Pos2, session: &Session, viewpoint: &Viewpoint) -> Option<Self> {
        let (board, state) = (session.game.puzzle().board(), session.game.state());
        let reach = |cell: &Cell| {
            let (centre, side) = on_screen(*cell, viewpoint);
            centre.distance(point) / side
        };
        let goal = board.tiles().map(|it| it.0).min_by(|a, b| reach(a).total_cmp(&reach(b)))?;
        let row = &board.table()[board.tile_in(state, goal)?];
        let is_room = !row.is_solid() && !row.is_food() && session.status() == Status::Playing;
        let moves = || walk_to(board, state, session.selected, goal);
        (is_room && reach(&goal) < 0.75).then(|| Self {
            goal,
            moves: moves(),
            seconds_left: SECONDS,
        })
    }

    /// A second tap on the same cell starts the walk at once.
    pub fn after(self, earlier: Option<&Self>) -> Self {
        let is_second = earlier.is_some_and(|it| it.goal == self.goal);
        Self { seconds_left: if is_second { 0.0 } else { self.seconds_left }, ..self }
    }

    /// Says whether it is over.
    pub fn advance(&mut self, seconds: f32, session: &mut Session) -> bool {
        self.seconds_left -= seconds;
        let is_due = self.seconds_left <= 0.0;
        self.moves.iter().filter(|_| is_due).for_each(|moves| session.walk(moves));
        is_due
    }

    /// Dots along the way and a ring at its end, or else a cross.
    pub fn paint(&self, painter: &Painter, session: &Session, viewpoint: &Viewpoint) {
        let (goal, side) = on_screen(self.goal, viewpoint);
        let head = session.game.state().snakes()[session.selected].first();
        let Some((moves, &(mut cell))) = self.moves.as_ref().zip(head) else {
            for (width, colour) in [(7.0, ink()), (3.5, ALARM)] {
                for arm in [[0.2, 0.2], [0.2, -0.2]].map(|it| Vec2::from(it) * side) {
                    painter.line_segment([goal - arm, goal + arm], (width, colour));
                }
            }
            return;
        };
        for played in moves {
            cell = cell.toward(played.direction);
            painter.circle(on_screen(cell, viewpoint).0, side * 0.12, PAPER, (1.5, ink()));
        }
        painter.circle_stroke(goal, side * 0.33 - 1.0, (5.0, ink()));
        painter.circle_stroke(goal, side * 0.33, (3.0, SUN));
    }
}
