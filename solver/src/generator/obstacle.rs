//! What keeps a layout from being a result.

use gullet_engine::puzzle::Tile;

use super::frame::Frame;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Obstacle {
    Unsolvable,
    TooLarge,
    Clutter,
    /// It is to stay close to the frame, and differs in too few cells or too many.
    Distance,
    Effort,
    Par,
    UnusedPiece,
    /// A spike, a fruit or the like that par does not depend on.
    SparePiece,
    SpareTile(Tile),
    /// The index of one of the frame's requirements.
    Requirement(usize),
    Alike,
}

impl Obstacle {
    /// A sentence for the designer, about the attempts that ended at this obstacle.
    pub fn describe(self, frame: &Frame) -> String {
        let table = &frame.layout.table;
        let (cause, remedy) = match self {
            Self::Unsolvable => ("could not be won".to_owned(), "Pin fewer cells"),
            Self::TooLarge => {
                ("had too many positions".to_owned(), "Use a smaller grid, or fewer bodies")
            }
            Self::Clutter => ("had scattered walls".to_owned(), "Pin fewer cells"),
            Self::Distance => {
                ("did not stay close to the level".to_owned(), "Generate from the level afresh")
            }
            Self::Effort => ("missed the range of effort".to_owned(), "Widen it"),
            Self::Par => ("missed the range of par".to_owned(), "Widen it"),
            Self::UnusedPiece => {
                ("left the blocks or the portals unused".to_owned(), "Take them out of the level")
            }
            Self::SparePiece => ("had a piece that par does not need".to_owned(), "Try again"),
            Self::SpareTile(tile) => (
                format!("did not need the tile “{}”", table[tile].name()),
                "Remove its definition to leave it out",
            ),
            Self::Requirement(index) => (
                format!(
                    "could be won without having to {}",
                    frame.require[index].with_names(table)
                ),
                "Pin what forces that, or ask for less",
            ),
            Self::Alike => ("were like a level already made".to_owned(), "Pin fewer cells"),
        };
        format!("The attempts that failed mostly {cause}. {remedy}.")
    }
}

/// The sum of a layout's faults, and the cause of the largest.
#[derive(Default)]
pub(super) struct Faults {
    pub total: f64,
    pub worst: Option<Obstacle>,
    largest: f64,
}

impl Faults {
    pub fn add(&mut self, obstacle: Obstacle, size: f64) {
        self.total += size;
        if size > self.largest {
            (self.worst, self.largest) = (Some(obstacle), size);
        }
    }
}
