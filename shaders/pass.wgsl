// What every pass shares: its inputs, and one triangle that covers the scissor rectangle.

struct Params {
    // Added to a target pixel to find its place in the source.
    offset: vec2<i32>,
    // From one tap of a blur to the next.
    direction: vec2<i32>,
    // Target pixels on a side of one source pixel.
    cell: f32,
    sigma: f32,
    radius: i32,
    // Not zero where the source is not premultiplied.
    straight_alpha: u32,
    // The corners of the part of the window that shows the world.
    canvas: vec4<i32>,
}

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var source: texture_2d<f32>;
@group(0) @binding(2) var world: texture_2d<f32>;
@group(0) @binding(3) var overlay: texture_2d<f32>;

@vertex
fn cover(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4<f32> {
    return vec4(f32(corner & 1u) * 4.0 - 1.0, f32(corner >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

fn source_at(pixel: vec2<i32>) -> vec4<f32> {
    let last = vec2<i32>(textureDimensions(source)) - 1;
    return textureLoad(source, clamp(pixel, vec2(0), last), 0);
}
