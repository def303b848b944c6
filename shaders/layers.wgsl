// Puts repainted damage into a retained layer, and stacks the layers on the screen.

@fragment
fn place(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    let color = source_at(vec2<i32>(pixel.xy) + params.offset);
    return select(color, vec4(color.rgb * color.a, color.a), params.straight_alpha != 0u);
}

@fragment
fn erase() -> @location(0) vec4<f32> {
    return vec4(0.0);
}

// A stand-in for the world at another zoom, by the nearest pixel.
@fragment
fn stretch(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    let at = vec2<i32>(floor((pixel.xy + vec2<f32>(params.offset)) / params.cell));
    let inside = all(at >= vec2(0)) && all(at < vec2<i32>(textureDimensions(source)));
    return select(vec4(0.0), source_at(at), inside);
}

// Saturates, since glow makes colours brighter than their alpha.
fn over(top: vec4<f32>, bottom: vec4<f32>) -> vec4<f32> {
    return min(top + bottom * (1.0 - top.a), vec4(1.0));
}

// The source is the sky.
@fragment
fn composite(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    let at = vec2<i32>(pixel.xy);
    var color = source_at(at);
    if all(at >= params.canvas.xy) && all(at < params.canvas.zw) {
        color = over(textureLoad(world, at + params.offset, 0), color);
    }
    return over(textureLoad(overlay, at, 0), color);
}
