//! Finds what is near a point, at a cost that does not grow with the world.

use glam::{UVec2, Vec2};
use prefetch_index::prefetch_index;

const CACHE_LINE: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Grid<T> {
    low: Vec2,
    cell_size: f32,
    size: UVec2,
    cells: Vec<T>,
}

impl<T: Clone + Default> Grid<T> {
    /// Covers the world that reaches `half_size` from the origin. Points beyond count as on its rim.
    pub fn new(half_size: Vec2, cell_size: f32) -> Self {
        let size = (half_size * 2.0 / cell_size).ceil().as_uvec2();
        Self {
            low: -half_size,
            cell_size,
            size,
            cells: vec![T::default(); size.element_product() as usize],
        }
    }

    fn place(&self, point: Vec2) -> UVec2 {
        ((point - self.low) / self.cell_size).as_uvec2().min(self.size - 1)
    }

    pub fn at(&self, point: Vec2) -> &T {
        let place = self.place(point);
        &self.cells[(place.y * self.size.x + place.x) as usize]
    }

    pub fn at_mut(&mut self, point: Vec2) -> &mut T {
        let place = self.place(point);
        &mut self.cells[(place.y * self.size.x + place.x) as usize]
    }

    /// The cells of the square that reaches this far from `centre`.
    fn cells_around(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = &T> {
        let (low, high) = (self.place(centre - reach), self.place(centre + reach));
        let row = move |y| {
            &self.cells[(y * self.size.x + low.x) as usize..=(y * self.size.x + high.x) as usize]
        };
        (low.y..=high.y).flat_map(row)
    }

    /// The middles of the cells between two corners.
    pub fn centres(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = Vec2> + use<T> {
        let (origin, cell_size, low, high) =
            (self.low, self.cell_size, self.place(low), self.place(high));
        let centre = move |x, y| origin + (UVec2::new(x, y).as_vec2() + 0.5) * cell_size;
        (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| centre(x, y)))
    }
}

impl<T: Clone + PartialEq> Grid<Vec<T>> {
    /// What is in the square that reaches this far from `centre`, and a little more.
    pub fn around(&self, centre: Vec2, reach: f32) -> impl Iterator<Item = &T> {
        self.cells_around(centre, reach).flatten()
    }

    /// Asks for the memory that `around` will read. A large world does not fit in the cache, and
    /// misses that are asked for together overlap.
    pub fn prefetch(&self, centre: Vec2, reach: f32) {
        self.cells_around(centre, reach).for_each(|cell| {
            (0..cell.len())
                .step_by(CACHE_LINE / size_of::<T>())
                .for_each(|index| prefetch_index(cell, index));
        });
    }

    pub fn clear(&mut self) {
        self.cells.iter_mut().for_each(Vec::clear);
    }

    pub fn insert(&mut self, point: Vec2, item: T) {
        self.at_mut(point).push(item);
    }

    pub fn remove(&mut self, point: Vec2, item: &T) {
        let cell = self.at_mut(point);
        if let Some(index) = cell.iter().position(|other| other == item) {
            cell.swap_remove(index);
        }
    }
}
