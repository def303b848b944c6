// Blurs light on a coarse grid, and stretches it back over the world layer.

// One direction of a Gaussian blur.
@fragment
fn blur(@builtin(position) cell: vec4<f32>) -> @location(0) vec4<f32> {
    var light = vec4(0.0);
    var total = 0.0;
    for (var tap = -params.radius; tap <= params.radius; tap++) {
        let sigmas = f32(tap) / params.sigma;
        let weight = exp(-0.5 * sigmas * sigmas);
        light += weight * source_at(vec2<i32>(cell.xy) + tap * params.direction);
        total += weight;
    }
    return light / total;
}

// Light has no alpha: it adds to what is behind it, and hides nothing.
@fragment
fn shine(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    let position = (pixel.xy + vec2<f32>(params.offset)) / params.cell - 0.5;
    let cell = vec2<i32>(floor(position));
    let on = fract(position);
    let upper = mix(source_at(cell), source_at(cell + vec2(1, 0)), on.x);
    let lower = mix(source_at(cell + vec2(0, 1)), source_at(cell + vec2(1, 1)), on.x);
    return vec4(mix(upper, lower, on.y).rgb, 0.0);
}
