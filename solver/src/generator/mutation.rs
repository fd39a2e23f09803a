//! Small changes of a layout, drawn by lot. Walls grow and shrink in runs, so that they stay masses.

use fastrand::Rng;
use gullet_engine::puzzle::{Cell, Direction, Tile};

use super::frame::Frame;
use super::layout::Layout;

const NEW_SNAKE_CELLS: usize = 3;
/// A block grows no larger, unless the frame's is.
const MOST_BLOCK_CELLS: usize = 3;
/// A lot from 0 to 99 picks a change. Those below this one change walls.
const FIRST_CHANGE_OF_A_PIECE: u8 = 46;

pub(super) struct Mutator<'a> {
    frame: &'a Frame,
    random: &'a mut Rng,
    layout: Layout,
}

impl<'a> Mutator<'a> {
    /// A layout that differs by one change or a few. `None` if a change did not fit.
    pub fn mutate(layout: &Layout, frame: &'a Frame, random: &'a mut Rng) -> Option<Layout> {
        let mut mutator = Self { frame, random, layout: layout.clone() };
        mutator.add_what_is_missing()?;
        mutator.change()?;
        while mutator.random.u8(..4) == 0 {
            mutator.change()?;
        }
        mutator.drop_bodies()?;
        Some(mutator.layout).filter(|changed| changed != layout)
    }

    fn add_what_is_missing(&mut self) -> Option<()> {
        for (tile, wanted) in
            [(Tile::Exit, 1), (Tile::Portal, 2 * usize::from(self.frame.has_portals))]
        {
            for _ in self.layout.find(tile).count()..wanted {
                self.add(tile)?;
            }
        }
        if self.layout.snakes == 0 {
            self.layout.bodies.insert(0, vec![Cell::new(-1, -1); NEW_SNAKE_CELLS]);
            self.layout.snakes = 1;
            self.redraw_snake(0)?;
        }
        if self.frame.has_blocks && self.layout.blocks().is_empty() {
            let cell = self.any_cell();
            self.layout.bodies.push(Vec::new());
            self.place(self.layout.snakes, vec![cell])?;
        }
        Some(())
    }

    fn change(&mut self) -> Option<()> {
        let (snakes, bodies) = (self.layout.snakes, self.layout.bodies.len());
        let first = if self.frame.keeps_walls { FIRST_CHANGE_OF_A_PIECE } else { 0 };
        match self.random.u8(first..100) {
            ..30 => self.shift_outline(),
            30..38 => self.stamp(Tile::Wall),
            38..44 => self.stamp(Tile::Air),
            44..FIRST_CHANGE_OF_A_PIECE => self.remove_mass(),
            FIRST_CHANGE_OF_A_PIECE..50 => self.add(Tile::Fruit),
            50..53 => self.remove(Tile::Fruit),
            53..65 => self.move_tile(Tile::Fruit),
            65..69 => self.add_spikes(),
            69..72 => self.remove(Tile::Spikes),
            72..74 => self.move_tile(Tile::Spikes),
            74..82 => self.move_tile(Tile::Exit),
            82..86 => {
                let snake = self.random.usize(..snakes);
                self.redraw_snake(snake)
            }
            86..92 => {
                let body = self.random.usize(..bodies);
                self.move_body(body)
            }
            92..97 => self.move_tile(Tile::Portal),
            _ => {
                let block = self.random.choice(snakes..bodies)?;
                self.reshape_block(block)
            }
        }
    }

    fn any_cell(&mut self) -> Cell {
        let [width, height] = self.layout.size();
        Cell::new(self.random.i16(0..width), self.random.i16(0..height))
    }

    /// As often as not, within two cells.
    fn near_or_far(&mut self, cell: Cell) -> Cell {
        if self.random.bool() {
            cell.shifted(self.random.i16(-2..=2), self.random.i16(-2..=2))
        } else {
            self.any_cell()
        }
    }

    fn any_way(&mut self) -> Direction {
        Direction::ALL[self.random.usize(..4)]
    }

    fn any_tile(&mut self, tile: Tile) -> Option<Cell> {
        let loose = self.layout.find(tile).filter(|&cell| !self.frame.keeps_tile(cell));
        self.random.choice(loose.collect::<Vec<_>>())
    }

    /// Only over air, a wall or spikes, and under no body.
    fn paint(&mut self, cell: Cell, tile: Tile) -> Option<()> {
        let is_plain = matches!(self.layout.tile(cell)?, Tile::Air | Tile::Wall | Tile::Spikes);
        let is_free = !self.frame.keeps_tile(cell) && self.layout.body_at(cell).is_none();
        (is_plain && is_free).then(|| self.layout.set(cell, tile))
    }

