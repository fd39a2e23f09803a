//! The view, which holds every living player.

use glam::Vec2;

use super::scale::Scale;
use super::{Player, ReefFile};
use crate::sim::TICK;
use crate::sim::math::lerp;

/// The view is at least this many of a player's lengths high.
pub(super) const LENGTHS_IN_VIEW: f32 = 4.0;
/// The shape of what every window shows.
const ASPECT: f32 = 16.0 / 9.0;
/// Players are kept within this share of the view.
const HOLD: f32 = 0.72;
/// How much is shown beyond the surface and the ends, and below the floor, in view heights.
const RIM: f32 = 0.06;
const FLOOR_RIM: f32 = 0.14;
/// The camera looks this many seconds ahead.
const LEAD: f32 = 0.3;
/// The share of the way to where it wants to be that it pans and zooms in a second.
const PAN: f32 = 3.5;
const ZOOM: f32 = 2.0;

/// The part of the reef that is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Its middle.
    pub centre: Vec2,
    /// Its height in a window of 16:9 or wider.
    pub height: f32,
}

impl View {
    /// The narrowest and the widest shape in which a view can be shown.
    pub const ASPECTS: [f32; 2] = [4.0 / 3.0, 2.4];

    /// From the middle to the corner of a window of this shape, which shows at least 16:9.
    pub fn half_size(&self, aspect: f32) -> Vec2 {
        Vec2::new(aspect.max(ASPECT), (ASPECT / aspect).max(1.0)) * self.height / 2.0
    }

    /// The same for all that any window could show.
    pub(super) fn reach(&self) -> Vec2 {
        let [narrowest, widest] = Self::ASPECTS.map(|aspect| self.half_size(aspect));
        narrowest.max(widest)
    }

    /// Whether any window could show a part of a circle.
    pub(super) fn shows(&self, point: Vec2, radius: f32) -> bool {
        (point - self.centre).abs().cmplt(self.reach() + radius).all()
    }

    /// This share of the way to another view.
    pub(crate) fn toward(self, other: Self, share: f32) -> Self {
        Self {
            centre: self.centre.lerp(other.centre, share),
            height: lerp(self.height, other.height, share),
        }
    }

    /// Where the camera would come to rest, unless all are dead.
    pub(super) fn wanted(players: &[Player], scale: &Scale, config: &ReefFile) -> Option<Self> {
        let [low, high] = corners(players, LEAD)?;
        let height = scale.view_height.max(height_for(high - low) / HOLD);
        let (world, half) = (config.world.half_size(), Vec2::new(ASPECT, 1.0) * height / 2.0);
        let lowest = half - world - Vec2::new(RIM, FLOOR_RIM) * height;
        let highest = world - half + RIM * height;
        // A view that is larger than the world shows it in the middle.
        let middle = (lowest + highest) / 2.0;
        Some(Self {
            centre: ((low + high) / 2.0).clamp(lowest.min(middle), highest.max(middle)),
            height,
        })
    }

    /// Glides for a tick, and further if a player would be lost from view or outgrow it.
    pub(super) fn follow(&mut self, players: &[Player], scale: &Scale, config: &ReefFile) {
        let Some((wanted, [low, high])) =
            Self::wanted(players, scale, config).zip(corners(players, 0.0))
        else {
            return;
        };
        let [low, high] = [low - scale.longest / 2.0, high + scale.longest / 2.0];
        let least = height_for(high - low).max(LENGTHS_IN_VIEW * scale.longest);
        self.height = lerp(self.height, wanted.height, ZOOM * TICK).max(least);
        let half = self.half_size(ASPECT);
        self.centre = self.centre.lerp(wanted.centre, PAN * TICK).max(high - half).min(low + half);
    }
}

/// How far apart two players may swim.
pub(super) fn max_separation(config: &ReefFile) -> Vec2 {
    Vec2::new(ASPECT, 1.0) * config.camera.shared_height * HOLD
}

fn height_for(size: Vec2) -> f32 {
    size.y.max(size.x / ASPECT)
}

/// The box round where the living players will be in some seconds.
fn corners(players: &[Player], seconds: f32) -> Option<[Vec2; 2]> {
    let living = players.iter().filter(|player| player.is_alive());
    let points = living.map(|player| [player.body.point + player.body.velocity * seconds; 2]);
    points.reduce(|[low, high], [point, _]| [low.min(point), high.max(point)])
}
