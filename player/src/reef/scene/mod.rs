//! The reef in 3D. Play is in the plane z = 0, and the scenery lies behind it.
//!
//! A [`Scene`] holds the models and how far the reef's colour has come back. A [`Shot`] fills one
//! crowd for each model with what is in view, so the number of draw calls is fixed.

mod fish;
mod garden;
mod golem;
mod ornaments;
mod palette;
mod props;
mod scenery;
mod swimmers;

use std::sync::Arc;

use eframe::egui::Rect;
use gullet_engine::arena::Vec2;
use gullet_engine::reef::{Character, Reef, View};
use three_d::{Vec3, vec3};

use super::crew::Crew;
use super::progress::{Record, Ware, stock};
use crate::gfx::{
    Backdrop, Bounds, Crowd, Layer, Lens, Model, Particles, Picture, Quality, SLANT, Sea,
};
use crate::shell::Shell;
use garden::Garden;
use palette::Palette;
use props::Prop;

pub use palette::GEM;

/// The point at depth `z` that is seen in front of or behind a point of the play.
pub fn lift(point: Vec2, z: f32) -> Vec3 {
    vec3(point.x, point.y + z * SLANT, z)
}

/// The part of the window that shows a view, and its lens. An extreme shape gets bars, since it would
/// show fish arriving.
pub fn stage(view: View, screen: Rect) -> (Rect, Lens) {
    let aspect = screen.aspect_ratio().clamp(View::ASPECTS[0], View::ASPECTS[1]);
    let size =
        screen.size().min(eframe::egui::vec2(screen.height() * aspect, screen.width() / aspect));
    let room = Rect::from_center_size(screen.center(), size);
    (room, Lens::side(view.centre.into(), view.half_size(aspect).into(), room))
}

pub struct Scene {
    reef: Reef,
    stock: Vec<Ware>,
    garden: Garden,
    palette: Palette,
    /// The seconds of idle animation so far.
    time: f32,
    /// By character.
    colours: [[u32; 2]; 3],
    heroes: [Arc<Model>; 3],
    /// For each species, its model and the fangs that it shows as a danger. Look-alikes share theirs.
    species: Vec<[Arc<Model>; 2]>,
    wares: Vec<Arc<Model>>,
    props: [Arc<Model>; Prop::ALL.len()],
}

impl Scene {
    pub fn new(reef: &Reef, record: &Record, crew: &Crew) -> Self {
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
            garden: Garden::new(&stock, record),
            palette,
            time: 0.0,
            colours: crew.colours,
            heroes: heroes(crew),
            species,
            wares: stock
                .iter()
                .map(|ware| Arc::new(ware.item.map_or_else(golem::head, ornaments::model)))
                .collect(),
            props: Prop::ALL.map(|prop| Arc::new(prop.model(&palette))),
            stock,
        }
    }

    /// Moves on by a frame, toward what has been bought and chosen.
    pub fn advance(&mut self, shell: &Shell, record: &Record, crew: &Crew) {
        self.time += if shell.settings.reduced_motion { 0.0 } else { shell.seconds };
        self.garden.advance(shell.seconds, &self.stock, record);
        if self.colours != crew.colours {
            (self.colours, self.heroes) = (crew.colours, heroes(crew));
        }
    }

    pub fn reef(&self) -> &Reef {
        &self.reef
    }

    pub fn stock(&self) -> &[Ware] {
        &self.stock
    }

    pub fn hero(&self, character: Character) -> &Model {
        &self.heroes[character as usize]
    }

    pub fn model_of(&self, ware: &Ware) -> &Model {
        &self.wares[self.stock.iter().position(|other| other.item == ware.item).unwrap_or(0)]
    }

    /// Begins a frame, with all but the fish in it.
    pub fn shot(&self, view: View, screen: Rect) -> Shot<'_> {
        let (room, lens) = stage(view, screen);
        let mut shot = Shot {
            scene: self,
            lens,
            view,
            half: view.half_size(room.aspect_ratio()),
            crowds: Vec::new(),
        };
        let solids = self.heroes.iter().chain(self.species.iter().flatten()).chain(&self.wares);
        let props = self.props.iter().zip(Prop::ALL.map(Prop::layer));
        for (model, layer) in solids.map(|model| (model, Layer::Solid)).chain(props) {
            if !shot.crowds.iter().any(|crowd| crowd.is_of(model)) {
                shot.crowds.push(Crowd::new(model, layer));
            }
        }
        shot.scenery();
        shot.purchases();
        shot
    }
}

fn heroes(crew: &Crew) -> [Arc<Model>; 3] {
    Character::ALL.map(|character| Arc::new(fish::hero(character, crew.colours_of(character))))
}

/// One frame, while it is being put together.
pub struct Shot<'a> {
    scene: &'a Scene,
    lens: Lens,
    view: View,
    /// From the middle of the view to its corner.
    half: Vec2,
    crowds: Vec<Crowd>,
}

impl Shot<'_> {
    fn crowd(&mut self, model: &Arc<Model>) -> &mut Crowd {
        let index = self.crowds.iter().position(|crowd| crowd.is_of(model));
        &mut self.crowds[index.expect("every model of the scene has a crowd")]
    }

    fn props(&mut self, prop: Prop) -> &mut Crowd {
        self.crowd(&self.scene.props[prop as usize])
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
        let [shallow, deep] = scene.palette.water(scene.garden.overall());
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
            crowds: self.crowds,
            bounds: Bounds { low: middle - reach, high: middle + reach },
            lens: self.lens,
            key_light: 1.0,
            quality,
        }
    }
}
