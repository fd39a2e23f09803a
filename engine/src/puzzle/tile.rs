//! What a cell of the grid can hold.

/// The fixed content of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    Air,
    /// Solid ground.
    Wall,
    /// Solid until it is eaten.
    Fruit,
    /// Deadly to a snake that enters.
    Spikes,
    /// Opens when no fruit is left.
    Exit,
    /// One of a pair, under the Snakebird rules.
    Portal,
    /// Drowns snakes and swallows blocks, under the Snakebird rules.
    Water,
}

impl Tile {
    const ALL: [Self; 7] =
        [Self::Air, Self::Wall, Self::Fruit, Self::Spikes, Self::Exit, Self::Portal, Self::Water];

    /// The tile that a character of `grid` stands for, in either letter case. A space is air.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            ' ' | '\u{a0}' => Some(Self::Air),
            _ => Self::ALL.into_iter().find(|tile| tile.symbol().eq_ignore_ascii_case(&symbol)),
        }
    }

    /// The character that stands for it in `grid`.
    pub fn symbol(self) -> char {
        match self {
            Self::Air => '.',
            Self::Wall => '#',
            Self::Fruit => 'F',
            Self::Spikes => '^',
            Self::Exit => 'E',
            Self::Portal => 'O',
            Self::Water => '~',
        }
    }

    /// Whether a body may start here.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Air | Self::Exit | Self::Portal)
    }

    /// Its name in a sentence.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Air => "air",
            Self::Wall => "a wall",
            Self::Fruit => "fruit",
            Self::Spikes => "spikes",
            Self::Exit => "an exit",
            Self::Portal => "a portal",
            Self::Water => "water",
        }
    }
}
