//! The passes of `shaders/`.

use bytemuck::{Pod, Zeroable};

use super::device::Gpu;
use super::texture::{FORMAT, Texture};
use crate::render::PixelRect;

const SHADERS: &str = concat!(
    include_str!("../../../shaders/pass.wgsl"),
    include_str!("../../../shaders/layers.wgsl"),
    include_str!("../../../shaders/glow.wgsl"),
);

/// `Params` in `shaders/pass.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(super) struct Params {
    pub offset: [i32; 2],
    pub direction: [i32; 2],
    pub cell: f32,
    pub sigma: f32,
    pub radius: i32,
    pub straight_alpha: u32,
    pub canvas: [i32; 4],
}

#[derive(Clone, Copy)]
pub(super) enum Pass {
    Erase,
    Replace,
    PlaceOver,
    Blur,
    Shine,
    Stretch,
    Composite,
}

pub(super) struct Passes {
    /// The pipeline of each [`Pass`].
    pipelines: [wgpu::RenderPipeline; 7],
    layout: wgpu::BindGroupLayout,
    params: wgpu::Buffer,
    /// The texture to bind where a pass reads fewer than three.
    blank: Texture,
}

impl Passes {
    pub fn new(gpu: &Gpu, screen_format: wgpu::TextureFormat) -> Self {
        let device = &gpu.device;
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: None,
            source: wgpu::ShaderSource::Wgsl(SHADERS.into()),
        });
        let layout = bind_group_layout(device);
        let pipeline_layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&layout)],
            ..Default::default()
        });
        let over = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let pipelines = [
            ("erase", FORMAT, None),
            ("place", FORMAT, None),
            ("place", FORMAT, over),
            ("blur", FORMAT, None),
            ("shine", FORMAT, over),
            ("stretch", FORMAT, None),
            ("composite", screen_format, None),
        ]
        .map(|(entry_point, format, blend)| {
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(entry_point),
                layout: Some(&pipeline_layout),
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: None,
                    compilation_options: Default::default(),
                    buffers: &[],
                },
                fragment: Some(wgpu::FragmentState {
                    module: &module,
                    entry_point: Some(entry_point),
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState { blend, ..format.into() })],
                }),
                primitive: Default::default(),
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        });
        let params = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<Params>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        Self { pipelines, layout, params, blank: Texture::new(gpu, 1, 1) }
    }

    /// Runs one pass over `rect` of `target`, and submits it.
    pub fn run(
        &self,
        gpu: &Gpu,
        pass: Pass,
        params: Params,
        sources: &[&Texture],
        target: &wgpu::TextureView,
        rect: PixelRect,
    ) {
        gpu.queue.write_buffer(&self.params, 0, bytemuck::bytes_of(&params));
        let entries = [0, 1, 2, 3].map(|binding: u32| wgpu::BindGroupEntry {
            binding,
            resource: match (binding as usize).checked_sub(1) {
                None => self.params.as_entire_binding(),
                Some(index) => wgpu::BindingResource::TextureView(
                    &sources.get(index).unwrap_or(&&self.blank).view,
                ),
            },
        });
        let bindings = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.layout,
            entries: &entries,
        });
        gpu.submit(|encoder| {
            let mut drawing = begin(encoder, target);
            drawing.set_pipeline(&self.pipelines[pass as usize]);
            drawing.set_bind_group(0, &bindings, &[]);
            drawing.set_scissor_rect(rect.x0 as u32, rect.y0 as u32, rect.width(), rect.height());
            drawing.draw(0..3, 0..1);
        });
    }
}

fn begin<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops,
        })],
        ..Default::default()
    })
}

fn bind_group_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let uniform = wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    let texture = wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: false },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let entries = [0, 1, 2, 3].map(|binding| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::FRAGMENT,
        ty: if binding == 0 { uniform } else { texture },
        count: None,
    });
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    })
}
