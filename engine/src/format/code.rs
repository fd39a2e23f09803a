//! Every kind of problem that a level can have.

use serde::{Deserialize, Serialize};

/// Whether a problem stops a level from passing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The level does not pass.
    Error,
    /// The level passes, but may not be what its author meant.
    Warning,
}

macro_rules! codes {
    ($($(#[$meaning:meta])* $variant:ident = $name:literal, $severity:ident;)*) => {
        /// A kind of problem. `docs/problems.md` lists them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Code {$(
            $(#[$meaning])*
            #[serde(rename = $name)]
            $variant,
        )*}

        impl Code {
            /// All of them.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// How reports spell it.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// Whether it stops a level from passing.
            pub fn severity(self) -> Severity {
                match self {
                    $(Self::$variant => Severity::$severity,)*
                }
            }
        }
    };
}

codes! {
    /// The file cannot be read.
    Unreadable = "unreadable", Error;
    /// Something is over its limit.
    Limit = "limit", Error;
    /// The file is empty.
    EmptyFile = "empty-file", Error;
    /// The text is not JSON.
    Syntax = "syntax", Error;
    /// Quotes are missing, single or curly.
    Quotes = "quotes", Error;
    /// A comma is missing.
    MissingComma = "missing-comma", Error;
    /// A key is given twice.
    RepeatedKey = "repeated-key", Error;
    /// The format's version is newer than this release.
    NewerVersion = "newer-version", Error;
    /// `kind` names no game.
    UnknownKind = "unknown-kind", Error;
    /// A required field is missing, or the file is in no known format.
    MissingField = "missing-field", Error;
    /// A value has the wrong type, or is out of its range.
    BadValue = "bad-value", Error;
    /// A field is not known, and is ignored.
    UnknownField = "unknown-field", Warning;
    /// A header line of a Snakebird text is not known.
    UnknownHeader = "unknown-header", Error;
    /// A snake of a Snakebird text does not join up.
    BadSnake = "bad-snake", Error;
    /// A link is cut short or damaged.
    BadLink = "bad-link", Error;
    /// A Snakefall link has a piece that Gullet lacks.
    UnsupportedPiece = "unsupported-piece", Error;
    /// Another level in the folder has the same id.
    RepeatedId = "repeated-id", Error;
    /// A file that a pack names is not there, or cannot be used.
    MissingFile = "missing-file", Error;
    /// A translation in a pack's `locales` cannot be read, or uses a value that it is not given.
BadTranslation = "bad-translation", Error;
/// A translation is of a text that neither the pack nor the player has.
UnusedTranslation = "unused-translation", Warning;
/// A pack lists a level twice.
    RepeatedLevel = "repeated-level", Error;
    /// A pack names a file outside its folder.
    OutsidePack = "outside-pack", Error;
    /// A pack lists no level.
    EmptyPack = "empty-pack", Error;
    /// A folder has two packs.
    RepeatedPack = "repeated-pack", Error;
    /// The grid has no cells.
    EmptyGrid = "empty-grid", Error;
    /// Rows differ in length.
    UnevenRows = "uneven-rows", Error;
    /// A character stands for no tile.
    UnknownTile = "unknown-tile", Error;
    /// A tile's definition breaks a rule of the table.
    BadTile = "bad-tile", Error;
    /// Two levels of a pack define a tile of one name differently.
    TileMismatch = "tile-mismatch", Warning;
    /// A tile or a field needs the Snakebird rules.
    NeedsSnakebird = "needs-snakebird", Error;
    /// There is no exit.
    NoExit = "no-exit", Error;
    /// There is one portal, or more than two.
    PortalCount = "portal-count", Error;
    /// There is no snake.
    NoSnake = "no-snake", Error;
    /// Both `snake` and `snakes` are given.
    SnakeAndSnakes = "snake-and-snakes", Error;
    /// A snake or a block has no cells.
    EmptyBody = "empty-body", Error;
    /// A body is outside the grid.
    OutsideGrid = "outside-grid", Error;
    /// Bodies overlap.
    Overlap = "overlap", Error;
    /// A body starts in a solid or deadly tile.
    StartOnTile = "start-on-tile", Error;
    /// A snake's cells are not each next to the last.
    SnakeGap = "snake-gap", Error;
    /// A Snakebird level would move before the first move.
    NotAtRest = "not-at-rest", Error;
    /// A classic snake starts with nothing under it.
    StartsInAir = "starts-in-air", Warning;
    /// A material is given for a cell with no wall.
    UnusedMaterial = "unused-material", Warning;
    /// A pinned cell is outside the grid.
    UnusedPin = "unused-pin", Warning;
    /// A waypoint is no position of the level.
    UnusedWaypoint = "unused-waypoint", Warning;
    /// The locked solution is not a list of moves.
    BadSolution = "bad-solution", Error;
    /// A requirement is malformed, or names the wrong kind of cell.
    BadRequirement = "bad-requirement", Error;
    /// The start meets a requirement, so every solution does.
    MetAtStart = "met-at-start", Warning;
    /// The budget ran out before there was an answer.
    Undecided = "undecided", Error;
    /// There is a solution, but there may be a shorter one.
    NotProvenShortest = "not-proven-shortest", Warning;
    /// No way was found from one waypoint to the next.
    UnjoinedWaypoint = "unjoined-waypoint", Warning;
    /// A fruit can never be eaten.
    FruitNeverEaten = "fruit-never-eaten", Error;
    /// Each fruit can be eaten, but never all in one run.
    FruitNeverAllEaten = "fruit-never-all-eaten", Error;
    /// The exit is never reached.
    ExitNeverReached = "exit-never-reached", Error;
    /// The shortest solution is not of the locked length.
    BrokenPar = "broken-par", Error;
    /// The locked solution does not win.
    BrokenSolution = "broken-solution", Error;
    /// A solution does not meet a requirement.
    Bypass = "bypass", Error;
    /// A much shorter win skips a main moment of the locked solution.
    Shortcut = "shortcut", Warning;
    /// The budget could neither prove nor refute a lock.
    UndecidedLock = "undecided-lock", Error;
    /// A zone or an object is outside the world, in an obstacle or walled off.
    NoRoom = "no-room", Error;
    /// A table's weights add up to 0.
    NoWeight = "no-weight", Error;
    /// A table names no species, or a name that two have.
    UnknownSpecies = "unknown-species", Error;
    /// At some size no species would be prey.
    SizeGap = "size-gap", Error;
    /// A shark lane cannot be left during the warning.
    NoEscape = "no-escape", Error;
    /// No meal ever drops a gem.
    Unaffordable = "unaffordable", Error;
    /// A start is on a mine or a lethal obstacle.
    StartOnHazard = "start-on-hazard", Error;
    /// Food, or room to move, cannot be got to.
    Unreachable = "unreachable", Error;
    /// Snakes, food or fish need more room than there is.
    Overcrowded = "overcrowded", Error;
    /// A new snake cannot turn in its spawn zone.
    TooTight = "too-tight", Error;
    /// The config leaves no way to do a mission.
    ImpossibleMission = "impossible-mission", Error;
/// The config leaves no way to meet its goal, or to win one of its medals.
ImpossibleGoal = "impossible-goal", Error;
/// The locked run no longer wins the best medal.
StaleRun = "stale-run", Warning;
    /// A zone, a perk, the climax or a tile's field depends on something that is turned off.
    UnusedSetting = "unused-setting", Warning;
    /// A locked figure does not apply to this config.
    Unmeasurable = "unmeasurable", Error;
    /// A figure's whole interval is outside its locked range.
    OutOfRange = "out-of-range", Error;
    /// A figure's estimate is outside its locked range, but some of its interval is inside.
    MaybeOutOfRange = "maybe-out-of-range", Warning;
}
