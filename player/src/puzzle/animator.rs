//! Animates and draws the engine's events. It holds no rules.

use std::cell::RefCell;
use std::sync::Arc;

use eframe::egui::{Color32, Pos2, Rect};
use gullet_engine::pack::Look;
use gullet_engine::puzzle::{
    BlockedJump, Body, Cell, Death, Direction, Event, Game, Position, Puzzle, State, Status, Tile,
};
use three_d::{EuclideanSpace, Mat4, MetricSpace, Point3, Transform, Vec2, Vec3};

use super::effects;

use super::pose::{joints, pose};
use super::scene::{self, centre, heading};
use super::snake_animation::{LONG_AGO, SnakeAnimation, Surroundings};
use super::timeline::{Animation, AnimationKind, Timeline};
use crate::audio::Sound;
use crate::gfx::{
    Backdrop, CameraRig, InstanceBatch, Layer, Model, Paint, Particles, Picture, Quality,
    Viewpoint, approach, at, ease,
};

pub struct Animator {
    puzzle: Puzzle,
    pub look: Look,
    scenery: Arc<Model>,
    /// It makes models as they are first drawn.
    defined_tiles: RefCell<scene::DefinedTiles>,
    pub timeline: Timeline,
    snake_animations: Vec<SnakeAnimation>,
    particles: Particles,
    /// From the latest move. It is shown once that has been acted out.
    pub blocked_jump: Option<BlockedJump>,
    /// From 0 to 1.
    exit_open: f32,
    /// The seconds of idle animation so far.
    time: f32,
    /// False when motion is reduced: nothing bobs, shakes or scatters.
    has_motion: bool,
}

/// How a picture of the level is to be drawn.
pub struct ViewOptions {
    pub viewpoint: Viewpoint,
    pub key_light: f32,
    pub quality: Quality,
    /// The snake to mark, if the player has a choice.
    pub selected: Option<usize>,
}

impl Animator {
    pub fn new(puzzle: &Puzzle, look: Look) -> Self {
        let mut animator = Self {
            puzzle: puzzle.clone(),
            look,
            scenery: Arc::new(scene::scenery(puzzle, &look)),
            defined_tiles: scene::DefinedTiles::new(puzzle.board(), look).into(),
            timeline: Timeline::new(puzzle.start().clone()),
            snake_animations: Vec::new(),
            particles: Particles::default(),
            blocked_jump: None,
            exit_open: f32::from((puzzle.board(), puzzle.start()).is_exit_open()),
            time: 0.0,
            has_motion: true,
        };
        for (index, cells) in puzzle.start().snakes().iter().enumerate() {
            let way = puzzle
                .facing()
                .filter(|_| index == 0)
                .or(forward(cells))
                .unwrap_or(Direction::Right);
            animator.snake_animations.push(SnakeAnimation::new(index, heading(way)));
        }
        animator
    }

    /// A viewpoint for all of `screen` that fits the level into `frame`.
    pub fn viewpoint(&self, rig: &CameraRig, screen: Rect, frame: Rect) -> Viewpoint {
        rig.viewpoint(scene::bounds(self.puzzle.board()), screen, frame)
    }

    /// Drops what is queued, and shows a game's position at once.
    pub fn cut_to(&mut self, game: &Game) {
        self.timeline.cut_to(game.state());
        self.snake_animations.iter_mut().for_each(|snake_animation| snake_animation.death = None);
        // A position does not say who died or how, so the last move is played again.
        let mut frames = Vec::<(Event, State)>::new();
        game.observe_last_move(&mut frames);
        for (event, _) in frames {
            if let Event::Died { snake, cause } = event {
                self.snake_animations[snake].death = Some((cause, LONG_AGO));
            }
        }
    }

    /// Moves the picture on, and returns the sounds that are due.
    pub fn advance(
        &mut self,
        seconds: f32,
        selected: Option<usize>,
        has_motion: bool,
    ) -> Vec<Sound> {
        self.has_motion = has_motion;
        self.time += if has_motion { seconds } else { 0.0 };
        let mut started = Vec::new();
        self.timeline.advance(seconds, |animation| started.push(animation.clone()));
        let sounds = started.iter().flat_map(|animation| self.begin(animation)).collect();
        self.particles.advance(seconds);

        let (board, state) = (self.puzzle.board(), self.timeline.moment().after);
        let hungry = state.fruit_left() > 0;
        let is_open = f32::from((board, state).is_exit_open());
        self.exit_open += (is_open - self.exit_open) * approach(7.0, seconds);
        let is_uneaten = |cell: &Cell| board.tile_in(state, *cell) == board.tile(*cell);
        let goals: Vec<Vec2> = match hungry {
            true => board.fruit().iter().copied().filter(is_uneaten).map(centre).collect(),
            false => board.exits().map(centre).collect(),
        };
        for (index, (snake_animation, cells)) in
            self.snake_animations.iter_mut().zip(state.snakes()).enumerate()
        {
            let Some(head) = cells.first().copied().map(centre) else { continue };
            let goal = goals
                .iter()
                .copied()
                .min_by(|a, b| a.distance2(head).total_cmp(&b.distance2(head)));
            snake_animation.advance(
                seconds,
                self.time,
                &Surroundings {
                    head,
                    goal,
                    hungry,
                    selected: selected.is_none_or(|snake| snake == index),
                },
            );
        }
        sounds
    }

