//! Draws a picture with three-d: the shadow map, the backdrop, and then each crowd.

use std::convert::Infallible;
use std::sync::{Arc, Weak};

use three_d::*;

use super::mesh::{Batch, Mesh};
use super::{Backdrop, Finish, Layer, Model, Picture, Shadows};

/// Toward the key light: above, to the left and in front.
const KEY_LIGHT: Vec3 = vec3(-0.42, 0.72, 0.55);
/// The width of a shadow's soft edge in cells, unless the map's texels are too large for that.
const PENUMBRA: f32 = 0.06;
/// Every OpenGL 3.3 and WebGL 2 device offers this many.
const SAMPLES: u32 = 4;

const SOLID: RenderStates = RenderStates {
    write_mask: WriteMask::COLOR_AND_DEPTH,
    depth_test: DepthTest::Less,
    blend: Blend::Disabled,
    cull: Cull::Back,
};
const GLASS: RenderStates =
    RenderStates { write_mask: WriteMask::COLOR, blend: Blend::TRANSPARENCY, ..SOLID };
const SHADOW: RenderStates = RenderStates { write_mask: WriteMask::DEPTH, ..SOLID };
const BACKDROP: RenderStates = RenderStates {
    write_mask: WriteMask::COLOR,
    depth_test: DepthTest::Always,
    cull: Cull::None,
    ..SOLID
};

pub(super) struct Renderer {
    context: Context,
    surface: Program,
    caster: Program,
    sky: Program,
    copy: Program,
    finishes: Texture2DArray,
    /// One triangle that covers the viewport.
    backdrop: VertexBuffer<Vec2>,
    meshes: Vec<(Weak<Model>, Mesh)>,
    shadow_map: Option<DepthTexture2D>,
    targets: Option<(RenderTargetMultisample<[u8; 4], f32>, Texture2D)>,
}

