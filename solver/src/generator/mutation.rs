//! Small changes of a layout, drawn by lot. Walls grow and shrink in runs, so that they stay masses.

use fastrand::Rng;
use gullet_engine::puzzle::{BodyKind, Cell, Direction, Test, Tile, TileRow};

use super::changes::Change;
use super::frame::Frame;
use super::layout::Layout;

const NEW_SNAKE_CELLS: usize = 3;
/// A block grows no larger, unless the frame's is.
const MOST_BLOCK_CELLS: usize = 3;
/// How many of a hundred changes are to the frame's defined tiles, if it has any.
const SHARE_OF_OWN_TILES: u8 = 30;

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
        let frame = self.frame;
        for row in frame.layout.table.rows() {
            let is_wanted = row.is_exit
                || frame.own_tiles.contains(&row.tile)
                || frame.has_portals && row.definition.portal && row.tile.is_built_in();
            let wanted = usize::from(is_wanted) * if row.definition.portal { 2 } else { 1 };
            for _ in 0..wanted.saturating_sub(self.layout.find(row.tile).take(wanted).count()) {
                if row.tile.is_built_in() { self.add(row.tile) } else { self.add_own_tile(row) }?;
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
        let frame = self.frame;
        if !frame.own_tiles.is_empty() && self.random.u8(..100) < SHARE_OF_OWN_TILES {
            let tile = *self.random.choice(&frame.own_tiles)?;
            return self.change_own_tile(&frame.layout.table[tile]);
        }
        match frame.changes[usize::from(self.random.u8(..frame.changes.len() as u8))] {
            Change::ShiftOutline => self.shift_outline(),
            Change::Stamp(tile) => self.stamp(tile),
            Change::RemoveMass => self.remove_mass(),
            Change::Add(tile) => self.add(tile),
            Change::AddBesideGround(tile) => self.add_beside_ground(tile),
            Change::Remove(tile) => self.remove(tile),
            Change::Move(tile) => self.move_tile(tile),
            Change::RedrawSnake => {
                let snake = self.random.usize(..snakes);
                self.redraw_snake(snake)
            }
            Change::MoveBody => {
                let body = self.random.usize(..bodies);
                self.move_body(body)
            }
            Change::ReshapeBlock => {
                let block = self.random.choice(snakes..bodies)?;
                self.reshape_block(block)
            }
        }
    }

    fn change_own_tile(&mut self, row: &TileRow) -> Option<()> {
        match self.random.u8(..10) {
            _ if row.definition.portal => self.move_tile(row.tile),
            0 => self.add_own_tile(row),
            1 => {
                let beside = self.any_tile(row.tile)?.toward(self.any_way());
                self.paint(beside, row.tile)
            }
            2 => self.remove(row.tile).filter(|()| self.layout.find(row.tile).next().is_some()),
            3..6 => self.remove(row.tile).and_then(|()| self.add_own_tile(row)),
            _ => self.move_tile(row.tile),
        }
    }

    /// Puts a tile where it is likely to matter. One that bodies stand in goes on the ground, and one that
    /// they stand on may take a wall's place.
    fn add_own_tile(&mut self, row: &TileRow) -> Option<()> {
        let (layout, rules) = (&self.layout, &row.definition);
        let is_on_ground = |cell: Cell| layout.is_ground(cell.toward(Direction::Down));
        let wants_ground = rules.stops.is_empty() && !rules.holds && !rules.portal
            || rules.exit_needs.is_some_and(|test| test != Test::Gone);
        let is_suitable = |&cell: &Cell| match layout.tile(cell) {
            Some(Tile::AIR) => !wants_ground || is_on_ground(cell),
            _ if layout.is_ground(cell) => {
                row.holds_up(BodyKind::Snake)
                    && Direction::ALL
                        .iter()
                        .any(|&way| layout.tile(cell.toward(way)) == Some(Tile::AIR))
            }
            _ => false,
        };
        let suitable: Vec<Cell> = layout.cells().filter(is_suitable).collect();
        match self.random.choice(suitable) {
            Some(cell) => self.paint(cell, row.tile),
            None => self.add(row.tile),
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

    /// Only over air or a solid built-in tile, and under no body.
    fn paint(&mut self, cell: Cell, tile: Tile) -> Option<()> {
        let old = self.layout.row(cell)?;
        let is_plain = old.tile == Tile::AIR || old.tile.is_built_in() && old.is_solid();
        let is_free = !self.frame.keeps_tile(cell) && self.layout.body_at(cell).is_none();
        (is_plain && is_free).then(|| self.layout.set(cell, tile))
    }

    fn add(&mut self, tile: Tile) -> Option<()> {
        let air = self.any_tile(Tile::AIR)?;
        self.paint(air, tile)
    }

    fn add_beside_ground(&mut self, tile: Tile) -> Option<()> {
        let ground: Vec<Cell> = self.layout.find(self.layout.table.ground()).collect();
        let cell = self.random.choice(ground)?.toward(self.any_way());
        self.paint(cell, tile)
    }

    fn remove(&mut self, tile: Tile) -> Option<()> {
        self.any_tile(tile).map(|cell| self.layout.set(cell, Tile::AIR))
    }

    fn move_tile(&mut self, tile: Tile) -> Option<()> {
        let from = self.any_tile(tile)?;
        let to = self.near_or_far(from);
        self.layout.set(from, Tile::AIR);
        self.paint(to, tile)
    }

    fn shift_outline(&mut self) -> Option<()> {
        let is_wall = |layout: &Layout, cell| layout.row(cell).map(|row| row.is_ground);
        let (mut cell, way) = (self.any_cell(), self.any_way());
        let own = is_wall(&self.layout, cell)?;
        while is_wall(&self.layout, cell.toward(way))? == own {
            cell = cell.toward(way);
        }
        let (dy, dx) = way.offset();
        for _ in 0..self.random.u8(1..=4) {
            if is_wall(&self.layout, cell) == Some(own) {
                self.paint(cell, if own { Tile::AIR } else { self.layout.table.ground() });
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
        let mut waiting = vec![self.any_tile(self.layout.table.ground())?];
        while let Some(cell) = waiting.pop() {
            if self.layout.is_ground(cell) && self.paint(cell, Tile::AIR).is_some() {
                waiting.extend(Direction::ALL.map(|way| cell.toward(way)));
            }
        }
        Some(())
    }

    /// Only on open cells of built-in tiles that no other body covers. Pinned cells keep what they have.
    fn place(&mut self, body: usize, cells: Vec<Cell>) -> Option<()> {
        let (layout, frame) = (&self.layout, self.frame);
        let is_free = |&cell: &Cell| {
            layout.row(cell).is_some_and(|row| row.tile.is_built_in() && row.allows_start())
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
