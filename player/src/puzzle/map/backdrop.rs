//! A look's sky and backdrop, drawn flat behind a chapter of the map.

use eframe::egui::{Color32, Mesh, Painter, Rect, Vec2, pos2, vec2};
use gullet_engine::pack::{BackdropShape, Look};

use crate::gfx::noise;
use crate::puzzle::palette::{flat_sky, rgb};
use crate::puzzle::sketch::Sketch;

/// There is one cloud to a square with this side, and a dozen stars.
const CLOUD_SPACING: f32 = 300.0;
const TALLEST_TILE: f32 = 1500.0;

pub fn paint(painter: &Painter, band: Rect, look: Look, time: f32) {
    Sketch::new(painter, band, [1, 1]).with_look(look).sky(band);
    let (count, visible) = ((band.height() / TALLEST_TILE).ceil(), painter.clip_rect());
    let height = band.height() / count;
    let number_at = |y: f32| ((y - band.top()) / height).clamp(0.0, count - 1.0) as i32;
    let tile = |number: i32| {
        let corner = band.min + vec2(0.0, number as f32 * height);
        Tile { area: Rect::from_min_size(corner, vec2(band.width(), height)), number, look }
    };
    let tiles = || (number_at(visible.top())..=number_at(visible.bottom())).map(tile);
    tiles().filter(|_| look.has_stars).for_each(|tile| tile.stars(painter));
    if let Some((colour, [x, ..])) = look.sun {
        let centre = pos2(band.lerp_inside(vec2(x, 0.0)).x, band.top() + 64.0);
        for (radius, strength) in [(52.0, 0.1), (40.0, 0.16), (29.0, 0.7)] {
            painter.circle_filled(centre, radius, rgb(colour).gamma_multiply(strength));
        }
    }
    tiles().for_each(|tile| tile.clouds(painter, band, time));
    let (shape, near) = (look.backdrop, rgb(look.backdrop_colour));
    let far = flat_sky(&look)[1].lerp_to_gamma(near, 0.55);
    let ground = if shape == BackdropShape::Hills { shape } else { BackdropShape::Room };
    let ridges = [
        (shape, 120.0, 26.0, far),
        (shape, 72.0, 20.0, near),
        (ground, 30.0, 9.0, rgb(look.topping)),
        (ground, 14.0, 5.0, rgb(look.ground)),
    ];
    for (shape, height, swell, colour) in
        ridges.into_iter().filter(|it| it.0 != BackdropShape::None)
    {
        ridge(painter, band, |x| height + swell * skyline(shape, x + height * 9.0), colour);
    }
}

/// From about -1 to 1, at a distance in points.
fn skyline(shape: BackdropShape, x: f32) -> f32 {
    let zigzag = |width: f32| 1.0 - 4.0 * ((x / width).fract() - 0.5).abs();
    match shape {
        BackdropShape::Hills => 0.7 * (x / 83.0).sin() + 0.3 * (x / 37.0).sin(),
        BackdropShape::Peaks => 1.4 * zigzag(264.0) + 0.3 * zigzag(84.0),
        BackdropShape::City => 3.0 * noise((x / 48.0) as i32, 0, 0) - 1.0,
        BackdropShape::Forest => zigzag(36.0) + 0.4 * (x / 83.0).sin(),
        BackdropShape::Room | BackdropShape::None => 0.0,
    }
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
        let seed = i32::from(self.look.sky[0][0]) + self.number * 256;
        vec2(noise(index, seed, salt), noise(index, seed, salt + 1))
    }

    fn stars(&self, painter: &Painter) {
        let colour = rgb(self.look.sky[2]).lerp_to_gamma(Color32::WHITE, 0.7);
        for star in 0..12 * self.cloud_count() {
            let radius = 0.7 + noise(star, 0, 7);
            painter.circle_filled(self.area.lerp_inside(self.scatter(star, 0)), radius, colour);
        }
    }

    fn clouds(&self, painter: &Painter, band: Rect, time: f32) {
        let (Some([lit, _]), sky) = (self.look.clouds, flat_sky(&self.look)) else { return };
        for cloud in 0..self.cloud_count() {
            let place = self.scatter(cloud, 2);
            let across = (place.x + time * 6.0 / band.width()).fract();
            let centre = self.area.expand2(vec2(70.0, -70.0)).lerp_inside(vec2(across, place.y));
            // It is opaque, in a blend with the sky behind it, so that its parts show no overlaps.
            let behind = sky[0].lerp_to_gamma(sky[1], (centre.y - band.top()) / band.height());
            let colour = behind.lerp_to_gamma(rgb(lit), 0.25);
            painter.rect_filled(Rect::from_center_size(centre, vec2(120.0, 24.0)), 12, colour);
            painter.circle_filled(centre + vec2(-12.0, -15.0), 26.0, colour);
            painter.circle_filled(centre + vec2(22.0, -8.0), 19.0, colour);
        }
    }
}

fn ridge(painter: &Painter, band: Rect, height: impl Fn(f32) -> f32, colour: Color32) {
    const STEP: f32 = 3.0;
    let top = |step: u32| {
        pos2(band.left() + step as f32 * STEP, band.bottom() - height(step as f32 * STEP))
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
