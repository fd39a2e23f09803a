//! Joins the changes of two windows to one save.
//!
//! Each rule brings into `ours` what another window has stored as `theirs`. Both began from `base`.

use std::collections::BTreeSet;

use gullet_engine::missions::MissionBoard;

use super::Records;

/// Adds the records that only they have. `both` is given the others, with their pack and level.
pub fn records<T: Clone>(
    ours: &mut Records<T>,
    theirs: &Records<T>,
    both: impl Fn(&mut T, &T, [&String; 2]),
) {
    for (pack, levels) in theirs {
        let own_levels = ours.entry(pack.clone()).or_default();
        for (level, record) in levels {
            let own =
                own_levels.entry(level.clone()).and_modify(|own| both(own, record, [pack, level]));
            own.or_insert_with(|| record.clone());
        }
    }
}

/// For a choice. If both have changed it, ours is the later.
pub fn choice<T: Clone + PartialEq>(ours: &mut T, base: &T, theirs: &T) {
    if ours == base {
        ours.clone_from(theirs);
    }
}

/// The board that has got further stands, so that no mission pays twice.
pub fn missions(ours: &mut MissionBoard, base: Option<&MissionBoard>, theirs: &MissionBoard) {
    if theirs.done() > ours.done() || Some(&*ours) == base && theirs.done() == ours.done() {
        ours.clone_from(theirs);
    }
}

/// The record that `records` has named by its pack and level.
pub fn find<'a, T>(records: &'a Records<T>, [pack, level]: [&String; 2]) -> Option<&'a T> {
    records.get(pack)?.get(level)
}

/// For what is earned and spent. The gains and the costs of both windows count, down to zero.
pub fn amount<T: Copy + Into<u64> + TryFrom<u64>>(ours: &mut T, base: T, theirs: T) {
    let [now, base, theirs] = [*ours, base, theirs].map(|amount| i128::from(amount.into()));
    let sum = u64::try_from((theirs + now - base).max(0)).ok();
    *ours = sum.and_then(|sum| T::try_from(sum).ok()).unwrap_or(*ours);
}

/// What both windows have bought since `base`, and so was paid for twice.
pub fn bought_by_both<'a, T: Ord>(
    ours: &'a BTreeSet<T>,
    base: &'a BTreeSet<T>,
    theirs: &'a BTreeSet<T>,
) -> impl Iterator<Item = &'a T> {
    ours.intersection(theirs).filter(|item| !base.contains(item))
}
