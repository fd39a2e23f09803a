//! A look's sky and hills, drawn flat behind a chapter of the map.

use eframe::egui::{Color32, Mesh, Painter, Rect, Vec2, pos2, vec2};
use gullet_engine::pack::Look;

use crate::gfx::noise;
use crate::puzzle::landscape::Landscape;
use crate::puzzle::sketch::Sketch;

/// There is one cloud to a square with this side, and a dozen stars.
const CLOUD_SPACING: f32 = 300.0;
const TALLEST_TILE: f32 = 1500.0;

pub fn paint(painter: &Painter, band: Rect, look: Look, time: f32) {
    let landscape = Landscape::of(look);
    let sky = &landscape.sky;
    Sketch::new(painter, band, [1, 1]).with_look(look).sky(band);
    let (count, visible) = ((band.height() / TALLEST_TILE).ceil(), painter.clip_rect());
    let height = band.height() / count;
    let number_at = |y: f32| ((y - band.top()) / height).clamp(0.0, count - 1.0) as i32;
    let tile = |number: i32| {
        let corner = band.min + vec2(0.0, number as f32 * height);
        Tile { area: Rect::from_min_size(corner, vec2(band.width(), height)), number, look }
    };
    let tiles = || (number_at(visible.top())..=number_at(visible.bottom())).map(tile);
    tiles().filter(|_| sky.has_stars).for_each(|tile| tile.stars(painter));
    if let Some((colour, [x, ..])) = sky.disc {
        let centre = pos2(band.lerp_inside(vec2(x, 0.0)).x, band.top() + 64.0);
        for (radius, strength) in [(52.0, 0.1), (40.0, 0.16), (29.0, 0.7)] {
            painter.circle_filled(centre, radius, colour.gamma_multiply(strength));
        }
    }
    tiles().for_each(|tile| tile.clouds(painter, band, time));
    let far = landscape.flat_sky[1].lerp_to_gamma(sky.hills, 0.55);
    let ridges = [
        (120.0, 26.0, far),
        (72.0, 20.0, sky.hills),
        (30.0, 9.0, landscape.cover[1]),
        (14.0, 5.0, landscape.earth),
    ];
    ridges
        .into_iter()
        .for_each(|(height, swell, colour)| hills(painter, band, height, swell, colour));
}

/// A stretch of a chapter's sky. Only those on the screen are drawn.
struct Tile {
    area: Rect,
    number: i32,
    look: Look,
}

impl Tile {
    fn cloud_count(&self) -> i32 {
        (self.area.area() / CLOUD_SPACING.powi(2)).ceil() as i32
    }

    /// A place in the tile, from 0 to 1 each way.
    fn scatter(&self, index: i32, salt: u32) -> Vec2 {
        let seed = self.look as i32 + self.number * Look::ALL.len() as i32;
        vec2(noise(index, seed, salt), noise(index, seed, salt + 1))
    }

    fn stars(&self, painter: &Painter) {
        let colour = Landscape::of(self.look).sky.clouds[0].lerp_to_gamma(Color32::WHITE, 0.7);
        for star in 0..12 * self.cloud_count() {
            let radius = 0.7 + noise(star, 0, 7);
            painter.circle_filled(self.area.lerp_inside(self.scatter(star, 0)), radius, colour);
        }
    }

    fn clouds(&self, painter: &Painter, band: Rect, time: f32) {
        let landscape = Landscape::of(self.look);
        for cloud in 0..self.cloud_count() {
            let place = self.scatter(cloud, 2);
            let across = (place.x + time * 6.0 / band.width()).fract();
            let centre = self.area.expand2(vec2(70.0, -70.0)).lerp_inside(vec2(across, place.y));
            // It is opaque, in a blend with the sky behind it, so that its parts show no overlaps.
            let behind = landscape.flat_sky[0]
                .lerp_to_gamma(landscape.flat_sky[1], (centre.y - band.top()) / band.height());
            let colour = behind.lerp_to_gamma(landscape.sky.clouds[0], 0.25);
            painter.rect_filled(Rect::from_center_size(centre, vec2(120.0, 24.0)), 12, colour);
            painter.circle_filled(centre + vec2(-12.0, -15.0), 26.0, colour);
            painter.circle_filled(centre + vec2(22.0, -8.0), 19.0, colour);
        }
    }
}

fn hills(painter: &Painter, band: Rect, height: f32, swell: f32, colour: Color32) {
    const STEP: f32 = 6.0;
    let top = |step: u32| {
        let x = step as f32 * STEP + height * 9.0;
        let rise = height + swell * (0.7 * (x / 83.0).sin() + 0.3 * (x / 37.0).sin());
        pos2(band.left() + step as f32 * STEP, band.bottom() - rise)
    };
    let ridge: Vec<_> = (0..=(band.width() / STEP) as u32 + 1).map(top).collect();
    let mut mesh = Mesh::default();
    for &point in &ridge {
        mesh.colored_vertex(point, colour);
        mesh.colored_vertex(pos2(point.x, band.bottom()), colour);
    }
    (0..mesh.vertices.len() as u32 - 2)
        .for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
    painter.add(mesh);
    // A mesh has jagged edges, and a line along the ridge smooths them.
    painter.line(ridge, (1.5, colour));
}
