//! The figures of one player's run.

/// What a player has done in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
    /// How many fish it has eaten.
    pub meals: u64,
    /// The worth of the gems that it has collected, and what stages and the climax have paid.
    pub gems: u64,
    /// How long it has lived.
    pub ticks: u64,
    /// The size that its meals have brought it to.
    pub size: u64,
    /// The highest multiplier that a frenzy has risen to.
    pub best_frenzy: u32,
    /// How often it has bitten the shark.
    pub shark_bites: u32,
}
