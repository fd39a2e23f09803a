//! Gems: dropped by meals, and collected by touch or by the magnet.

use glam::Vec2;

use super::Rock;
use super::scale::Scale;
use super::{Ability, Event, Fish, Frenzy, Gem, Player, ReefFile};
use crate::sim::TICK;
use crate::sim::math::{Rng, toward};

/// A gem is thrown clear at this many units a second, slows by this share a second, and cannot be
/// collected for this many seconds.
const TOSS: f32 = 7.0;
const DRAG: f32 = 3.0;
const FLIGHT: f32 = 0.35;
/// In units, at the start of a run.
const RADIUS: f32 = 0.6;

#[derive(Clone, Default)]
pub(super) struct Gems(pub Vec<Gem>);

impl Gems {
    /// For a fish that has been eaten. The gem's worth is multiplied by the eater's `frenzy`.
    pub fn maybe_drop(
        &mut self,
        &Fish { body, size, .. }: &Fish,
        frenzy: Frenzy,
        scale: &Scale,
        config: &ReefFile,
        rng: &mut Rng,
    ) {
        if rng.chance(config.gems.chance) {
            let times = size.min(config.top_size()) as f32 / config.growth.start_size as f32;
            let value = config.gems.value as f32 * libm::powf(times.max(1.0), config.gems.power);
            let velocity = toward(rng.angle()) * TOSS * scale.zoom;
            let value = (value.round() as u32).saturating_mul(frenzy.multiplier());
            self.0.push(Gem { point: body.point, value, age: 0.0, velocity });
        }
    }

    pub fn step(
        &mut self,
        players: &mut [Player],
        scale: &Scale,
        config: &ReefFile,
        events: &mut Vec<Event>,
    ) {
        let (magnet, radius) = (&config.abilities, RADIUS * scale.zoom);
        let room = (config.world.half_size() - radius).max(Vec2::ZERO);
        self.0.retain_mut(|gem| {
            gem.age += TICK;
            gem.velocity =
                gem.velocity.lerp(Vec2::NEG_Y * config.gems.sink_speed * scale.pace, DRAG * TICK);
            gem.point = Rock::outside(&config.rocks, gem.point + gem.velocity * TICK, radius)
                .clamp(-room, room);
            let is_settled = gem.age > FLIGHT;
            for (index, player) in
                players.iter_mut().enumerate().filter(|(_, player)| is_settled && player.is_alive())
            {
                let gap = player.body.distance_to(gem.point) - player.body.radius();
                if gap < radius {
                    player.run.gems += u64::from(gem.value);
                    events.push(Event::Collected(index, *gem));
                    return false;
                }
                if player.has(Ability::Magnet, config) && gap < magnet.magnet_range * scale.zoom {
                    let way = (player.body.point - gem.point).normalize_or_zero();
                    gem.velocity = way * magnet.magnet_speed * scale.pace;
                }
            }
            gem.age < config.gems.seconds
        });
    }
}
