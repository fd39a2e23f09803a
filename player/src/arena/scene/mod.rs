//! The arena in 3D. It lies in the plane z = 0, with z toward the viewer.
//!
//! A [`Scene`] holds the models, and a [`FrameBuilder`] fills one batch for each with what is in
//! view. So the number of draw calls is fixed, however much there is.

mod food_models;
mod ground;
mod prizes;
mod snake;
mod surroundings;

use std::sync::Arc;

use eframe::egui::Color32;
use gullet_engine::arena::{Arena, Origin, SnakeId, TICKS_PER_SECOND, Vec2, World, WorldSettings};
use three_d::{Mat4, One, Vec3, vec3};

use super::themes::Theme;
use crate::gfx::{
    Backdrop, Bounds, Instance, InstanceBatch, Layer, Model, Paint, Particles, Picture, Quality,
    Shadows, Viewpoint, at, ease, noise,
};

pub use ground::{LETHAL, rim};
pub use prizes::PICKUP_RADIUS;
pub use snake::Figure;

pub fn lift(point: Vec2, height: f32) -> Vec3 {
    vec3(point.x, point.y, height)
}

/// A detailed version of a model, and then a simple one.
type DetailLevels<T> = [T; 2];

pub struct Scene {
    theme: Theme,
    world: WorldSettings,
    square: Arc<Model>,
    outside: Arc<Model>,
    prop: Arc<Model>,
    crown: Arc<Model>,
    walls: Arc<Model>,
    sphere: DetailLevels<Arc<Model>>,
    food_models: [DetailLevels<Arc<Model>>; food_models::ALL.len()],
    halo: Arc<Model>,
}

impl Scene {
    pub fn new(arena: &Arena, theme: Theme) -> Self {
        let (config, mut halo) = (arena.config(), Model::default());
        halo.sheet(Mat4::one(), [3, 9], |ring, side| {
            let (out, (y, x)) =
                (ring as f32 / 2.0, (side as f32 / 8.0 * std::f32::consts::TAU).sin_cos());
            (
                vec3(x, y, 0.0) * out,
                Vec3::unit_z(),
                Paint::light(Color32::WHITE).faded((1.0 - out).powi(2)),
            )
        });
        Self {
            theme,
            world: config.world.clone(),
            square: Arc::new(surroundings::square(theme)),
            outside: Arc::new(surroundings::outside(&config.world, theme)),
            prop: Arc::new(surroundings::prop(theme.prop)),
            crown: Arc::new(prizes::crown()),
            walls: Arc::new(ground::walls(config, theme)),
            sphere: [(16, 5), (12, 3)].map(|(sides, rings)| Arc::new(snake::sphere(sides, rings))),
            food_models: food_models::ALL
                .map(|snack| [true, false].map(|fine| Arc::new(food_models::model(snack, fine)))),
            halo: Arc::new(halo),
        }
    }
}

/// One frame, while it is being put together.
pub struct FrameBuilder<'a> {
    scene: &'a Scene,
    viewpoint: Viewpoint,
    quality: Quality,
    /// The seconds of idle animation so far.
    time: f32,
    /// The middle of what is in view of the floor, and from there to its corner.
    middle: Vec2,
    half: Vec2,
    spheres: DetailLevels<InstanceBatch>,
    food_models: [DetailLevels<InstanceBatch>; food_models::ALL.len()],
    /// Spheres that shine, and so cast no shadow.
    orbs: InstanceBatch,
    halos: InstanceBatch,
    crowns: InstanceBatch,
}

impl<'a> FrameBuilder<'a> {
    pub fn new(scene: &'a Scene, viewpoint: Viewpoint, quality: Quality, time: f32) -> Self {
        let view = viewpoint.footprint();
        let [middle, half] =
            [view.centre(), (view.high - view.low) / 2.0].map(|v| Vec2::new(v.x, v.y));
        let spheres = scene.sphere.each_ref().map(|model| InstanceBatch::new(model, Layer::Solid));
        // Food that is small on the screen has no shadow worth its triangles.
        let snack = |[fine, simple]: &DetailLevels<Arc<Model>>| {
            [InstanceBatch::new(fine, Layer::Solid), InstanceBatch::new(simple, Layer::Ground)]
        };
        let food_models = scene.food_models.each_ref().map(snack);
        let orbs = InstanceBatch::new(&scene.sphere[1], Layer::Ground);
        let halos = InstanceBatch::new(&scene.halo, Layer::Glass);
        let crowns = InstanceBatch::new(&scene.crown, Layer::Solid);
        Self {
            scene,
            viewpoint,
            quality,
            time,
            middle,
            half,
            spheres,
            food_models,
            orbs,
            halos,
            crowns,
        }
    }

