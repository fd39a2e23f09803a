//! Acts out what the engine reports. It decides nothing.

use std::sync::Arc;

use eframe::egui::{Color32, Pos2, Rect};
use gullet_engine::puzzle::{
    Body, Cell, Death, Direction, Event, Game, Puzzle, State, Status, Tile,
};
use three_d::{EuclideanSpace, Mat4, MetricSpace, Point3, Transform, Vec2};

use super::character::{Character, LONG_AGO, Surroundings};
use super::effects;
use super::pose::{joints, pose};
use super::scene::{self, centre, heading};
use super::timeline::{Act, Beat, Timeline};
use crate::audio::Sound;
use crate::gfx::{
    Backdrop, Crowd, Layer, Lens, Model, Paint, Particles, Picture, Quality, Rig, approach, at,
    ease,
};

pub struct Stage {
    puzzle: Puzzle,
    scenery: Arc<Model>,
    pub timeline: Timeline,
    characters: Vec<Character>,
    particles: Particles,
    /// From 0 to 1.
    exit_open: f32,
    /// The seconds of idle animation so far.
    time: f32,
    /// False when motion is reduced: nothing bobs, shakes or scatters.
    lively: bool,
}

/// How a stage is looked at.
pub struct Viewing {
    pub lens: Lens,
    pub key_light: f32,
    pub quality: Quality,
    /// The snake to mark, if the player has a choice.
    pub selected: Option<usize>,
}

