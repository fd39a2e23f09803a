//! A circle that a config places in its world.

use super::config::{FARTHEST, settings};

settings! {
    /// A circle in which something appears, or which a goal is about.
    Zone {
        /// Its middle, as `[x, y]`. The default is `[0, 0]`.
        #[schemars(inner(range(min = -FARTHEST, max = FARTHEST)))]
        centre: [f32; 2] = [0.0; 2];
        /// Its radius.
        radius: f32 = 10.0, 2.0 to 1250.0 "units";
    }
}
