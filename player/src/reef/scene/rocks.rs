//! The rocks that fish swim round, and the currents that carry them.

use eframe::egui::Color32;
use gullet_engine::arena::Vec2;

use super::props::Prop;
use super::{FrameBuilder, lift};
use crate::gfx::{Instance, noise};

impl FrameBuilder<'_> {
    /// A ridge is a row of boulders.
    pub(super) fn rocks(&mut self) {
        for (index, rock) in (0..).zip(&self.scene.reef.config().rocks) {
            let [from, to] = rock.ends();
            let gaps = (from.distance(to) / (0.9 * rock.radius)).ceil();
            for step in 0..=gaps as i32 {
                let point = from.lerp(to, step as f32 / gaps.max(1.0));
                if self.shows(point, 2.0 * rock.radius) {
                    let random = |salt| noise(index, step, salt);
                    let tint = Color32::from_gray(205 + (50.0 * random(0)) as u8);
                    let boulder = Instance::new(lift(point, -0.6 * rock.radius), rock.radius, tint);
                    self.props(Prop::Boulder).add(&Instance { yaw: 6.0 * random(1), ..boulder });
                }
            }
        }
    }

    /// Each is shown by streaks of bubbles that cross it.
    pub(super) fn currents(&mut self) {
        const MOST_STREAKS: f32 = 400.0;
        for (index, current) in (0..).zip(&self.scene.reef.config().currents) {
            let (centre, way, radius) =
                (Vec2::from(current.centre), current.flow().normalize_or_zero(), current.radius);
            let streaks = if self.shows(centre, radius) {
                (0.35 * radius * radius).min(MOST_STREAKS)
            } else {
                0.0
            };
            for streak in 0..streaks as i32 {
                let travelled =
                    noise(index, streak, 0) + self.scene.time * current.speed / (2.0 * radius);
                let offset = way * (2.0 * travelled.fract() - 1.0)
                    + way.perp() * (2.0 * noise(index, streak, 1) - 1.0);
                let (point, opacity) =
                    (centre + offset * radius, (5.0 * (1.0 - offset.length())).min(0.9));
                for behind in (0..5_u8).map(f32::from).filter(|_| opacity > 0.0) {
                    let place = lift(point - way * behind * 0.28, 0.5);
                    let bubble = Instance::new(place, 0.17 - 0.027 * behind, Color32::WHITE);
                    self.props(Prop::Bubble).add(&Instance { opacity, ..bubble });
                }
            }
        }
    }
}
