//! Who plays, with which fish and which keys. It is saved.

use eframe::egui::{Color32, Key};
use gullet_engine::reef::{Character, MAX_PLAYERS, Setup};
use serde::{Deserialize, Serialize};

use crate::gfx::hex;

/// What each of a seat's keys does.
pub const ACTIONS: [&str; 5] = ["Up", "Left", "Down", "Right", "Dash"];
pub const DASH: usize = 4;

const DEFAULT_KEYS: [[Key; ACTIONS.len()]; MAX_PLAYERS] = {
    use Key::*;
    [[W, A, S, D, Space], [ArrowUp, ArrowLeft, ArrowDown, ArrowRight, Enter], [U, H, J, K, I]]
};

pub const COLOURS: [(&str, u32); 8] = [
    ("orange", 0xff7a1a),
    ("yellow", 0xffd91f),
    ("red", 0xf0283c),
    ("pink", 0xff6fc4),
    ("purple", 0x9a3df0),
    ("blue", 0x1f8bff),
    ("mint", 0x35f0b8),
    ("white", 0xffffff),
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
    /// By seat, the names of keys as a US keyboard has them.
    keys: [[String; ACTIONS.len()]; MAX_PLAYERS],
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
            keys: DEFAULT_KEYS.map(|keys| keys.map(|key| key.name().to_owned())),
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

    pub fn key(&self, seat: usize, action: usize) -> Key {
        Key::from_name(&self.keys[seat][action]).unwrap_or(DEFAULT_KEYS[seat][action])
    }

    /// Binds a key, by swapping with any action that had it, so that no key is bound twice. Returns
    /// that action's seat and index.
    pub fn bind(&mut self, seat: usize, action: usize, key: Key) -> Option<(usize, usize)> {
        let mut all =
            (0..MAX_PLAYERS).flat_map(|seat| (0..ACTIONS.len()).map(move |it| (seat, it)));
        let other = all.find(|&other| other != (seat, action) && self.key(other.0, other.1) == key);
        let old = self.key(seat, action).name();
        other.into_iter().for_each(|(seat, action)| old.clone_into(&mut self.keys[seat][action]));
        key.name().clone_into(&mut self.keys[seat][action]);
        other
    }

    pub fn reset_keys(&mut self) {
        self.keys = Self::default().keys;
    }

    /// A seat's keys, in words.
    pub fn help(&self, seat: usize) -> String {
        let keys = [0, 1, 2, 3].map(|action| self.key(seat, action));
        if keys == DEFAULT_KEYS[1][..DASH] {
            "the arrows".to_owned()
        } else {
            keys.map(Key::name).join(" ")
        }
    }

    pub fn setup(&self, protected: bool) -> Setup {
        let mut setup = Setup::default();
        (setup.players, setup.versus, setup.protected) =
            (self.characters().into(), self.versus, protected);
        setup
    }
}

pub fn name(character: Character) -> &'static str {
    ["Ivi", "Neo", "Tod"][character as usize]
}
