//! The notes of each look's tune.

use super::music::{Chord, Song};
use super::synth::{BELL, MARIMBA, PURE, REED, ROUND};

const C: Chord = (48, 4);
const D: Chord = (38, 4);
const E_FLAT: Chord = (39, 4);
const E: Chord = (40, 4);
const F: Chord = (41, 4);
const G: Chord = (43, 4);
const A_FLAT: Chord = (44, 4);
const A: Chord = (45, 4);
const B_FLAT: Chord = (46, 4);
const C_MINOR: Chord = (48, 3);
const D_MINOR: Chord = (38, 3);
const E_MINOR: Chord = (40, 3);
const F_MINOR: Chord = (41, 3);
const G_MINOR: Chord = (43, 3);
const A_MINOR: Chord = (45, 3);
const B_MINOR: Chord = (47, 3);

/// Gentle, in F major.
pub const MEADOW: Song = Song {
    eighth: 0.3,
    voices: [MARIMBA, ROUND],
    theme: &[
        (F, [69, 0, 72, 0, 77, 0, 76, 72]),
        (D_MINOR, [74, 0, 0, 69, 0, 0, 65, 67]),
        (B_FLAT, [70, 0, 74, 0, 77, 0, 74, 70]),
        (C, [72, 0, 0, 67, 0, 0, 0, 0]),
        (F, [69, 0, 72, 0, 77, 0, 79, 81]),
        (A_MINOR, [76, 0, 0, 72, 0, 0, 69, 72]),
        (B_FLAT, [74, 0, 70, 0, 65, 0, 67, 0]),
        (F, [65, 0, 0, 0, 0, 0, 0, 0]),
    ],
    answer: &[
        (B_FLAT, [0, 0, 77, 0, 74, 0, 0, 0]),
        (F, [0, 0, 72, 74, 72, 0, 69, 0]),
        (G_MINOR, [70, 0, 0, 74, 0, 0, 79, 0]),
        (D_MINOR, [77, 0, 0, 0, 0, 0, 0, 0]),
        (B_FLAT, [0, 0, 82, 0, 81, 0, 77, 0]),
        (A_MINOR, [0, 0, 76, 77, 76, 0, 72, 0]),
        (G_MINOR, [74, 0, 0, 70, 0, 0, 67, 0]),
        (C, [64, 0, 67, 0, 72, 0, 0, 0]),
    ],
};

/// Falling lines, in A minor.
pub const AUTUMN: Song = Song {
    eighth: 0.34,
    voices: [ROUND, MARIMBA],
    theme: &[
        (A_MINOR, [76, 0, 0, 74, 72, 0, 69, 0]),
        (F, [72, 0, 0, 71, 69, 0, 65, 0]),
        (C, [67, 0, 72, 0, 76, 0, 79, 76]),
        (G, [74, 0, 0, 0, 71, 0, 0, 0]),
        (D_MINOR, [77, 0, 0, 76, 74, 0, 69, 0]),
        (A_MINOR, [72, 0, 0, 71, 69, 0, 64, 0]),
        (E_MINOR, [67, 0, 71, 0, 74, 0, 71, 67]),
        (A_MINOR, [69, 0, 0, 0, 0, 0, 0, 0]),
    ],
    answer: &[
        (F, [0, 69, 72, 77, 0, 0, 76, 0]),
        (C, [0, 67, 72, 76, 0, 0, 74, 0]),
        (D_MINOR, [0, 65, 69, 74, 0, 0, 72, 0]),
        (E, [71, 0, 0, 68, 0, 0, 64, 0]),
    ],
};