impl Renderer {
    pub fn new(context: Context) -> Result<Self, CoreError> {
        let program = |vertex, fragment| Program::from_source(&context, vertex, fragment);
        let backdrop = include_str!("shaders/backdrop.vert");
        Ok(Self {
            surface: program(
                concat!(
                    include_str!("shaders/instance.vert"),
                    include_str!("shaders/surface.vert")
                ),
                include_str!("shaders/surface.frag"),
            )?,
            caster: program(
                concat!(include_str!("shaders/instance.vert"), include_str!("shaders/caster.vert")),
                "void main() {}",
            )?,
            sky: program(backdrop, include_str!("shaders/sky.frag"))?,
            copy: program(backdrop, include_str!("shaders/copy.frag"))?,
            finishes: Texture2DArray::new(&context, &Finish::textures().iter().collect::<Vec<_>>()),
            backdrop: VertexBuffer::new_with_data(
                &context,
                &[vec2(0.0, 0.0), vec2(2.0, 0.0), vec2(0.0, 2.0)],
            ),
            meshes: Vec::new(),
            shadow_map: None,
            targets: None,
            context,
        })
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    /// Draws into a texture of the renderer's own, which is returned.
    pub fn draw(&mut self, picture: &Picture, width: u32, height: u32) -> &Texture2D {
        let mut meshes = std::mem::take(&mut self.meshes);
        meshes.retain(|(model, _)| model.strong_count() > 0);
        let crowds =
            || picture.crowds.iter().filter(|crowd| crowd.len() * crowd.model.indices.len() > 0);
        let slots: Vec<usize> =
            crowds().map(|crowd| self.upload(&crowd.model, &mut meshes)).collect();
        let batch = |(crowd, slot): (_, usize)| Batch::new(&self.context, &meshes[slot].1, crowd);
        let batches: Vec<Batch> = crowds().zip(slots).map(batch).collect();
        let targets = self
            .targets
            .take()
            .filter(|(_, image)| (image.width(), image.height()) == (width, height));
        let (samples, image) = targets.unwrap_or_else(|| new_targets(&self.context, width, height));

        let (shadow_map, to_shadow) = self.cast_shadows(picture, &batches);
        let viewport = Viewport::new_at_origo(width, height);
        let clear = match picture.backdrop {
            Backdrop::Sky(_) => ClearState::depth(1.0),
            Backdrop::Plain(colour) => {
                let [red, green, blue, _] = colour.to_normalized_gamma_f32();
                ClearState::color_and_depth(red, green, blue, 1.0, 1.0)
            }
        };
        let Ok(_) = samples.clear(clear).write::<Infallible>(|| {
            if let Backdrop::Sky(time) = picture.backdrop {
                self.sky.use_uniform("aspect", viewport.aspect());
                self.sky.use_uniform("drift", time * 0.004 - picture.lens.yaw * 0.25);
                self.sky.use_uniform("daylight", picture.key_light);
                self.cover(&self.sky, viewport);
            }
            for batch in &batches {
                self.light(picture, &shadow_map, to_shadow);
                batch.draw(
                    &self.surface,
                    if batch.layer == Layer::Glass { GLASS } else { SOLID },
                    viewport,
                );
            }
            Ok(())
        });
        samples.resolve_color_to(&image.as_color_target(None));
        drop(batches);
        (self.meshes, self.shadow_map) = (meshes, Some(shadow_map));
        &self.targets.insert((samples, image)).1
    }

    /// Returns where a model's mesh is in `meshes`, after adding it if it is new.
    fn upload(&self, model: &Arc<Model>, meshes: &mut Vec<(Weak<Model>, Mesh)>) -> usize {
        meshes.iter().position(|(known, _)| known.as_ptr() == Arc::as_ptr(model)).unwrap_or_else(
            || {
                meshes.push((Arc::downgrade(model), Mesh::new(&self.context, model)));
                meshes.len() - 1
            },
        )
    }

    /// Stretches what was last drawn over a part of `target`.
    pub fn present(&self, target: &RenderTarget, viewport: Viewport, clip: ScissorBox) {
        let Some((_, image)) = &self.targets else { return };
        let Ok(_) = target.write_partially::<Infallible>(clip, || {
            self.copy.use_texture("image", image);
            self.cover(&self.copy, viewport);
            Ok(())
        });
    }

    fn cover(&self, program: &Program, viewport: Viewport) {
        program.use_vertex_attribute("corner", &self.backdrop);
        program.draw_arrays(BACKDROP, viewport, 3);
    }

    fn cast_shadows(&mut self, picture: &Picture, batches: &[Batch]) -> (DepthTexture2D, Mat4) {
        let (side, _) = shadow_detail(picture);
        let map = self.shadow_map.take().filter(|map| map.width() == side).unwrap_or_else(|| {
            DepthTexture2D::new::<f32>(
                &self.context,
                side,
                side,
                Wrapping::ClampToEdge,
                Wrapping::ClampToEdge,
            )
        });
        let radius = picture.bounds.radius() + 1.0;
        // The map moves by whole texels, so that shadows do not shimmer as the camera follows.
        let (turn, texel) = (
            Mat4::look_to_rh(Point3::origin(), -KEY_LIGHT, Vec3::unit_y()),
            2.0 * radius / side as f32,
        );
        let middle = turn
            .transform_vector(picture.bounds.centre())
            .map(|along| (along / texel).round() * texel);
        let view = Mat4::from_translation(-middle) * turn;
        let to_shadow = ortho(-radius, radius, -radius, radius, -radius, radius) * view;
        let Ok(_) = map.as_depth_target().clear(ClearState::depth(1.0)).write::<Infallible>(|| {
            for batch in batches.iter().filter(|batch| side > 1 && batch.layer == Layer::Solid) {
                self.caster.use_uniform("toShadow", to_shadow);
                batch.draw(&self.caster, SHADOW, Viewport::new_at_origo(side, side));
            }
            Ok(())
        });
        (map, to_shadow)
    }

    fn light(&self, picture: &Picture, shadow_map: &DepthTexture2D, to_shadow: Mat4) {
        let program = &self.surface;
        program.use_uniform("toClip", picture.lens.to_clip);
        program.use_uniform("eye", picture.lens.eye);
        program.use_uniform("keyDirection", KEY_LIGHT.normalize());
        program.use_uniform("keyStrength", picture.key_light);
        program.use_uniform("toShadow", to_shadow);
        let ((side, taps), across) =
            (shadow_detail(picture), 2.0 * (picture.bounds.radius() + 1.0));
        program.use_uniform("shadowTaps", taps);
        program.use_uniform("shadowPerCell", 1.0 / across);
        program.use_uniform("penumbra", PENUMBRA.max(2.0 * across / side as f32));
        program.use_depth_texture("shadowMap", shadow_map);
        program.use_texture_array("finishes", &self.finishes);
    }
}

/// The side of the shadow map, and how many of its texels soften each pixel's shadow.
fn shadow_detail(picture: &Picture) -> (u32, i32) {
    match picture.quality.shadows {
        Shadows::Off => (1, 0),
        Shadows::Simple => (1024, 3),
        Shadows::Soft => (2048, 12),
    }
}

fn new_targets(
    context: &Context,
    width: u32,
    height: u32,
) -> (RenderTargetMultisample<[u8; 4], f32>, Texture2D) {
    let (smooth, clamp) = (Interpolation::Linear, Wrapping::ClampToEdge);
    (
        RenderTargetMultisample::new(context, width, height, SAMPLES),
        Texture2D::new_empty::<[u8; 4]>(context, width, height, smooth, smooth, None, clamp, clamp),
    )
}
