//! Who plays, and with which fish. It is saved.

use eframe::egui::{Color32, Key};
use gullet_engine::reef::{Character, MAX_PLAYERS};
use serde::{Deserialize, Serialize};

use crate::gfx::hex;
use crate::input::{Bindings, ControlSet, KeyPress, Slot};
use crate::language::tr;

/// Each with the id of its name.
pub const COLOURS: [(&str, u32); 8] = [
    ("colour-orange", 0xff7a1a),
    ("colour-yellow", 0xffd91f),
    ("colour-red", 0xf0283c),
    ("colour-pink", 0xff6fc4),
    ("colour-purple", 0x9a3df0),
    ("colour-blue", 0x1f8bff),
    ("colour-mint", 0x35f0b8),
    ("colour-white", 0xffffff),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerSetup {
    pub players: usize,
    pub versus: bool,
    /// Whether a fish swims to a finger, in place of a joystick.
    pub follow_finger: bool,
    /// By seat.
    characters: [Character; MAX_PLAYERS],
    /// Only in older saves: by seat, the keys for up, left, down, right and dash, as a US keyboard has them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    keys: Vec<Vec<String>>,
    /// By character, as `0xRRGGBB`.
    pub colours: [[u32; 2]; MAX_PLAYERS],
}

impl Default for PlayerSetup {
    fn default() -> Self {
        Self {
            players: 1,
            versus: false,
            follow_finger: false,
            characters: Character::SEATED,
            keys: Vec::new(),
            colours: [[1, 4], [0, 7], [2, 5]].map(|pair| pair.map(|colour| COLOURS[colour].1)),
        }
    }
}

impl PlayerSetup {
    /// Those who play, by seat.
    pub fn characters(&self) -> &[Character] {
        &self.characters[..self.players.clamp(1, MAX_PLAYERS)]
    }

    /// Gives a seat a fish, by swapping with the seat that had it.
    pub fn choose(&mut self, seat: usize, character: Character) {
        let other = self.characters.iter().position(|&taken| taken == character).unwrap_or(seat);
        self.characters.swap(seat, other);
        self.characters[seat] = character;
    }

    pub fn colours_of(&self, character: Character) -> [Color32; 2] {
        self.colours[character as usize].map(hex)
    }

    pub fn move_keys_to(&mut self, bindings: &mut Bindings) {
        for (set, names) in
            (0..MAX_PLAYERS).map(ControlSet::Reef).zip(std::mem::take(&mut self.keys))
        {
            for ((control, ..), name) in set.defaults().into_iter().zip(names) {
                let key = Key::from_name(&name).map(KeyPress::of_key);
                if let Some(key) = key.filter(|&key| bindings.control(set, key) != Some(control)) {
                    bindings.bind(set, control, Slot::Key(0), key);
                }
            }
        }
    }
}

pub fn name(character: Character) -> &'static str {
    tr(["reefs-first-fish", "reefs-second-fish", "reefs-third-fish"][character as usize])
}