    fn add(&mut self, tile: Tile) -> Option<()> {
        let air = self.any_tile(Tile::Air)?;
        self.paint(air, tile)
    }

    fn add_spikes(&mut self) -> Option<()> {
        let walls: Vec<Cell> = self.layout.find(Tile::Wall).collect();
        let cell = self.random.choice(walls)?.toward(self.any_way());
        self.paint(cell, Tile::Spikes)
    }

    fn remove(&mut self, tile: Tile) -> Option<()> {
        self.any_tile(tile).map(|cell| self.layout.set(cell, Tile::Air))
    }

    fn move_tile(&mut self, tile: Tile) -> Option<()> {
        let from = self.any_tile(tile)?;
        let to = self.near_or_far(from);
        self.layout.set(from, Tile::Air);
        self.paint(to, tile)
    }

    /// Moves a stretch of a wall's edge in or out by one cell.
    fn shift_outline(&mut self) -> Option<()> {
        let is_wall = |layout: &Layout, cell| layout.tile(cell).map(|tile| tile == Tile::Wall);
        let (mut cell, way) = (self.any_cell(), self.any_way());
        let own = is_wall(&self.layout, cell)?;
        while is_wall(&self.layout, cell.toward(way))? == own {
            cell = cell.toward(way);
        }
        let (dy, dx) = way.offset();
        for _ in 0..self.random.u8(1..=4) {
            if is_wall(&self.layout, cell) == Some(own) {
                self.paint(cell, if own { Tile::Air } else { Tile::Wall });
            }
            cell = cell.shifted(dx, dy);
        }
        Some(())
    }

    fn stamp(&mut self, tile: Tile) -> Option<()> {
        let (corner, [width, height]) = (self.any_cell(), [(); 2].map(|()| self.random.i16(1..=3)));
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| corner.shifted(x, y)));
        cells.filter_map(|cell| self.paint(cell, tile)).last()
    }

    fn remove_mass(&mut self) -> Option<()> {
        let mut waiting = vec![self.any_tile(Tile::Wall)?];
        while let Some(cell) = waiting.pop() {
            if self.layout.tile(cell) == Some(Tile::Wall) && self.paint(cell, Tile::Air).is_some() {
                waiting.extend(Direction::ALL.map(|way| cell.toward(way)));
            }
        }
        Some(())
    }

    /// Only on open cells that no other body covers. Pinned cells keep what they have.
    fn place(&mut self, body: usize, cells: Vec<Cell>) -> Option<()> {
        let (layout, frame) = (&self.layout, self.frame);
        let is_free = |&cell: &Cell| {
            layout.tile(cell).is_some_and(Tile::is_open)
                && layout.body_at(cell).is_none_or(|other| other == body)
        };
        let is_pinned = frame.is_body_pinned(&layout.bodies[body]) || frame.is_body_pinned(&cells);
        (!is_pinned && cells.iter().all(is_free)).then(|| self.layout.bodies[body] = cells)
    }

    fn shift_body(&mut self, body: usize, dx: i16, dy: i16) -> Option<()> {
        self.place(body, self.layout.bodies[body].iter().map(|it| it.shifted(dx, dy)).collect())
    }

    fn move_body(&mut self, body: usize) -> Option<()> {
        let from = self.layout.bodies[body][0];
        let to = self.near_or_far(from);
        self.shift_body(body, to.x - from.x, to.y - from.y)
    }

    /// It lies straight, or has one bend.
    fn redraw_snake(&mut self, snake: usize) -> Option<()> {
        let (mut cells, length) = (vec![self.any_cell()], self.layout.bodies[snake].len());
        let along = if self.random.bool() { Direction::Left } else { Direction::Right };
        let upright = if self.random.bool() { 0 } else { self.random.usize(..length) };
        for link in 0..length - 1 {
            cells.push(cells[link].toward(if link < upright { Direction::Down } else { along }));
        }
        self.place(snake, cells)
    }

    fn reshape_block(&mut self, block: usize) -> Option<()> {
        let mut cells = self.layout.bodies[block].clone();
        if self.random.bool() && cells.len() > 1 {
            cells.pop();
        } else if cells.len() < MOST_BLOCK_CELLS {
            let beside = self.random.choice(&cells)?.toward(self.any_way());
            cells.extend(Some(beside).filter(|cell| !cells.contains(cell)));
        }
        self.place(block, cells)
    }

    fn drop_bodies(&mut self) -> Option<()> {
        let is_falling = |it: &Self, body: usize| {
            !it.layout.is_held(body) && !it.frame.is_body_pinned(&it.layout.bodies[body])
        };
        while let Some(body) = (0..self.layout.bodies.len()).find(|&body| is_falling(self, body)) {
            self.shift_body(body, 0, 1)?;
        }
        Some(())
    }
}
