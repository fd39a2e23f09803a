//! The fixed choices of a look and of a pack's pieces. Each is a keyword in a file.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// An enum whose first variant is its default, with a list of them all.
macro_rules! keywords {
    ($($(#[$meaning:meta])* $name:ident {
        $(#[$first_meaning:meta])* $first:ident, $($(#[$doc:meta])* $variant:ident,)*
    })*) => {$(
        $(#[$meaning])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "camelCase")]
        pub enum $name {
            $(#[$first_meaning])*
            #[default]
            $first,
            $($(#[$doc])* $variant,)*
        }

        impl $name {
            /// All of them.
            pub const ALL: &[Self] = &[Self::$first, $(Self::$variant),*];
        }
    )*};
}

keywords! {
    /// One of the looks that every pack has.
    BuiltInLook {
        /// Grass and flowers under a blue sky.
        Meadow,
        /// Fallen leaves and toadstools at sunset.
        Autumn,
        /// Sand and cacti on red rock, at noon.
        Desert,
        /// Snow and firs on ice.
        Snow,
        /// Moss and glowing crystals under the stars.
        Night,
        /// Ash and embers on dark rock, under a burning sky.
        Volcano,
    }

    /// What walls are made of.
    GroundTexture {
        /// Soil with pebbles. Boulders hang under an island of it.
        Earth,
        /// Layered rock, with the same boulders.
        Sandstone,
        /// Brickwork.
        Brick,
        /// Riveted plates.
        Metal,
        /// A smooth surface.
        Plain,
    }

    /// The shape of what lies on walls.
    ToppingShape {
        /// It droops over the edge, as grass, snow or icing does.
        Drooping,
        /// A straight board, such as a floor or a carpet.
        Flat,
        /// The walls are bare.
        None,
    }

    /// What is seen behind the level.
    BackdropShape {
        /// Rolling hills.
        Hills,
        /// Sharp mountains.
        Peaks,
        /// Towers with lit windows.
        City,
        /// Tall firs.
        Forest,
        /// Striped wallpaper, panelling and windows.
        Room,
        /// Only the sky.
        None,
    }

    /// What drifts through the air behind the level.
    Weather {
        /// Nothing.
        None,
        /// Slanting rain.
        Rain,
        /// Snowflakes.
        Snow,
        /// Falling leaves.
        Leaves,
        /// Rising sparks.
        Embers,
        /// Rising bubbles.
        Bubbles,
        /// Floating specks.
        Dust,
    }

    /// What stands on walls.
    Decoration {
        /// Flowers and tufts.
        Flowers,
        /// Toadstools and tufts.
        Toadstools,
        /// Cacti and pebbles.
        Cacti,
        /// Snowy firs.
        Firs,
        /// Glowing crystals and tufts.
        Crystals,
        /// Small volcanoes.
        Vents,
        /// Books, lamps and pot plants.
        Furnishings,
        /// Aerials and warning lights.
        Aerials,
        /// Lollipops and gumdrops.
        Sweets,
        /// Nothing.
        None,
    }

    /// The markings on a snake's body.
    SnakePattern {
        /// The first snake has bands, the second spots and the third a stripe.
        Mixed,
        /// A ring between each two cells.
        Bands,
        /// A spot on each cell.
        Spots,
        /// A line along the body.
        Stripe,
        /// Every other cell has the second colour.
        Checks,
        /// A ball for each cell, as a caterpillar has.
        Beads,
    }

    /// A snake's head.
    SnakeFace {
        /// Round eyes and a forked tongue.
        Snake,
        /// Ears and whiskers.
        Cat,
        /// A beak.
        Bird,
        /// A square head and an aerial.
        Robot,
        /// One large eye.
        Cyclops,
    }

    /// What a fruit tile looks like.
    FruitShape {
        /// Apples, oranges and pears.
        Fruit,
        /// A wheel of cheese.
        Cheese,
        /// A cupcake.
        Cake,
        /// A battery.
        Battery,
        /// A star.
        Star,
    }

    /// What a block looks like.
    BlockShape {
        /// A painted crate.
        Crate,
        /// A chest of drawers.
        Drawers,
        /// A parcel with a ribbon.
        Parcel,
        /// A metal box with a light.
        Machine,
        /// A rounded stone.
        Boulder,
    }

    /// What an exit looks like.
    ExitShape {
        /// A round hatch that opens on a tunnel, with a flag.
        Tunnel,
        /// A wooden door.
        Door,
        /// A pad with a beam of light.
        Beam,
        /// A striped tent.
        Tent,
    }

    /// When players are told the length of a shortest solution.
    ShowPar {
        /// From the start.
        Always,
        /// Once they have won the level.
        AfterWin,
        /// Not at all.
        Never,
    }

    /// A tune that Gullet plays by itself.
    Tune {
        /// Gentle, on a marimba.
        Meadow,
        /// That of the `autumn` look.
        Autumn,
        /// That of the `desert` look.
        Desert,
        /// That of the `snow` look.
        Snow,
        /// That of the `night` look.
        Night,
        /// That of the `volcano` look.
        Volcano,
        /// That of an arena.
        Chiptune,
        /// That of a reef.
        Calypso,
        /// No music.
        Silence,
    }

    /// A sound effect.
    Sound {
        /// A snake takes a step.
        Move,
        /// A move is refused.
        Bump,
        /// A snake eats a fruit.
        Eat,
        /// Something starts to fall.
        Fall,
        /// It lands.
        Land,
        /// Something is pushed.
        Push,
        /// Something goes through a portal.
        Portal,
        /// The exit opens, or something is gained in a run.
        ExitOpens,
        /// A door opens.
        DoorOpens,
        /// A door or the exit shuts.
        DoorShuts,
        /// A tile or a block is destroyed.
        Crumble,
        /// A snake leaves by the exit.
        Leave,
        /// A snake dies on a tile.
        Spiked,
        /// A snake falls out of the level.
        Plunge,
        /// Something falls into water.
        Splash,
        /// A win.
        Win,
        /// An undo.
        Undo,
        /// A restart.
        Restart,
        /// A button is pressed.
        Click,
        /// A snack is eaten in an arena, or a button is pressed in a reef.
        Pop,
        /// A snake crashes in an arena.
        Crash,
        /// Coins or gems are earned.
        Coins,
        /// A fish bites.
        Chomp,
        /// A key is taken, or a fish has eaten.
        Chime,
        /// A fish dashes or turns.
        Swish,
        /// A fish dies.
        Thud,
        /// A mine goes off.
        Blast,
        /// A feast or the shark is announced.
        Horn,
    }
}

/// The word for one of these choices in a file.
pub fn keyword(choice: impl Serialize) -> String {
    serde_json::to_value(choice)
        .ok()
        .and_then(|it| Some(it.as_str()?.to_owned()))
        .unwrap_or_default()
}

/// The choice that a word names, in any letter case.
pub(super) fn named<T: Copy + Serialize>(all: &[T], word: &str) -> Option<T> {
    all.iter().copied().find(|&choice| crate::format::same_keyword(&keyword(choice), word.trim()))
}
