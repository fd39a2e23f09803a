//! The reef in 3D. Play is in the plane z = 0, and the scenery lies behind it.
//!
//! A [`Scene`] holds the models and how far the reef's colour has come back. A [`FrameBuilder`]
//! fills one batch for each model with what is in view, so the number of draw calls is fixed.

mod fish;
mod glow;
mod golem;
mod ornaments;
mod palette;
mod props;
mod restoration;
mod rocks;
mod scenery;
mod swimmers;

use std::sync::Arc;

use eframe::egui::Rect;
use gullet_engine::arena::Vec2;
use gullet_engine::reef::{Character, Reef, View};
use three_d::{Vec3, vec3};

use super::player_setup::PlayerSetup;
use super::progress::{Product, Record, stock};
use crate::gfx::{
    Backdrop, Bounds, InstanceBatch, Layer, Model, Particles, Picture, Quality, SLANT, Sea,
    Viewpoint,
};
use crate::shell::Shell;
use palette::Palette;
use props::Prop;
use restoration::Restoration;

pub use palette::GEM;

/// The point at depth `z` that is seen in front of or behind a point of the play.
pub fn lift(point: Vec2, z: f32) -> Vec3 {
    vec3(point.x, point.y + z * SLANT, z)
}

/// The part of the window that shows a view, and its viewpoint. A very wide or tall window gets
/// bars, or it would show the places where fish spawn.
pub fn viewport(view: View, screen: Rect) -> (Rect, Viewpoint) {
    let aspect = screen.aspect_ratio().clamp(View::ASPECTS[0], View::ASPECTS[1]);
    let size =
        screen.size().min(eframe::egui::vec2(screen.height() * aspect, screen.width() / aspect));
    let room = Rect::from_center_size(screen.center(), size);
    (room, Viewpoint::side(view.centre.into(), view.half_size(aspect).into(), room))
}

pub struct Scene {
    reef: Reef,
    stock: Vec<Product>,
    restoration: Restoration,
    palette: Palette,
    /// The seconds of idle animation so far.
    time: f32,
    /// By character.
    colours: [[u32; 2]; 3],
    player_models: [Arc<Model>; 3],
    /// For each species, its model and the fangs that it shows as a danger. Look-alikes share theirs.
    species: Vec<[Arc<Model>; 2]>,
    products: Vec<Arc<Model>>,
    props: [Arc<Model>; Prop::ALL.len()],
}

impl Scene {
    pub fn new(reef: &Reef, record: &Record, player_setup: &PlayerSetup) -> Self {
        let (config, stock) = (reef.config(), stock(reef.config()));
        let mut species: Vec<[Arc<Model>; 2]> = Vec::new();
        for kind in &config.species {
            let earlier = config.species.iter().zip(&species);
            let twin = earlier
                .clone()
                .find(|(other, _)| (other.shape, other.colour) == (kind.shape, kind.colour));
            let models = twin.map(|(_, models)| models.clone());
            species
                .push(models.unwrap_or_else(|| fish::wild(kind.shape, kind.colour).map(Arc::new)));
        }
        let palette = Palette::of(config.world.water);
        Self {
            reef: reef.clone(),
            restoration: Restoration::new(&stock, record),
            palette,
            time: 0.0,
            colours: player_setup.colours,
            player_models: player_models(player_setup),
            species,
            products: stock
                .iter()
                .map(|product| Arc::new(product.item.map_or_else(golem::head, ornaments::model)))
                .collect(),
            props: Prop::ALL.map(|prop| Arc::new(prop.model(&palette))),
            stock,
        }
    }

    /// Moves on by a frame, toward what has been bought and chosen.
    pub fn advance(&mut self, shell: &Shell, record: &Record, player_setup: &PlayerSetup) {
        self.time += if shell.settings.reduced_motion { 0.0 } else { shell.seconds };
        self.restoration.advance(shell.seconds, &self.stock, record);
        if self.colours != player_setup.colours {
            (self.colours, self.player_models) =
                (player_setup.colours, player_models(player_setup));
        }
    }

