//! The settings of the players' fish, and of the view of them.

use crate::sim::config::settings;

settings! {
    /// How the players swim.
    PlayerSettings {
        /// Speed without a dash.
        speed: f32 = 7.5, 3.0 to 20.0 "units/s";
        /// How long it takes to reach that speed from rest.
        pickup_seconds: f32 = 0.2, 0.02 to 1.5 "s";
        /// How much of two fishes' girth counts when a touch would be fatal.
        hitbox: f32 = 0.75, 0.4 to 1.0 "share";
        /// How fast equals bounce apart.
        bounce: f32 = 9.0, 1.0 to 30.0 "units/s";
        /// How long a dead player stays out while another swims on. With 0, or when players can eat
        /// each other, they stay out.
        return_seconds: f32 = 0.0, 0.0 to 120.0 "s";
        /// Ivi's speed.
        ivi_speed: f32 = 1.0, 0.5 to 1.5 "times";
        /// How quickly Ivi starts, turns and stops.
        ivi_agility: f32 = 1.0, 0.5 to 2.0 "times";
        /// Neo's speed.
        neo_speed: f32 = 0.95, 0.5 to 1.5 "times";
        /// How quickly Neo starts, turns and stops.
        neo_agility: f32 = 1.35, 0.5 to 2.0 "times";
        /// Tod's speed.
        tod_speed: f32 = 1.1, 0.5 to 1.5 "times";
        /// How quickly Tod starts, turns and stops.
        tod_agility: f32 = 0.7, 0.5 to 2.0 "times";
    }
}

settings! {
    /// Length is proportional to the square root of size.
    GrowthSettings {
        /// A new player's size number.
        start_size: u32 = 10, 2 to 100_000 "size";
        /// A new player's length.
        start_length: f32 = 1.4, 0.5 to 6.0 "units";
        /// The length at which the largest player stays, while the other fish shrink instead.
        largest_length: f32 = 6.5, 0.5 to 12.0 "units";
        /// How much longer a meal makes a player.
        per_meal: f32 = 0.05, 0.0 to 0.5 "share";
        /// How far a player's length may stray from that of other fish of its size.
        slack: f32 = 0.1, 0.0 to 0.3 "share";
        /// A species without a `value` is worth its size divided by this, and at least 1.
        value_divisor: u32 = 6, 1 to 100 "times";
        /// How much faster everything swims once a player has the largest length.
        largest_pace: f32 = 1.9, 1.0 to 4.0 "times";
    }
}

settings! {
    /// How much of the reef is in view. It is at least four times the largest player's length.
    CameraSettings {
        /// The view's height at the start of a run.
        start_height: f32 = 17.0, 8.0 to 100.0 "units";
        /// Its height once a player has the largest length.
        largest_height: f32 = 36.0, 8.0 to 100.0 "units";
        /// Players cannot swim further apart than a view of this height can hold.
        shared_height: f32 = 44.0, 8.0 to 200.0 "units";
    }
}

settings! {
    /// What growth unlocks.
    AbilitySettings {
        /// The size from which a player can dash.
        dash_size: u32 = 24, 1 to 1_000_000 "size";
        /// How much faster a dash is.
        dash_speed: f32 = 2.4, 1.0 to 5.0 "times";
        /// How long a dash lasts.
        dash_seconds: f32 = 0.3, 0.05 to 2.0 "s";
        /// From the start of one dash to the next.
        dash_rest_seconds: f32 = 2.0, 0.1 to 30.0 "s";
        /// The size from which a player draws gems in.
        magnet_size: u32 = 100, 1 to 1_000_000 "size";
        /// From how far.
        magnet_range: f32 = 6.0, 0.5 to 30.0 "units";
        /// How fast they come.
        magnet_speed: f32 = 12.0, 1.0 to 60.0 "units/s";
    }
}
