//! What the shaders are told about a picture's light, shadows and water.

use eframe::egui::{Color32, Rgba};
use gullet_engine::pack::{Colour, Look};
use three_d::*;

use super::{Backdrop, Picture, Sea, Shadows};

/// The width of a shadow's soft edge in cells, unless the map's texels are too large for that.
const PENUMBRA: f32 = 0.06;

/// A white light is this much brighter than a screen's white, since most surfaces are at an angle to it.
const KEY_BRIGHTNESS: f32 = 1.15;

impl Picture {
    pub(super) fn sea(&self) -> Option<&Sea> {
        if let Backdrop::Sea(sea) = &self.backdrop { Some(sea) } else { None }
    }

    /// Toward the key light: above, to the left and in front. In the sea it is nearly overhead.
    fn key_direction(&self) -> Vec3 {
        self.sea().map_or(vec3(-0.42, 0.72, 0.55), |_| vec3(-0.2, 1.0, 0.02)).normalize()
    }

    /// The side of the shadow map, and how many of its texels soften each pixel's shadow.
    pub(super) fn shadow_detail(&self) -> (u32, i32) {
        /// Water blurs shadows, so a small map does.
        const IN_THE_SEA: u32 = 512;
        let (side, taps) = match self.quality.shadows {
            Shadows::Off => (1, 0),
            Shadows::Simple => (1024, 3),
            Shadows::Soft => (2048, 12),
        };
        (self.sea().map_or(side, |_| side.min(IN_THE_SEA)), taps)
    }

    /// From the middle of the shadow map to its edge.
    fn shadow_reach(&self) -> f32 {
        self.bounds.radius() + 1.0
    }

    pub(super) fn to_shadow(&self) -> Mat4 {
        let radius = self.shadow_reach();
        // The map moves by whole texels, so that shadows do not shimmer as the camera follows.
        let turn = Mat4::look_to_rh(Point3::origin(), -self.key_direction(), Vec3::unit_y());
        let texel = 2.0 * radius / self.shadow_detail().0 as f32;
        let middle = turn
            .transform_vector(self.bounds.centre())
            .map(|along| (along / texel).round() * texel);
        ortho(-radius, radius, -radius, radius, -radius, radius)
            * Mat4::from_translation(-middle)
            * turn
    }

    pub(super) fn use_shadows(&self, program: &Program, map: &DepthTexture2D) {
        let ((side, taps), across) = (self.shadow_detail(), 2.0 * self.shadow_reach());
        program.use_uniform("toShadow", self.to_shadow());
        program.use_uniform("shadowTaps", taps);
        program.use_uniform("shadowPerCell", 1.0 / across);
        program.use_uniform("penumbra", PENUMBRA.max(2.0 * across / side as f32));
        program.use_depth_texture("shadowMap", map);
    }

    pub(super) fn use_daylight(&self, program: &Program) {
        program.use_uniform("eye", self.viewpoint.eye);
        program.use_uniform("keyDirection", self.key_direction());
        program.use_uniform("keyStrength", self.key_light);
        let look = if let Backdrop::Sky(look, _) = self.backdrop { look } else { Look::default() };
        let linear = |[red, green, blue]: Colour| {
            Vec4::from(Rgba::from(Color32::from_rgb(red, green, blue)).to_array()).truncate()
        };
        program.use_uniform("keyColour", linear(look.light) * KEY_BRIGHTNESS);
        program.use_uniform("ambient", linear(look.shade));
    }
}

fn shown(colour: Color32) -> Vec3 {
    Vec4::from(colour.to_normalized_gamma_f32()).truncate()
}

/// The numbers of the backdrop and the weather are their places in their enums.
pub(super) fn use_sky(look: &Look, program: &Program) {
    let ((disc_colour, disc), [cloud, cloud_shade]) =
        (look.sun.unwrap_or_default(), look.clouds.unwrap_or_default());
    let colours = [
        ("zenith", look.sky[0]),
        ("middle", look.sky[1]),
        ("horizon", look.sky[2]),
        ("hills", look.backdrop_colour),
        ("cloud", cloud),
        ("cloudShade", cloud_shade),
        ("discColour", disc_colour),
    ];
    for (name, [red, green, blue]) in colours {
        program.use_uniform(name, shown(Color32::from_rgb(red, green, blue)));
    }
    program.use_uniform("disc", Vec3::from(disc));
    program.use_uniform("starlight", f32::from(look.has_stars));
    program.use_uniform("cloudCover", f32::from(look.clouds.is_some()));
    program.use_uniform("backdrop", look.backdrop as i32);
    program.use_uniform("weather", look.weather as i32);
}

impl Sea {
    pub(super) fn use_water(&self, program: &Program) {
        program.use_uniform("shallow", shown(self.shallow));
        program.use_uniform("deep", shown(self.deep));
        program.use_uniform("view", Vec4::from(self.view));
        program.use_uniform("surfaceLevel", self.surface);
        program.use_uniform("time", self.time);
    }
}
