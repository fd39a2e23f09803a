//! Remembers how each position of a search was reached, in two bytes.

use super::traits::{CHOICES, Choice};
use crate::budget::{Limit, Meter};

/// A move, and the parent that it is made from, counted from some nearby position.
#[derive(Clone, Copy, Default)]
pub(super) struct Link(u16);

impl Link {
    /// How many parents links can tell apart, as a multiple of 64.
    pub const PARENTS: usize = u16::MAX as usize / CHOICES / 64 * 64;

    #[inline(always)]
    pub fn new(parent: usize, choice: Choice) -> Self {
        Self((parent * CHOICES) as u16 + u16::from(choice))
    }

    fn parent(self) -> usize {
        usize::from(self.0) / CHOICES
    }

    fn choice(self) -> Choice {
        (usize::from(self.0) % CHOICES) as Choice
    }
}

/// The search tree without its keys. Positions are numbered as they are added, the start as 0.
#[derive(Default)]
pub(crate) struct SearchTree {
    links: Vec<Link>,
    /// The first position of each group of links, and the position that they count from.
    groups: Vec<(usize, usize)>,
}

impl SearchTree {
    pub fn positions(&self) -> usize {
        self.links.len()
    }

    /// Empties the tree, and returns the bytes that it still holds.
    pub(super) fn clear(&mut self) -> usize {
        self.links.clear();
        self.groups.clear();
        self.links.capacity() * size_of::<Link>()
            + self.groups.capacity() * size_of::<(usize, usize)>()
    }

    /// Adds positions whose links count their parents from `first_parent`.
    pub(super) fn extend(
        &mut self,
        first_parent: usize,
        links: &[Link],
        meter: &Meter,
    ) -> Result<(), Limit> {
        if !links.is_empty() {
            meter.reserve(&mut self.groups, 1)?;
            meter.reserve(&mut self.links, links.len())?;
            self.groups.push((self.links.len(), first_parent));
            self.links.extend_from_slice(links);
        }
        Ok(())
    }

    /// The moves from the start to a position.
    pub fn path_to(&self, mut position: usize) -> Vec<Choice> {
        let mut path = Vec::new();
        while position > 0 {
            let group = self.groups.partition_point(|&(first, _)| first <= position) - 1;
            path.push(self.links[position].choice());
            position = self.groups[group].1 + self.links[position].parent();
        }
        path.reverse();
        path
    }
}
