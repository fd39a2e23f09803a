//! Draws a picture with three-d: the shadow map, the sky, what is solid, and then the glass.

use std::convert::Infallible;
use std::sync::Arc;

use three_d::*;

use super::{Finish, Model, Picture, Shadows};

/// Toward the key light: above, to the left and in front.
const KEY_LIGHT: Vec3 = vec3(-0.42, 0.72, 0.55);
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
    scenery: Option<(Arc<Model>, Mesh)>,
    shadow_map: Option<DepthTexture2D>,
    targets: Option<(RenderTargetMultisample<[u8; 4], f32>, Texture2D)>,
}

impl Renderer {
    pub fn new(context: Context) -> Result<Self, CoreError> {
        let program = |vertex, fragment| Program::from_source(&context, vertex, fragment);
        let backdrop = include_str!("shaders/backdrop.vert");
        Ok(Self {
            surface: program(
                include_str!("shaders/surface.vert"),
                include_str!("shaders/surface.frag"),
            )?,
            caster: program(include_str!("shaders/caster.vert"), "void main() {}")?,
            sky: program(backdrop, include_str!("shaders/sky.frag"))?,
            copy: program(backdrop, include_str!("shaders/copy.frag"))?,
            finishes: Texture2DArray::new(&context, &Finish::textures().iter().collect::<Vec<_>>()),
            backdrop: VertexBuffer::new_with_data(
                &context,
                &[vec2(0.0, 0.0), vec2(2.0, 0.0), vec2(0.0, 2.0)],
            ),
            scenery: None,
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
        let context = &self.context;
        let scenery = self.scenery.take().filter(|(model, _)| Arc::ptr_eq(model, &picture.scenery));
        let scenery = scenery.unwrap_or_else(|| {
            (Arc::clone(&picture.scenery), Mesh::new(context, &picture.scenery))
        });
        let targets = self
            .targets
            .take()
            .filter(|(_, image)| (image.width(), image.height()) == (width, height));
        let (samples, image) = targets.unwrap_or_else(|| new_targets(context, width, height));
        let (actors, glass) =
            (Mesh::new(context, &picture.actors), Mesh::new(context, &picture.glass));

        let (shadow_map, to_shadow) = self.cast_shadows(picture, [&scenery.1, &actors]);
        let viewport = Viewport::new_at_origo(width, height);
        let Ok(_) = samples.clear(ClearState::depth(1.0)).write::<Infallible>(|| {
            self.sky.use_uniform("aspect", viewport.aspect());
            self.sky.use_uniform("drift", picture.sky_time * 0.004 - picture.lens.yaw * 0.25);
            self.sky.use_uniform("daylight", picture.key_light);
            self.cover(&self.sky, viewport);
            for (mesh, states) in [(&actors, SOLID), (&scenery.1, SOLID), (&glass, GLASS)] {
                self.light(picture, &shadow_map, to_shadow);
                mesh.draw(&self.surface, states, viewport);
            }
            Ok(())
        });
        samples.resolve_color_to(&image.as_color_target(None));
        (self.scenery, self.shadow_map) = (Some(scenery), Some(shadow_map));
        &self.targets.insert((samples, image)).1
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

    fn cast_shadows(&mut self, picture: &Picture, casters: [&Mesh; 2]) -> (DepthTexture2D, Mat4) {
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
        let view =
            Mat4::look_to_rh(Point3::from_vec(picture.bounds.centre()), -KEY_LIGHT, Vec3::unit_y());
        let to_shadow = ortho(-radius, radius, -radius, radius, -radius, radius) * view;
        let Ok(_) = map.as_depth_target().clear(ClearState::depth(1.0)).write::<Infallible>(|| {
            for mesh in casters.into_iter().filter(|_| side > 1) {
                self.caster.use_uniform("toShadow", to_shadow);
                mesh.draw(&self.caster, SHADOW, Viewport::new_at_origo(side, side));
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
        program.use_uniform("shadowTaps", shadow_detail(picture).1);
        program.use_uniform("shadowPerCell", 0.5 / (picture.bounds.radius() + 1.0));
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

/// A model on the GPU.
struct Mesh {
    positions: VertexBuffer<Vec3>,
    normals: VertexBuffer<Vec3>,
    colours: VertexBuffer<Vec4>,
    surfaces: VertexBuffer<Vec2>,
    indices: ElementBuffer<u32>,
}

impl Mesh {
    fn new(context: &Context, model: &Model) -> Self {
        Self {
            positions: VertexBuffer::new_with_data(context, &model.positions),
            normals: VertexBuffer::new_with_data(context, &model.normals),
            colours: VertexBuffer::new_with_data(context, &model.colours),
            surfaces: VertexBuffer::new_with_data(context, &model.surfaces),
            indices: ElementBuffer::new_with_data(context, &model.indices),
        }
    }

    fn draw(&self, program: &Program, states: RenderStates, viewport: Viewport) {
        if self.indices.count() == 0 {
            return;
        }
        program.use_vertex_attribute("position", &self.positions);
        if program.requires_attribute("normal") {
            program.use_vertex_attribute("normal", &self.normals);
            program.use_vertex_attribute("colour", &self.colours);
            program.use_vertex_attribute("surface", &self.surfaces);
        }
        program.draw_elements(states, viewport, &self.indices);
    }
}
