//! What the letters of a Snakefall map stand for. Its two forks give some letters different meanings.

use crate::format::quote_char;
use crate::puzzle::{Tile, TileDefinition, TileLook, ready_made};

/// Each is written as its index, in Snakefall and in both forks.
const SHARED: [Tile; 6] =
    [Tile::AIR, Tile::WALL, Tile::SPIKES, Tile::FRUIT, Tile::EXIT, Tile::PORTAL];
/// The symbol of the ready-made tile that the object `p` is, in both forks.
pub(super) const POISON: char = 'P';
/// Redesign's letter for what Remix calls dirt.
const CLOUD: char = 'C';

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fork {
    Remix,
    Redesign,
}

impl Fork {
    /// Each of its own letters, with the symbol of the built-in or ready-made tile that it stands for.
    pub fn letters(self) -> &'static [(char, char)] {
        match self {
            Self::Remix => &[
                ('u', '='),
                ('6', '='),
                ('d', 'A'),
                ('l', '<'),
                ('r', '>'),
                ('w', 'W'),
                ('t', '%'),
                ('f', 'C'),
                ('o', 'G'),
                ('c', '#'),
            ],
            Self::Redesign => &[('P', '='), (CLOUD, '%'), ('c', 'G'), ('o', '#'), ('v', '~')],
        }
    }

    /// The name of a piece that it has and Gullet lacks.
    fn unsupported(self, letter: char) -> Option<&'static str> {
        match letter {
            _ if self == Self::Remix => None,
            'p' => Some("trellis"),
            'u' | 'd' | 'l' | 'r' => Some("one-way wall of Redesign's kind"),
            'b' => Some("bubble"),
            'w' => Some("water of Redesign's kind"),
            _ => None,
        }
    }

    fn has(self, letter: char) -> bool {
        self.letters().iter().any(|it| it.0 == letter) || self.unsupported(letter).is_some()
    }

    /// The fork that a link's address names, or else the one that alone has one of its letters. If neither
    /// decides, the error is a letter whose meaning depends on the fork.
    pub fn of(address: &str, letters: &[char]) -> Result<Self, char> {
        let (remix, redesign) = (Self::Remix, Self::Redesign);
        let address = address.to_lowercase();
        let named = [(remix, "remix"), (redesign, "redesign")];
        // Of words that stand before the address, and the address itself, the latter comes last.
        let last = named.iter().filter_map(|&(fork, word)| Some((address.rfind(word)?, fork)));
        let only = |&letter: &char| match (remix.has(letter), redesign.has(letter)) {
            (true, false) => Some(remix),
            (false, true) => Some(redesign),
            _ => None,
        };
        let decided = last.max_by_key(|it| it.0).map(|it| it.1);
        match decided.or_else(|| letters.iter().find_map(only)) {
            Some(fork) => Ok(fork),
            None => letters.iter().copied().find(|&it| remix.has(it)).map_or(Ok(remix), Err),
        }
    }

    /// The tile that a letter stands for, with its definition unless it is built in. The error names the piece.
    pub fn piece(self, letter: char) -> Result<(Tile, Option<TileDefinition>), String> {
        let shared = letter.to_digit(10).and_then(|digit| SHARED.get(digit as usize));
        let own = self.letters().iter().find(|it| it.0 == letter).map(|it| it.1);
        let name = self.unsupported(letter).unwrap_or("tile");
        let tile = shared.copied().or_else(|| Tile::try_from(own?).ok());
        let tile = tile.ok_or_else(|| format!("{name} ({})", quote_char(letter)))?;
        let mut definition = ready_made(tile.symbol()).map(|(_, definition)| definition.clone());
        if let Some(cloud) = definition.as_mut().filter(|_| letter == CLOUD) {
            (cloud.name, cloud.look) = (Some("Cloud".to_owned()), Some(TileLook::Cloud));
        }
        Ok((tile, definition))
    }
}

/// The digit of a tile that Snakefall itself has.
pub(super) fn shared_digit(tile: Tile) -> Option<char> {
    char::from_digit(SHARED.iter().position(|&known| known == tile)? as u32, 10)
}
