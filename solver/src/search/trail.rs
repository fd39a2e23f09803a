//! Remembers how each position of a breadth-first search was reached, in two bytes.

use crate::budget::{Limit, Meter};
use crate::space::Choice;

/// The search tree without its keys.
///
/// Positions are numbered in the order of their discovery, the start as 0, and are expanded in that
/// order too. So counting each one's new children is enough to tell whose child any position is.
#[derive(Default)]
pub(crate) struct Trail {
    /// The move that led to position `n + 1`.
    choices: Vec<Choice>,
    /// How many new positions position `n` led to.
    children: Vec<u8>,
}

impl Trail {
    pub fn discovered(&self) -> usize {
        self.choices.len() + 1
    }

    pub fn expanded(&self) -> usize {
        self.children.len()
    }

    /// Records the next positions' expansion.
    pub fn extend(
        &mut self,
        children: &[u8],
        choices: &[Choice],
        meter: &Meter,
    ) -> Result<(), Limit> {
        meter.reserve(&mut self.children, children.len())?;
        meter.reserve(&mut self.choices, choices.len())?;
        self.children.extend_from_slice(children);
        self.choices.extend_from_slice(choices);
        Ok(())
    }

    /// The moves from the start to a position.
    pub fn path_to(&self, mut position: usize) -> Vec<Choice> {
        let mut path = Vec::new();
        let (mut parent, mut first_child) = (self.expanded(), self.discovered());
        while position > 0 {
            while first_child > position {
                parent -= 1;
                first_child -= usize::from(self.children[parent]);
            }
            path.push(self.choices[position - 1]);
            position = parent;
        }
        path.reverse();
        path
    }
}
