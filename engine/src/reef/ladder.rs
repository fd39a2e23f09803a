//! Which fish suit a player of a size, and what they are worth.

use super::{ReefFile, Role, SpeciesEntry};
use crate::format::same_keyword;
use crate::sim::math::{Rng, lerp};

/// A fish that is yet to be placed.
#[derive(Clone, Copy)]
pub(super) struct PlannedFish {
    pub species: usize,
    pub size: u64,
    pub value: u64,
}

impl ReefFile {
    /// The sizes of the species that can come anywhere.
    fn species_sizes(&self) -> impl Iterator<Item = u64> {
        self.species
            .iter()
            .filter(|species| species.weight > 0.0)
            .map(|species| species.size.into())
    }

    /// The size of the largest species. From here on, sizes follow the players'.
    pub(super) fn top_size(&self) -> u64 {
        self.species_sizes().max().unwrap_or(0)
    }

    /// The smallest fish that still comes to a player of this size.
    pub(super) fn smallest_prey(&self, size: u64) -> u64 {
        // Rounding forgives a share such as 0.2, which is not exact in binary.
        ((size as f64 * f64::from(self.fish.smallest) - 1e-3).ceil() as u64).clamp(1, size - 1)
    }

    /// The first size at which a player would have no prey, and the next species above it.
    pub(super) fn gap_in_ladder(&self) -> Option<(u64, u64)> {
        let mut species_sizes: Vec<u64> = self.species_sizes().collect();
        species_sizes.sort_unstable();
        (self.growth.start_size.into()..self.top_size()).find_map(|size| {
            let next = species_sizes[species_sizes
                .partition_point(|&species_size| species_size < self.smallest_prey(size))];
            (next >= size).then_some((size, next))
        })
    }

    /// What a fish is worth if nothing else is said. It stops growing at the largest species.
    pub(super) fn value_of(&self, size: u64) -> u64 {
        let divisor = u64::from(self.growth.value_divisor);
        ((size.min(self.top_size()) + divisor / 2) / divisor).max(1)
    }

    /// A fish from a table, or from all species, that has a role for a player of `size`.
    pub(super) fn plan_fish(
        &self,
        table: Option<&[SpeciesEntry]>,
        role: Role,
        size: u64,
        rng: &mut Rng,
    ) -> Option<PlannedFish> {
        let weight = |index: usize| {
            let species = &self.species[index];
            let listed = |table: &[SpeciesEntry]| {
                let rows = table.iter().filter(|entry| same_keyword(&entry.species, &species.name));
                rows.map(|entry| entry.weight).sum()
            };
            (index, table.map_or(species.weight, listed))
        };
        let all = 0..self.species.len();
        if size >= self.top_size() {
            let species = rng.pick(all.map(weight))?;
            return Some(self.past_the_ladder(species, role, size, rng));
        }
        // However far above it is, the next species up is a predator.
        let next = self.species_sizes().filter(|&species_size| species_size > size).min()?;
        let sizes = match role {
            Role::Prey => self.smallest_prey(size)..=size - 1,
            Role::Predators => size + 1..=next.max((size as f32 * self.fish.largest) as u64),
        };
        let suits = |&index: &usize| sizes.contains(&self.species[index].size.into());
        let species = rng.pick(all.filter(suits).map(weight))?;
        let size = self.species[species].size.into();
        let value = self.species[species].value.map_or(self.value_of(size), u64::from);
        Some(PlannedFish { species, size, value })
    }

    /// A fish that looks like a species, with a size of its own.
    fn past_the_ladder(
        &self,
        species: usize,
        role: Role,
        player: u64,
        rng: &mut Rng,
    ) -> PlannedFish {
        /// Sizes keep this share of their range clear at each end: no near twins, and no specks.
        const CLEAR: f32 = 0.12;
        let share = lerp(CLEAR, 1.0 - CLEAR, rng.share());
        let times = |limit: f32| (player as f64 * f64::from(lerp(1.0, limit, share))) as u64;
        let size = match role {
            Role::Prey => times(self.fish.smallest).clamp(self.smallest_prey(player), player - 1),
            Role::Predators => times(self.fish.largest).max(player.saturating_add(1)),
        };
        PlannedFish { species, size, value: self.value_of(size) }
    }
}
