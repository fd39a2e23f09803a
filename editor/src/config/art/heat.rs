//! A heat map.

use eframe::egui::{Color32, Mesh, Pos2, vec2};

use super::{MOST_DRAWN, MapPainter};
use crate::style::{RED, hex};

impl MapPainter<'_> {
    /// Each point warms the ground round it, so that those that lie together show most.
    pub fn heat(&self, points: &[Pos2]) {
        const CELLS: usize = 64;
        let side = self.rect.size().max_elem() / CELLS as f32;
        let [columns, rows] = [self.rect.width(), self.rect.height()]
            .map(|length| (length / side).round().max(1.0) as u32 + 1);
        let place = |index: u32| {
            self.rect.lerp_inside(vec2(
                (index % columns) as f32 / (columns - 1) as f32,
                (index / columns) as f32 / (rows - 1) as f32,
            ))
        };
        let points: Vec<Pos2> =
            points.iter().take(MOST_DRAWN / 6).map(|&point| self.screen(point)).collect();
        let warmth = |at: Pos2| {
            points
                .iter()
                .map(|point| (1.0 - point.distance_sq(at) / (9.0 * side * side)).max(0.0).powi(2))
                .sum::<f32>()
        };
        let warmths: Vec<f32> = (0..columns * rows).map(|index| warmth(place(index))).collect();
        let (most, mut mesh) = (warmths.iter().copied().fold(2.0, f32::max), Mesh::default());
        for (index, share) in (0..).zip(warmths.iter().map(|warmth| warmth / most)) {
            mesh.colored_vertex(
                place(index),
                RED.lerp_to_gamma(hex(0xffe45c), share * share)
                    .gamma_multiply((share * 1.8).min(0.85)),
            );
            if index % columns > 0 && index >= columns {
                mesh.indices.extend([
                    index,
                    index - 1,
                    index - columns,
                    index - 1,
                    index - columns,
                    index - columns - 1,
                ]);
            }
        }
        self.painter.add(mesh);
        points
            .into_iter()
            .for_each(|point| _ = self.painter.circle_filled(point, 1.3, Color32::WHITE));
    }
}
