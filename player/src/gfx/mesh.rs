//! Models and batches on the GPU.

use three_d::{
    Context, ElementBuffer, InstanceBuffer, Program, RenderStates, Vec2, Vec3, Vec4, VertexBuffer,
    Viewport,
};

use super::{InstanceBatch, Layer, Model};

pub(super) struct Mesh {
    positions: VertexBuffer<Vec3>,
    normals: VertexBuffer<Vec3>,
    colours: VertexBuffer<Vec4>,
    surfaces: VertexBuffer<Vec2>,
    indices: ElementBuffer<u32>,
}

impl Mesh {
    pub fn new(context: &Context, model: &Model) -> Self {
        Self {
            positions: VertexBuffer::new_with_data(context, &model.positions),
            normals: VertexBuffer::new_with_data(context, &model.normals),
            colours: VertexBuffer::new_with_data(context, &model.colours),
            surfaces: VertexBuffer::new_with_data(context, &model.surfaces),
            indices: ElementBuffer::new_with_data(context, &model.indices),
        }
    }
}

/// One draw call.
pub(super) struct GpuBatch<'a> {
    mesh: &'a Mesh,
    instances: [InstanceBuffer<Vec4>; 4],
    pub layer: Layer,
}

impl<'a> GpuBatch<'a> {
    pub fn new(context: &Context, mesh: &'a Mesh, batch: &InstanceBatch) -> Self {
        let instances =
            batch.attributes.each_ref().map(|data| InstanceBuffer::new_with_data(context, data));
        Self { mesh, instances, layer: batch.layer }
    }

    pub fn draw(&self, program: &Program, states: RenderStates, viewport: Viewport) {
        let (mesh, [spots, poses, tints, bends]) = (self.mesh, &self.instances);
        program.use_vertex_attribute("position", &mesh.positions);
        program.use_instance_attribute("spot", spots);
        program.use_instance_attribute("pose", poses);
        program.use_instance_attribute("bend", bends);
        if program.requires_attribute("normal") {
            program.use_vertex_attribute("normal", &mesh.normals);
        }
        if program.requires_attribute("colour") {
            program.use_vertex_attribute("colour", &mesh.colours);
            program.use_vertex_attribute("surface", &mesh.surfaces);
            program.use_instance_attribute("tint", tints);
        }
        program.draw_elements_instanced(states, viewport, &mesh.indices, spots.instance_count());
    }
}
