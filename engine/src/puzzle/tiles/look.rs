//! The shapes that a defined tile can have.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

macro_rules! looks {
    ($($(#[$meaning:meta])* $variant:ident = $name:literal, $colour:literal;)*) => {
        /// The shape of a defined tile. It has no effect on play.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "lowercase")]
        pub enum TileLook {$(
            $(#[$meaning])*
            $variant,
        )*}

        impl TileLook {
            /// All of them.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name as a label, which is also the default name of a tile that has it.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub(super) fn colour(self) -> u32 {
                match self {
                    $(Self::$variant => $colour,)*
                }
            }
        }
    };
}

looks! {
    /// A block of bricks.
    Bricks = "Bricks", 0xc0_65_4a;
    /// A thin shelf on each side from which the tile stops things.
    Platform = "Platform", 0xe0_a0_45;
    /// A deck of boards.
    Bridge = "Bridge", 0xb9_84_4f;
    /// Loose earth.
    Dirt = "Dirt", 0xa9_7c_50;
    /// A puff of cloud.
    Cloud = "Cloud", 0xf4_f7_fb;
    /// A cracked slab.
    Rubble = "Rubble", 0xb8_ab_98;
    /// An open frame with its bars drawn up.
    Gate = "Gate", 0x7f_8e_a3;
    /// A barred door.
    Door = "Door", 0xe8_8a_2e;
    /// A button that sinks under a body.
    Plate = "Plate", 0xe8_8a_2e;
    /// Four corners that mark a cell.
    Goal = "Goal", 0xff_d2_3f;
    /// A key.
    Key = "Key", 0xff_c9_33;
    /// A hanging stem with leaves.
    Vine = "Vine", 0x3f_9e_4d;
    /// A mesh of ropes.
    Net = "Net", 0xe6_d8_b5;
    /// A spotted toadstool.
    Mushroom = "Mushroom", 0x9b_4f_d1;
    /// A row of flames.
    Fire = "Fire", 0xf2_5c_2a;
    /// A turning ring.
    Ring = "Ring", 0x2f_c4_b2;
}