/// Brisk, on a scale of E with its second lowered.
pub const DESERT: Song = Song {
    eighth: 0.25,
    voices: [REED, MARIMBA],
    theme: &[
        (E, [64, 0, 65, 68, 0, 65, 64, 0]),
        (F, [65, 0, 69, 72, 0, 71, 69, 0]),
        (E, [68, 69, 71, 0, 0, 68, 0, 0]),
        (E, [64, 0, 0, 0, 0, 0, 71, 72]),
        (D_MINOR, [74, 0, 72, 74, 0, 77, 74, 0]),
        (A_MINOR, [72, 0, 71, 72, 0, 69, 0, 0]),
        (F, [69, 0, 68, 69, 0, 65, 0, 0]),
        (E, [64, 0, 0, 0, 0, 0, 0, 0]),
    ],
    answer: &[
        (A_MINOR, [76, 0, 76, 0, 81, 0, 76, 72]),
        (G, [74, 0, 74, 0, 79, 0, 74, 71]),
        (F, [72, 0, 72, 0, 77, 0, 72, 69]),
        (E, [71, 0, 0, 68, 0, 0, 0, 0]),
    ],
};

/// High bells, in D major.
pub const SNOW: Song = Song {
    eighth: 0.32,
    voices: [BELL, PURE],
    theme: &[
        (D, [81, 0, 78, 0, 86, 0, 0, 0]),
        (B_MINOR, [83, 0, 78, 0, 74, 0, 0, 76]),
        (G, [79, 0, 83, 0, 86, 0, 83, 0]),
        (A, [81, 0, 0, 0, 76, 0, 0, 0]),
        (D, [78, 0, 81, 0, 86, 0, 88, 0]),
        (G, [86, 0, 83, 0, 79, 0, 0, 81]),
        (A, [85, 0, 81, 0, 76, 0, 73, 0]),
        (D, [74, 0, 0, 0, 0, 0, 0, 0]),
    ],
    answer: &[
        (E_MINOR, [0, 0, 79, 0, 0, 0, 76, 0]),
        (B_MINOR, [0, 0, 78, 0, 0, 0, 74, 0]),
        (G, [0, 0, 74, 0, 79, 0, 83, 0]),
        (A, [81, 0, 0, 0, 0, 0, 0, 0]),
    ],
};

/// Slow and sparse, in C minor.
pub const NIGHT: Song = Song {
    eighth: 0.4,
    voices: [PURE, BELL],
    theme: &[
        (C_MINOR, [67, 0, 0, 72, 0, 0, 75, 0]),
        (A_FLAT, [72, 0, 0, 0, 0, 68, 0, 0]),
        (E_FLAT, [70, 0, 0, 75, 0, 0, 79, 0]),
        (B_FLAT, [77, 0, 0, 0, 74, 0, 0, 0]),
        (F_MINOR, [72, 0, 0, 68, 0, 0, 65, 0]),
        (C_MINOR, [67, 0, 0, 0, 0, 0, 0, 0]),
    ],
    answer: &[
        (A_FLAT, [0, 0, 84, 0, 0, 80, 0, 0]),
        (E_FLAT, [0, 0, 82, 0, 0, 79, 0, 0]),
        (F_MINOR, [0, 0, 80, 0, 0, 77, 0, 0]),
        (G, [74, 0, 0, 71, 0, 0, 0, 0]),
    ],
};

/// A march that climbs, in D minor.
pub const VOLCANO: Song = Song {
    eighth: 0.27,
    voices: [REED, ROUND],
    theme: &[
        (D_MINOR, [62, 0, 0, 65, 69, 0, 65, 0]),
        (B_FLAT, [70, 0, 0, 69, 65, 0, 0, 0]),
        (C, [64, 0, 0, 67, 72, 0, 67, 0]),
        (D_MINOR, [74, 0, 0, 72, 69, 0, 0, 0]),
        (G_MINOR, [67, 0, 0, 70, 74, 0, 70, 0]),
        (F, [77, 0, 0, 76, 72, 0, 69, 0]),
        (A, [76, 0, 73, 0, 69, 0, 73, 76]),
        (D_MINOR, [74, 0, 0, 0, 0, 0, 0, 0]),
    ],
    answer: &[
        (B_FLAT, [77, 0, 77, 74, 0, 70, 0, 0]),
        (F, [72, 0, 72, 69, 0, 65, 0, 0]),
        (G_MINOR, [70, 0, 70, 67, 0, 62, 0, 0]),
        (A, [64, 0, 69, 0, 73, 0, 0, 0]),
    ],
};