    fn begin(&mut self, animation: &Animation) -> Vec<Sound> {
        if animation.reversed || animation.kind == AnimationKind::Cut {
            let state = if animation.reversed { &animation.before } else { &animation.after };
            for (snake_animation, cells) in self.snake_animations.iter_mut().zip(state.snakes()) {
                snake_animation.heading = forward(cells).map_or(snake_animation.heading, heading);
                snake_animation.death =
                    snake_animation.death.filter(|_| state.status() == Status::Dead);
            }
            return Vec::new();
        }
        for event in &animation.events {
            self.react(event, animation.kind);
            let burst = effects::particles(event, animation, self.puzzle.board())
                .filter(|_| self.has_motion);
            if let Some((burst, cells)) = burst {
                cells
                    .into_iter()
                    .for_each(|cell| self.particles.emit(burst, centre(cell).extend(0.3)));
            }
        }
        // A fall is heard once, as it starts.
        let is_heard = |event: &&Event| {
            !matches!((event, animation.kind), (Event::Fell(_), AnimationKind::Fall(1..)))
        };
        let heard = animation.events.iter().filter(is_heard);
        heard.filter_map(|event| effects::sound(event, animation, self.puzzle.board())).collect()
    }

    fn react(&mut self, event: &Event, kind: AnimationKind) {
        match (event, kind) {
            (&Event::Moved { snake, direction }, _) => {
                self.snake_animations[snake].heading = heading(direction);
            }
            (Event::Ate(_), AnimationKind::Step(snake)) => self.snake_animations[snake].meal = 0.0,
            (&Event::Died { snake, cause }, _) => {
                self.snake_animations[snake].death = Some((cause, 0.0));
            }
            (Event::Landed(bodies), _) => {
                for (index, snake_animation) in self.snake_animations.iter_mut().enumerate() {
                    if bodies.contains(&Body::Snake(index)) {
                        snake_animation.landing = 0.0;
                    }
                }
            }
            _ => {}
        }
    }

    /// The cause of the death that is being shown.
    pub fn death(&self) -> Option<Death> {
        self.snake_animations
            .iter()
            .find_map(|snake_animation| snake_animation.death)
            .map(|(cause, _)| cause)
    }

