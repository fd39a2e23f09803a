//! A snake that wriggles along in 3D, to show a skin on a theme.

use eframe::egui::{Sense, Ui, vec2};
use gullet_engine::arena::Vec2;
use gullet_engine::level::Reading;

use crate::arena::cosmetics::Skin;
use crate::arena::scene::{Figure, FrameBuilder, Scene, lift};
use crate::arena::themes::Theme;
use crate::gfx::{self, Viewpoint};
use crate::shell::Shell;

const SEGMENTS: u8 = 22;
const SPACING: f32 = 0.48;
/// In units a second. Its position wraps by whole floor tiles, so that it stays in view.
const SPEED: f32 = 3.0;
const LAP: f32 = 8.0;

#[derive(Default)]
pub struct Preview {
    scene: Option<(Theme, Scene)>,
    time: f32,
}

impl Preview {
    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, skin: Skin, theme: Theme) {
        self.time += if shell.settings.reduced_motion { 0.0 } else { shell.seconds };
        self.scene.take_if(|(shown, _)| *shown != theme);
        let (_, scene) = self.scene.get_or_insert_with(|| {
            let plain = Reading::new("preview.json", r#"{ "kind": "arena" }"#.into());
            (theme, Scene::new(plain.arena().expect("the defaults are valid"), theme))
        });
        let width = ui.available_width();
        let height = (width * 0.33).min(170.0).min(ui.ctx().content_rect().height() * 0.24);
        let (room, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
        let path = |x: f32| Vec2::new(x, 0.7 * (x * std::f32::consts::TAU / LAP).sin());
        let (head, length) = (self.time * SPEED % LAP, f32::from(SEGMENTS) * SPACING);
        let viewpoint = Viewpoint::overhead(
            lift(Vec2::X * (head - length / 2.0), 0.6),
            2.3 * room.aspect_ratio().sqrt(),
            20.0,
            room,
        );
        let direction = (path(head + 0.1) - path(head)).normalize();

        let mut frame = FrameBuilder::new(scene, viewpoint, shell.quality, self.time);
        let figure = Figure { skin, radius: 0.6, direction, is_boosting: false, is_safe: false };
        frame.figure(
            &figure,
            (0..SEGMENTS).map(|segment| path(head - f32::from(segment) * SPACING)),
        );
        gfx::paint(ui, room, frame.finish(&gfx::Particles::default()));
    }
}
