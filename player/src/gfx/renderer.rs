//! Draws a picture with three-d: the shadow map, the backdrop, and then each batch.

use std::convert::Infallible;
use std::sync::{Arc, Weak};

use three_d::*;

use super::lighting::use_sky;
use super::mesh::{GpuBatch, Mesh};
use super::{Backdrop, Layer, Model, Picture, SurfaceTexture};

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
    flat: Program,
    caster: Program,
    sea: Program,
    sky: Program,
    copy: Program,
    surface_textures: Texture2DArray,
    /// One triangle that covers the viewport.
    backdrop: VertexBuffer<Vec2>,
    meshes: Vec<(Weak<Model>, Mesh)>,
    shadow_map: Option<DepthTexture2D>,
    targets: Option<(RenderTargetMultisample<[u8; 4], f32>, Texture2D)>,
}

impl Renderer {
    pub fn new(context: Context) -> Result<Self, CoreError> {
        macro_rules! program {
            ($($vertex:literal)+, $($fragment:literal)*) => {
                Program::from_source(
                    &context,
                    concat!($(include_str!(concat!("shaders/", $vertex, ".vert"))),+),
                    concat!($(include_str!(concat!("shaders/", $fragment, ".frag"))),+),
                )?
            };
        }
        Ok(Self {
            surface: program!("instance" "surface", "shadow" "surface"),
            flat: program!("instance" "surface", "shadow" "water" "flat"),
            caster: program!("instance" "caster", "caster"),
            sky: program!("backdrop", "sky"),
            sea: program!("backdrop", "water" "sea"),
            copy: program!("backdrop", "copy"),
            surface_textures: Texture2DArray::new(
                &context,
                &SurfaceTexture::textures().iter().collect::<Vec<_>>(),
            ),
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
        let batches =
            || picture.batches.iter().filter(|batch| batch.len() * batch.model.indices.len() > 0);
        let slots: Vec<usize> =
            batches().map(|batch| self.upload(&batch.model, &mut meshes)).collect();
        let gpu_batch =
            |(batch, slot): (_, usize)| GpuBatch::new(&self.context, &meshes[slot].1, batch);
        let gpu_batches: Vec<GpuBatch> = batches().zip(slots).map(gpu_batch).collect();
        let targets = self
            .targets
            .take()
            .filter(|(_, image)| (image.width(), image.height()) == (width, height));
        let (samples, image) = targets.unwrap_or_else(|| new_targets(&self.context, width, height));

        let shadow_map = self.cast_shadows(picture, &gpu_batches);
        let viewport = Viewport::new_at_origo(width, height);
        let clear = match picture.backdrop {
            Backdrop::Sky(..) | Backdrop::Sea(_) => ClearState::depth(1.0),
            Backdrop::Plain(colour) => {
                let [red, green, blue, _] = colour.to_normalized_gamma_f32();
                ClearState::color_and_depth(red, green, blue, 1.0, 1.0)
            }
        };
        let Ok(_) = samples.clear(clear).write::<Infallible>(|| {
            if let Backdrop::Sky(look, time) = &picture.backdrop {
                use_sky(look, &self.sky);
                self.sky.use_uniform("time", *time);
                self.sky.use_uniform("aspect", viewport.aspect());
                self.sky.use_uniform("drift", time * 0.004 - picture.viewpoint.yaw * 0.25);
                self.sky.use_uniform("daylight", picture.key_light);
                self.cover(&self.sky, viewport);
            }
            if let Some(sea) = picture.sea() {
                sea.use_water(&self.sea);
                self.cover(&self.sea, viewport);
            }
            gpu_batches
                .iter()
                .for_each(|gpu_batch| self.shade(gpu_batch, picture, &shadow_map, viewport));
            Ok(())
        });
        samples.resolve_color_to(&image.as_color_target(None));
        drop(gpu_batches);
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

    fn cast_shadows(&mut self, picture: &Picture, gpu_batches: &[GpuBatch]) -> DepthTexture2D {
        let (side, _) = picture.shadow_detail();
        let map = self.shadow_map.take().filter(|map| map.width() == side).unwrap_or_else(|| {
            DepthTexture2D::new::<f32>(
                &self.context,
                side,
                side,
                Wrapping::ClampToEdge,
                Wrapping::ClampToEdge,
            )
        });
        let Ok(_) = map.as_depth_target().clear(ClearState::depth(1.0)).write::<Infallible>(|| {
            for gpu_batch in
                gpu_batches.iter().filter(|gpu_batch| side > 1 && gpu_batch.layer == Layer::Solid)
            {
                self.caster.use_uniform("toShadow", picture.to_shadow());
                gpu_batch.draw(
                    &self.caster,
                    sided(SHADOW, picture),
                    Viewport::new_at_origo(side, side),
                );
            }
            Ok(())
        });
        map
    }

    fn shade(
        &self,
        gpu_batch: &GpuBatch,
        picture: &Picture,
        shadow_map: &DepthTexture2D,
        viewport: Viewport,
    ) {
        let program = if let Some(sea) = picture.sea() {
            sea.use_water(&self.flat);
            self.flat
                .use_uniform("takesShadow", f32::from(u8::from(gpu_batch.layer == Layer::Ground)));
            &self.flat
        } else {
            picture.use_daylight(&self.surface);
            self.surface.use_texture_array("surface_textures", &self.surface_textures);
            &self.surface
        };
        program.use_uniform("toClip", picture.viewpoint.to_clip);
        picture.use_shadows(program, shadow_map);
        gpu_batch.draw(
            program,
            sided(if gpu_batch.layer == Layer::Glass { GLASS } else { SOLID }, picture),
            viewport,
        );
    }
}

/// The sea's fins and leaves are single sheets, which are seen from both sides.
fn sided(states: RenderStates, picture: &Picture) -> RenderStates {
    picture.sea().map_or(states, |_| RenderStates { cull: Cull::None, ..states })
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
