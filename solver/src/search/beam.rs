//! Looks for a shorter solution near one that is known, by beam search.
//!
//! It is breadth first, so a position is met at its least depth, but of each depth it keeps only so
//! many. It prefers those that look like a late position of the known line. Looks can mislead, so the
//! places are shared out among the parts of the line that are resembled. The line's own positions are
//! always kept, so a shortcut that rejoins it is followed to the end, and the result is never longer.

use rustc_hash::{FxHashMap, FxHashSet};

use super::index::PositionIndex;
use super::{Heuristic, Key, Space, quick_log2};
use crate::budget::{EXPANSIONS_PER_CHECK, Limit, Meter};

/// How a position compares with a line.
#[derive(Clone, Copy, Default)]
pub(crate) struct Similarity {
    /// The index of the line's position that it is taken to be on the way to.
    pub place: u32,
    /// About how many moves it is from that.
    pub distance: u32,
    /// Equal for positions that differ only in the snakes' shapes.
    pub outline: u32,
}

pub(crate) trait Guide<K> {
    /// `near` is the place of the position's parent.
    fn compare(&mut self, key: K, near: u32) -> Similarity;
}

pub(crate) struct BeamSettings {
    pub width: usize,
    /// How many places of the line count as one part.
    pub part: u32,
    /// The moves of lead that are worth twice the share of the beam.
    pub moves_per_doubling: f32,
    /// A greater lead over the line's own positions earns no greater share.
    pub most_lead: i32,
}

pub(crate) struct BeamResult<K> {
    pub line: Vec<K>,
    /// Whether the beam was never full, so that the line is a shortest one.
    pub was_exhaustive: bool,
    pub children: usize,
}

#[derive(Clone, Copy)]
struct Child<K> {
    key: K,
    parent: u32,
    resemblance: Similarity,
}

/// `line` is the position before each move of a solution.
pub(crate) fn search<S: Space>(
    space: &mut S,
    (bound, guide): (&impl Heuristic<S::Key>, &mut impl Guide<S::Key>),
    line: &[S::Key],
    settings: &BeamSettings,
    meter: &Meter,
) -> Result<BeamResult<S::Key>, Limit> {
    let child_bytes = size_of::<Child<S::Key>>() + size_of::<S::Key>() + 32;
    meter.take(settings.width * space.branching() * child_bytes)?;
    let places: FxHashMap<S::Key, u32> = line.iter().copied().zip(0..).collect();
    let (mut kept, mut parents) = (PositionIndex::new(), Vec::new());
    let mut children = vec![Child { key: line[0], parent: 0, resemblance: Similarity::default() }];
    let (mut was_exhaustive, mut all_children, mut reached) = (true, 0, 0);
    let (mut beam, mut fresh) = (Vec::new(), FxHashSet::default());
    for depth in 1.. {
        kept.reserve(children.len(), meter)?;
        meter.reserve(&mut parents, children.len())?;
        beam.clear();
        for child in children.drain(..) {
            beam.push((kept.number(child.key).0, child.resemblance.place));
            parents.push(child.parent);
        }
        fresh.clear();
        let mut on_line = Vec::new();
        for (step, &(parent, near)) in beam.iter().enumerate() {
            meter.may_take_step(step + EXPANSIONS_PER_CHECK - 1, EXPANSIONS_PER_CHECK)?;
            let wins = space.expand(kept.keys()[parent as usize], |_, key| {
                let may_help =
                    || bound.estimate(key).is_some_and(|left| depth + left as usize <= line.len());
                if fresh.insert(key) && may_help() && kept.find(key).is_none() {
                    if let Some(&place) = places.get(&key) {
                        reached = reached.max(place);
                        on_line.push(Child {
                            key,
                            parent,
                            resemblance: Similarity { place, ..Similarity::default() },
                        });
                    } else {
                        children.push(Child { key, parent, resemblance: guide.compare(key, near) });
                    }
                }
            });
            if wins != 0 {
                return Ok(BeamResult {
                    line: kept.line_to(parent, &parents),
                    was_exhaustive,
                    children: all_children,
                });
            }
        }
        all_children += fresh.len();
        was_exhaustive &= children.len() <= settings.width;
        keep_best(&mut children, reached, settings);
        children.append(&mut on_line);
    }
    unreachable!("the line's own positions lead to a win")
}

/// `reached` is the latest place of the line that the beam has met exactly.
fn keep_best<K: Key>(children: &mut Vec<Child<K>>, reached: u32, settings: &BeamSettings) {
    if children.len() <= settings.width {
        return;
    }
    let lead = |it: &Similarity| it.place as i32 - it.distance as i32 - reached as i32;
    // Ties are broken by chance, or the same snake would always get the places.
    let entry = |(index, child): (usize, &Child<K>)| {
        let behind = (i32::from(i16::MAX) - lead(&child.resemblance)).clamp(0, u16::MAX.into());
        (behind as u64) << 48 | (child.key.mix() >> 48) << 32 | index as u64
    };
    let mut order: Vec<u64> = children.iter().enumerate().map(entry).collect();
    order.sort_unstable();
    let mut in_part: FxHashMap<u32, f32> = FxHashMap::default();
    let mut in_outline = vec![0_u16; (2 * children.len()).next_power_of_two()];
    for entry in &mut order {
        let index = *entry as u32;
        let resemblance = &children[index as usize].resemblance;
        let slot = resemblance.outline as usize & (in_outline.len() - 1);
        in_outline[slot] = in_outline[slot].saturating_add(1);
        let rivals = in_part.entry(resemblance.place / settings.part).or_default();
        *rivals += 1.0;
        let lead = lead(resemblance).min(settings.most_lead) as f32;
        let crowding = quick_log2(*rivals) + quick_log2(in_outline[slot].into());
        let cost = crowding - lead / settings.moves_per_doubling;
        *entry = u64::from((cost * 64.0 + 1e6) as u32) << 32 | u64::from(index);
    }
    order.select_nth_unstable(settings.width);
    *children =
        order[..settings.width].iter().map(|&entry| children[entry as u32 as usize]).collect();
}