impl Stage {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut stage = Self {
            puzzle: puzzle.clone(),
            scenery: Arc::new(scene::scenery(puzzle)),
            timeline: Timeline::new(puzzle.start().clone()),
            characters: Vec::new(),
            particles: Particles::default(),
            exit_open: f32::from(puzzle.start().fruit_left() == 0),
            time: 0.0,
            lively: true,
        };
        for (index, cells) in puzzle.start().snakes().iter().enumerate() {
            let way = puzzle
                .facing()
                .filter(|_| index == 0)
                .or(forward(cells))
                .unwrap_or(Direction::Right);
            stage.characters.push(Character::new(index, heading(way)));
        }
        stage
    }

    /// A lens for all of `screen` that fits the level into `frame`.
    pub fn lens(&self, rig: &Rig, screen: Rect, frame: Rect) -> Lens {
        rig.lens(scene::bounds(self.puzzle.board()), screen, frame)
    }

    /// Drops what is queued, and shows a game's position at once.
    pub fn cut_to(&mut self, game: &Game) {
        self.timeline.cut_to(game.state());
        self.characters.iter_mut().for_each(|character| character.death = None);
        // A position does not say who died or how, so the last move is played again.
        let (mut earlier, mut frames) = (game.clone(), Vec::<(Event, State)>::new());
        if let Some(last) = game.moves().pop().filter(|_| earlier.undo()) {
            earlier.play(last, &mut frames);
        }
        for (event, _) in frames {
            if let Event::Died { snake, cause } = event {
                self.characters[snake].death = Some((cause, LONG_AGO));
            }
        }
    }

    /// Moves the picture on, and returns the sounds that are due.
    pub fn advance(&mut self, seconds: f32, selected: Option<usize>, lively: bool) -> Vec<Sound> {
        self.lively = lively;
        self.time += if lively { seconds } else { 0.0 };
        let mut started = Vec::new();
        self.timeline.advance(seconds, |beat| started.push(beat.clone()));
        let sounds = started.iter().flat_map(|beat| self.begin(beat)).collect();
        self.particles.advance(seconds);

        let (board, state) = (self.puzzle.board(), self.timeline.moment().after);
        let hungry = state.fruit_left() > 0;
        self.exit_open += (f32::from(!hungry) - self.exit_open) * approach(7.0, seconds);
        let wanted = if hungry { Tile::Fruit } else { Tile::Exit };
        let goals: Vec<Vec2> = board
            .find(wanted)
            .filter(|&cell| board.tile_in(state, cell) == Some(wanted))
            .map(centre)
            .collect();
        for (index, (character, cells)) in
            self.characters.iter_mut().zip(state.snakes()).enumerate()
        {
            let Some(head) = cells.first().copied().map(centre) else { continue };
            let goal = goals
                .iter()
                .copied()
                .min_by(|a, b| a.distance2(head).total_cmp(&b.distance2(head)));
            character.advance(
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

    fn begin(&mut self, beat: &Beat) -> Vec<Sound> {
        if beat.reversed || beat.act == Act::Cut {
            let state = if beat.reversed { &beat.before } else { &beat.after };
            for (character, cells) in self.characters.iter_mut().zip(state.snakes()) {
                character.heading = forward(cells).map_or(character.heading, heading);
                character.death = character.death.filter(|_| state.status() == Status::Dead);
            }
            return Vec::new();
        }
        for event in &beat.events {
            self.react(event, beat.act);
            let burst =
                effects::particles(event, beat, self.puzzle.board()).filter(|_| self.lively);
            if let Some((burst, cells)) = burst {
                cells
                    .into_iter()
                    .for_each(|cell| self.particles.emit(burst, centre(cell).extend(0.3)));
            }
        }
        // A fall is heard once, as it starts.
        let heard = beat.events.iter().filter(|_| !matches!(beat.act, Act::Fall(1..)));
        heard.filter_map(effects::sound).collect()
    }

    fn react(&mut self, event: &Event, act: Act) {
        match (event, act) {
            (&Event::Moved { snake, direction }, _) => {
                self.characters[snake].heading = heading(direction);
            }
            (Event::Ate(_), Act::Step(snake)) => self.characters[snake].meal = 0.0,
            (&Event::Died { snake, cause }, _) => self.characters[snake].death = Some((cause, 0.0)),
            (Event::Landed(bodies), _) => {
                for (index, character) in self.characters.iter_mut().enumerate() {
                    if bodies.contains(&Body::Snake(index)) {
                        character.landing = 0.0;
                    }
                }
            }
            _ => {}
        }
    }

    /// What the death on show was of.
    pub fn death(&self) -> Option<Death> {
        self.characters.iter().find_map(|character| character.death).map(|(cause, _)| cause)
    }

    /// The snake that is drawn at a point of the screen.
    pub fn snake_at(&self, lens: &Lens, point: Pos2) -> Option<usize> {
        let reach = |cell: Cell| {
            let middle = centre(cell).extend(0.0);
            let size =
                lens.project(middle).distance(lens.project(middle + three_d::Vec3::unit_y()));
            lens.project(middle).distance(point) / size
        };
        let snakes = self.timeline.moment().after.snakes().iter().enumerate();
        let cells =
            snakes.flat_map(|(snake, cells)| cells.iter().map(move |&cell| (snake, reach(cell))));
        cells
            .filter(|&(_, reach)| reach < 0.75)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(snake, _)| snake)
    }

    pub fn picture(&self, viewing: &Viewing) -> Picture {
        let (mut actors, mut glass) = (Model::default(), Model::default());
        self.draw_tiles(&mut actors, &mut glass);
        self.draw_bodies(&mut actors, viewing);
        self.particles.draw(&mut actors);
        Picture {
            backdrop: Backdrop::Sky(self.time),
            crowds: vec![
                Crowd::of_one(&Arc::new(actors), Layer::Solid),
                Crowd::of_one(&self.scenery, Layer::Solid),
                Crowd::of_one(&Arc::new(glass), Layer::Glass),
            ],
            bounds: scene::bounds(self.puzzle.board()),
            lens: viewing.lens,
            key_light: viewing.key_light,
            quality: viewing.quality,
        }
    }

    fn draw_tiles(&self, actors: &mut Model, glass: &mut Model) {
        let (board, moment) = (self.puzzle.board(), self.timeline.moment());
        // A faint dot marks each empty cell, to show the grid's extent and to count distances by.
        for point in board.find(Tile::Air).map(centre) {
            let dot = at(point.x, point.y, -0.05) * Mat4::from_scale(0.035);
            glass.disc(dot, 1, |_, _| Paint::light(Color32::WHITE).faded(0.3));
        }
        for (index, &cell) in board.fruit().iter().enumerate() {
            let [before, after] = [moment.before, moment.after]
                .map(|state| f32::from(board.tile_in(state, cell) == Some(Tile::Fruit)));
            scene::draw_fruit(
                actors,
                cell,
                index,
                before + (after - before) * ease(moment.t),
                self.time,
            );
        }
        board
            .find(Tile::Exit)
            .for_each(|cell| scene::draw_exit(actors, glass, cell, self.exit_open, self.time));
        board
            .find(Tile::Portal)
            .for_each(|cell| scene::draw_portal(actors, glass, cell, self.time));
        scene::draw_water(glass, board, self.time);
    }

    fn draw_bodies(&self, actors: &mut Model, viewing: &Viewing) {
        let moment = self.timeline.moment();
        for block in 0..moment.after.blocks().len() {
            if let Some(pose) = pose(moment, Body::Block(block)) {
                scene::draw_block(actors, pose.place, pose.cells, block);
            }
        }
        let is_choice = self.characters.len() > 1 && moment.after.status() == Status::Playing;
        for (snake, character) in self.characters.iter().enumerate() {
            let Some(pose) = pose(moment, Body::Snake(snake)) else { continue };
            let joints = joints(moment, snake, pose.cells, character.behind());
            if is_choice && Some(snake) == viewing.selected {
                let head = pose.place.transform_point(Point3::from_vec(joints[0].extend(0.0)));
                let side = marker_side(moment.after, snake);
                scene::draw_marker(actors, &viewing.lens, head.to_vec(), side, self.time);
            }
            scene::draw_snake(actors, &character.look(pose.cells, joints, pose.place, self.lively));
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