    pub fn reef(&self) -> &Reef {
        &self.reef
    }

    pub fn stock(&self) -> &[Product] {
        &self.stock
    }

    pub fn player_fish(&self, character: Character) -> &Model {
        &self.player_models[character as usize]
    }

    pub fn model_of(&self, product: &Product) -> &Model {
        &self.products[self.stock.iter().position(|other| other.item == product.item).unwrap_or(0)]
    }

    /// Begins a frame, with all but the fish in it.
    pub fn begin_frame(&self, view: View, screen: Rect) -> FrameBuilder<'_> {
        let (room, viewpoint) = viewport(view, screen);
        let mut frame = FrameBuilder {
            scene: self,
            viewpoint,
            view,
            half: view.half_size(room.aspect_ratio()),
            batches: Vec::new(),
        };
        let solids =
            self.player_models.iter().chain(self.species.iter().flatten()).chain(&self.products);
        let props = self.props.iter().zip(Prop::ALL.map(Prop::layer));
        for (model, layer) in solids.map(|model| (model, Layer::Solid)).chain(props) {
            if !frame.batches.iter().any(|batch| batch.is_of(model)) {
                frame.batches.push(InstanceBatch::new(model, layer));
            }
        }
        frame.scenery();
        frame.purchases();
        frame.rocks();
        frame.currents();
        frame
    }
}

fn player_models(player_setup: &PlayerSetup) -> [Arc<Model>; 3] {
    Character::ALL
        .map(|character| Arc::new(fish::player_fish(character, player_setup.colours_of(character))))
}

/// One frame, while it is being put together.
pub struct FrameBuilder<'a> {
    scene: &'a Scene,
    viewpoint: Viewpoint,
    view: View,
    /// From the middle of the view to its corner.
    half: Vec2,
    batches: Vec<InstanceBatch>,
}

impl FrameBuilder<'_> {
    fn batch(&mut self, model: &Arc<Model>) -> &mut InstanceBatch {
        let index = self.batches.iter().position(|batch| batch.is_of(model));
        &mut self.batches[index.expect("every model of the scene has a batch")]
    }

    fn props(&mut self, prop: Prop) -> &mut InstanceBatch {
        self.batch(&self.scene.props[prop as usize])
    }

    fn floor(&self) -> f32 {
        -self.scene.reef.config().world.height / 2.0
    }

    /// Whether any of something that reaches this far from a point is in view.
    fn shows(&self, point: Vec2, reach: f32) -> bool {
        (point - self.view.centre).abs().cmplt(self.half + reach).all()
    }

    /// The cells of a row of this pitch that are in view, or within `reach` of it, once it is shifted.
    fn cells(&self, pitch: f32, shift: f32, reach: f32) -> std::ops::RangeInclusive<i32> {
        let edge = |side: f32| {
            ((self.view.centre.x - shift + side * (self.half.x + reach)) / pitch).round() as i32
        };
        edge(-1.0)..=edge(1.0)
    }

    pub fn finish(mut self, particles: &Particles, quality: Quality) -> Picture {
        particles.fill(self.props(Prop::Crumb));
        let (scene, centre) = (self.scene, self.view.centre);
        let [shallow, deep] = scene.palette.water(scene.restoration.overall());
        // The shadow map changes size in steps, since its shadows shimmer while it does.
        let (middle, reach) = (
            vec3(centre.x, self.floor() + self.half.y, 0.0),
            (self.half.x / 8.0 + 1.5).ceil() * 8.0 * Vec3::unit_x(),
        );
        let view = [centre.x, centre.y, self.half.x, self.half.y];
        Picture {
            backdrop: Backdrop::Sea(Sea {
                shallow,
                deep,
                view,
                surface: -self.floor(),
                time: scene.time,
            }),
            batches: self.batches,
            bounds: Bounds { low: middle - reach, high: middle + reach },
            viewpoint: self.viewpoint,
            key_light: 1.0,
            quality,
        }
    }
}
