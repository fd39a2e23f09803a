//! The settings of snakes, and of those who play them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::sim::config::settings;

/// Who dies when two heads touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum HeadOn {
    /// Both.
    Both,
    /// The one with the lower score, or both if they are level.
    Smaller,
}

settings! {
    /// How every snake moves, grows and dies.
    SnakeSettings {
        /// Speed without a boost.
        speed: f32 = 8.0, 2.0 to 24.0 "units/s";
        /// The length of a new snake, which is also the least that a snake can have.
        start_length: u32 = 10, 3 to 1000 "segments";
        /// The length at which a snake stops growing, though its score does not.
        max_length: u32 = 600, 3 to 2000 "segments";
        /// The food that makes one segment.
        segment_value: u32 = 10, 1 to 1000 "points";
        /// Half of the width of a snake of no length.
        radius: f32 = 0.5, 0.3 to 1.5 "units";
        /// The length at which a snake is as wide and as slow to turn as it gets.
        large_length: u32 = 300, 10 to 2000 "segments";
        /// How much wider a large snake is.
        large_width: f32 = 4.0, 1.0 to 6.0 "times";
        /// How fast a snake of no length turns.
        turn_rate: f32 = 4.1, 0.5 to 12.0 "rad/s";
        /// How fast a large snake turns.
        large_turn_rate: f32 = 1.6, 0.5 to 12.0 "rad/s";
        /// From one segment to the next. It grows with the square root of the width.
        spacing: f32 = 0.9, 0.3 to 1.2 "radii";
        /// How much of its width counts in a crash.
        hitbox: f32 = 0.8, 0.5 to 1.0 "share";
        /// Who dies when two heads touch. The default is `both`.
        head_on: HeadOn = HeadOn::Both;
        /// How far beyond the head food is drawn to the mouth.
        pull_range: f32 = 1.5, 0.0 to 6.0 "units";
        /// How fast that food closes in.
        pull_speed: f32 = 12.0, 1.0 to 60.0 "units/s";
        /// How long a new snake can neither die nor kill.
        safe_seconds: f32 = 2.0, 0.0 to 10.0 "s";
        /// How far a new snake is from all others, and from where they are heading.
        spawn_clearance: f32 = 8.0, 2.0 to 40.0 "units";
    }
}

settings! {
    /// Going faster, at a price.
    BoostSettings {
        /// How much faster.
        speed: f32 = 1.5, 1.0 to 2.5 "times";
        /// The score that it uses up.
        cost: f32 = 10.0, 0.0 to 600.0 "points/s";
        /// How much of that is dropped as food.
        drop_share: f32 = 0.5, 0.0 to 1.0 "share";
        /// The most drops in the world. The oldest makes way.
        max_drops: u32 = 300, 0 to 100_000 "pieces";
        /// How long a drop lasts.
        drop_seconds: f32 = 25.0, 1.0 to 600.0 "s";
    }
}

settings! {
    /// The snakes that the game plays.
    BotSettings {
        /// How many there are.
        count: u32 = 9, 0 to 1000 "snakes";
        /// How soon they react, how far they look ahead and how rarely they daydream.
        skill: f32 = 0.6, 0.0 to 1.0 "share";
        /// How readily they boost to cut another snake off.
        aggression: f32 = 0.5, 0.0 to 1.0 "share";
        /// The most by which a bot's first life starts longer than a new snake.
        head_start: u32 = 20, 0 to 1000 "segments";
        /// How long a dead bot stays away.
        respawn_seconds: f32 = 3.0, 0.0 to 120.0 "s";
    }
}

settings! {
    /// Coins, and what they buy for a run.
    RewardSettings {
        /// The growth in a run that earns one coin.
        points_per_coin: u32 = 20, 1 to 10_000 "points";
        /// So many of a life's first meals pay a coin each, so that a short life earns something.
        paid_meals: u32 = 0, 0 to 1000 "meals";
        /// What a kill earns.
        coins_per_kill: u32 = 5, 0 to 1000 "coins";
        /// How much longer Start Bigger makes a snake.
        bigger_length: u32 = 30, 1 to 1000 "segments";
        /// What Start Bigger costs.
        bigger_price: u32 = 30, 0 to 10_000 "coins";
    }
}

settings! {
    /// One more bot, which comes back as large as it began until the player has made it crash.
    RivalSettings {
        /// What it is called. With none it has the name of any bot.
        name: String = String::new();
        /// How much longer it starts than a new snake.
        length: u32 = 40, 0 to 1000 "segments";
        /// How soon it reacts, how far it looks ahead and how rarely it daydreams.
        skill: f32 = 0.6, 0.0 to 1.0 "share";
        /// Its colour, such as `#e0a030`. With none it is gold.
        colour: Option<String> = None;
        /// The colour of its bands. With none it is plain.
        band_colour: Option<String> = None;
    }
}
