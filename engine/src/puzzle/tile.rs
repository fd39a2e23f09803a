//! What a cell of the grid can hold.

macro_rules! tiles {
    ($($(#[$meaning:meta])* $variant:ident = $symbol:literal, $noun:literal;)*) => {
        /// The fixed content of a cell.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        pub enum Tile {$(
            $(#[$meaning])*
            $variant,
        )*}

        impl Tile {
            /// Every tile. Outside the engine a `match` cannot be made to cover them, so tests go through these.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The character that stands for it in `grid`.
            pub fn symbol(self) -> char {
                match self {
                    $(Self::$variant => $symbol,)*
                }
            }

            /// Its name in a sentence.
            pub(crate) fn noun(self) -> &'static str {
                match self {
                    $(Self::$variant => $noun,)*
                }
            }
        }
    };
}

tiles! {
    /// Nothing.
    Air = '.', "air";
    /// Solid ground.
    Wall = '#', "a wall";
    /// Solid until it is eaten.
    Fruit = 'F', "fruit";
    /// Deadly to a snake that enters.
    Spikes = '^', "spikes";
    /// Opens when no fruit is left.
    Exit = 'E', "an exit";
    /// One of a pair, under the Snakebird rules.
    Portal = 'O', "a portal";
    /// Drowns snakes and swallows blocks, under the Snakebird rules.
    Water = '~', "water";
}

impl Tile {
    /// The tile that a character of `grid` stands for, in either letter case. A space is air.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            ' ' | '\u{a0}' => Some(Self::Air),
            _ => Self::ALL.iter().copied().find(|tile| tile.symbol().eq_ignore_ascii_case(&symbol)),
        }
    }

    /// Whether a body may start here.
    pub fn is_open(self) -> bool {
        match self {
            Self::Air | Self::Exit | Self::Portal => true,
            Self::Wall | Self::Fruit | Self::Spikes | Self::Water => false,
        }
    }

    /// Whether only the Snakebird rules have it.
    pub fn needs_snakebird(self) -> bool {
        match self {
            Self::Portal | Self::Water => true,
            Self::Air | Self::Wall | Self::Fruit | Self::Spikes | Self::Exit => false,
        }
    }
}