    /// The snake that is drawn at a point of the screen.
    pub fn snake_at(&self, viewpoint: &Viewpoint, point: Pos2) -> Option<usize> {
        let reach = |cell: Cell| {
            let (middle, size) = scene::on_screen(cell, viewpoint);
            middle.distance(point) / size
        };
        let snakes = self.timeline.moment().after.snakes().iter().enumerate();
        let cells =
            snakes.flat_map(|(snake, cells)| cells.iter().map(move |&cell| (snake, reach(cell))));
        cells
            .filter(|&(_, reach)| reach < 0.75)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(snake, _)| snake)
    }

    pub fn picture(&self, options: &ViewOptions) -> Picture {
        let (mut actors, mut glass) = (Model::default(), Model::default());
        self.draw_tiles(&mut actors, &mut glass);
        self.draw_bodies(&mut actors, options);
        self.particles.draw(&mut actors);
        let (board, moment) = (self.puzzle.board(), self.timeline.moment());
        let mut batches = vec![
            InstanceBatch::of_one(&Arc::new(actors), Layer::Solid),
            InstanceBatch::of_one(&self.scenery, Layer::Solid),
        ];
        batches.extend(self.defined_tiles.borrow_mut().batches(board, moment, self.time));
        batches.push(InstanceBatch::of_one(&Arc::new(glass), Layer::Glass));
        Picture {
            backdrop: Backdrop::Sky(self.look, self.time),
            batches,
            bounds: scene::bounds(self.puzzle.board()),
            viewpoint: options.viewpoint,
            key_light: options.key_light,
            quality: options.quality,
        }
    }

    fn draw_tiles(&self, actors: &mut Model, glass: &mut Model) {
        let (board, moment) = (self.puzzle.board(), self.timeline.moment());
        // A faint dot marks each empty cell, to show the grid's extent and to count distances by.
        for point in board.find(Tile::AIR).map(centre) {
            let dot = at(point.x, point.y, -0.05) * Mat4::from_scale(0.035);
            glass.disc(dot, 1, |_, _| Paint::light(Color32::WHITE).faded(0.3));
        }
        for (index, cell) in board.find(Tile::FRUIT).enumerate() {
            let [before, after] = [moment.before, moment.after]
                .map(|state| f32::from(board.tile_in(state, cell) == Some(Tile::FRUIT)));
            scene::draw_fruit(
                actors,
                cell,
                (self.look.fruit_shape, index),
                before + (after - before) * ease(moment.t),
                self.time,
            );
        }
        board.exits().for_each(|cell| {
            scene::draw_exit(
                actors,
                glass,
                (cell, self.look.exit_shape),
                self.exit_open,
                self.time,
            );
        });
        board
            .find(Tile::PORTAL)
            .for_each(|cell| scene::draw_portal(actors, glass, cell, self.time));
        if let Some(jump) = self.blocked_jump.as_ref().filter(|_| self.timeline.is_idle()) {
            scene::draw_blocked_jump(actors, glass, jump);
        }
        scene::draw_water(glass, board, self.time);
    }

    /// Where there are several snakes each has a number behind its head, and where there are several
    /// blocks each has a letter on every cell. So none is known by its colour alone.
    pub fn labels(&self) -> Vec<(Vec3, char)> {
        let (moment, mut labels) = (self.timeline.moment(), Vec::new());
        let in_front = |place: &Mat4, point: Vec2| {
            place.transform_point(Point3::from_vec(point.extend(0.42))).to_vec()
        };
        let blocks =
            (0..moment.after.blocks().len()).zip('A'..).filter(|_| moment.after.blocks().len() > 1);
        for (pose, letter) in
            blocks.filter_map(|(block, letter)| Some((pose(moment, Body::Block(block))?, letter)))
        {
            labels.extend(
                pose.cells.iter().map(|&cell| (in_front(&pose.place, centre(cell)), letter)),
            );
        }
        let snakes = self
            .snake_animations
            .iter()
            .enumerate()
            .zip('1'..)
            .filter(|_| self.snake_animations.len() > 1);
        for ((snake, animation), number) in snakes {
            let Some(pose) = pose(moment, Body::Snake(snake)).filter(|it| it.entered == 0.0) else {
                continue;
            };
            let joints = joints(moment, snake, &pose, animation.behind());
            let neck = joints.get(1).filter(|_| pose.cells.len() > 1).copied();
            labels.push((
                in_front(&pose.place, neck.unwrap_or(joints[0] - Vec2::unit_y() * 0.4)),
                number,
            ));
        }
        labels
    }

    fn draw_bodies(&self, actors: &mut Model, options: &ViewOptions) {
        let moment = self.timeline.moment();
        for block in 0..moment.after.blocks().len() {
            if let Some(pose) = pose(moment, Body::Block(block)) {
                scene::draw_block(actors, pose.place, pose.cells, block, self.look.block_shape);
            }
        }
        let is_choice = self.snake_animations.len() > 1 && moment.after.status() == Status::Playing;
        for (snake, snake_animation) in self.snake_animations.iter().enumerate() {
            let Some(pose) = pose(moment, Body::Snake(snake)) else { continue };
            let joints = joints(moment, snake, &pose, snake_animation.behind());
            if is_choice && Some(snake) == options.selected {
                let head = pose.place.transform_point(Point3::from_vec(joints[0].extend(0.0)));
                let side = marker_side(moment.after, snake);
                scene::draw_marker(actors, &options.viewpoint, head.to_vec(), side, self.time);
            }
            scene::draw_snake(
                actors,
                &snake_animation.look(&pose, joints, self.has_motion),
                &self.look,
            );
        }
    }
}

/// Where beside a snake's head its marker goes: over no body if it can, and never over a face.
pub(crate) fn marker_side(state: &State, snake: usize) -> Direction {
    let Some(head) = state.snakes()[snake].first() else { return Direction::Up };
    let clutter = |side: &Direction| match state.body_at(head.toward(*side)) {
        None => 0,
        Some(Body::Snake(other)) if state.snakes()[other][0] == head.toward(*side) => 3,
        Some(Body::Snake(other)) if other != snake => 2,
        Some(_) => 1,
    };
    let sides = [Direction::Up, Direction::Left, Direction::Right, Direction::Down];
    sides.into_iter().min_by_key(clutter).unwrap_or(Direction::Up)
}

/// The way from a snake's neck to its head.
fn forward(cells: &[Cell]) -> Option<Direction> {
    cells.get(1)?.direction_to(cells[0])
}