    /// An index into `DetailLevels`: the detailed model only if it is large on the screen.
    /// `None` if neither it nor its shadow can be seen.
    fn detail(&self, point: Vec2, radius: f32) -> Option<usize> {
        let is_low = self.quality.shadows == Shadows::Off || self.quality.resolution <= 50;
        let is_fine = !is_low && radius > self.half.length() / 72.0;
        let is_in_view = (point - self.middle).abs().cmplt(self.half + 3.0 * radius).all();
        is_in_view.then_some(usize::from(!is_fine))
    }

    /// The same for a snake's sphere, which is also simple away from the middle of the view, or among many.
    fn sphere_detail(&self, point: Vec2, radius: f32) -> Option<usize> {
        const MOST_FINE: usize = 72;
        let is_simple = point.distance(self.middle) > self.half.length() * 0.5
            || self.spheres[0].len() >= MOST_FINE;
        self.detail(point, radius).map(|detail| detail.max(is_simple.into()))
    }

    fn glow(&mut self, point: Vec2, radius: f32, colour: Color32, opacity: f32) {
        self.halos.add(&Instance { opacity, ..Instance::new(lift(point, 0.05), radius, colour) });
    }

    /// Drops and loot have the `colour` of the snake that they came from.
    pub fn food(&mut self, world: &World, colour: impl Fn(SnakeId) -> Color32) {
        const MOST_FINE: usize = 48;
        let mut fine = 0;
        for food in world.food_around(self.middle, self.half.length()) {
            let value = (food.value.min(60) as f32).sqrt();
            let radius = if matches!(food.origin, Origin::Grown(_)) {
                0.42 + 0.13 * value
            } else {
                0.14 + 0.1 * value
            };
            let Some(detail) = self.detail(food.point, radius) else { continue };
            let age = (world.tick() - food.born) as f32 / TICKS_PER_SECOND as f32;
            let grown = if food.born == 0 { 1.0 } else { ease(age * 4.0) };
            let phase = self.time * 2.4 + noise(food.serial as i32, 0, 0) * 60.0;
            match food.origin {
                Origin::Grown(snack) => {
                    let point = lift(food.point, 0.5 + 0.1 * phase.sin());
                    let instance = Instance {
                        turn: 0.3 * (phase * 0.5).sin(),
                        glow: 0.3,
                        ..Instance::new(point, radius * grown, Color32::WHITE)
                    };
                    fine += usize::from(detail == 0);
                    let detail = detail.max(usize::from(fine > MOST_FINE));
                    self.food_models[snack as usize][detail].add(&instance);
                }
                Origin::Dropped(snake) | Origin::Loot(snake) => {
                    let (size, colour) =
                        (radius * grown * (1.0 + 0.1 * (phase * 2.0).sin()), colour(snake));
                    let core = Instance::new(
                        lift(food.point, size),
                        size,
                        colour.lerp_to_gamma(Color32::WHITE, 0.35),
                    );
                    self.orbs.add(&Instance { glow: 0.6, ..core });
                    self.glow(food.point, size * 3.4, colour, 1.0);
                }
            }
        }
    }

    pub fn finish(mut self, particles: &Particles) -> Picture {
        particles.fill(&mut self.orbs);
        let [props, squares] = [self.props(), self.squares()];
        let rest = [
            self.orbs,
            self.crowns,
            props,
            InstanceBatch::of_one(&self.scene.walls, Layer::Solid),
            InstanceBatch::of_one(&self.scene.outside, Layer::Ground),
            squares,
        ];
        let batches = self
            .spheres
            .into_iter()
            .chain(self.food_models.into_iter().flatten())
            .chain(rest)
            .chain([self.halos]);
        // The shadow map changes size in steps, since its shadows shimmer while it does.
        let (middle, reach) =
            (lift(self.middle, 0.0), (self.half.length() / 8.0).ceil() * 8.0 * Vec3::unit_x());
        Picture {
            backdrop: Backdrop::Plain(self.scene.theme.outside),
            batches: batches.collect(),
            bounds: Bounds { low: middle - reach, high: middle + reach },
            viewpoint: self.viewpoint,
            key_light: 1.0,
            quality: self.quality,
        }
    }
}

fn on(point: Vec2) -> Mat4 {
    at(point.x, point.y, 0.0)
}
