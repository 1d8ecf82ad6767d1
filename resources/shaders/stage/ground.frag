// Paints grass, road and water from the distances to them, and a tile of noise: see engine/land/plan.py.
uniform sampler2D distances, grain;
uniform vec4 extent;
uniform vec3 ground, patches, road, water, rock, sun, shade, haze;
uniform float glow, fords;
in vec2 at;
in vec4 lie;
out vec4 color;

float below(float edge, float soft, float value) {
    return 1.0 - smoothstep(edge - soft, edge + soft, value);
}

void main() {
    vec3 from = texture(distances, (at - extent.xy) * extent.zw).rgb * 96.0 - 48.0;
    float northwards = texture(distances, (at - vec2(0.0, 7.0) - extent.xy) * extent.zw).g * 96.0 - 48.0;
    vec4 broad = texture(grain, at / 830.0) - 0.5;
    vec4 fine = texture(grain, mat2(0.96, 0.28, -0.28, 0.96) * at / 210.0) - 0.5;
    float ragged = fine.r * 7.0 + fine.b * 1.8;

    vec3 paint = mix(ground, patches, smoothstep(-0.14, 0.26, broad.r + fine.b * 0.07 + fine.g * 0.22));
    paint *= mix(vec3(1.0), 0.7 + 0.23 * paint / max(max(paint.r, paint.g), paint.b + 0.01), smoothstep(0.0, 0.26, broad.g + fine.b * 0.07 + fine.r * 0.2));
    paint *= 1.0 + fine.b * 0.035;

    // Slopes break into ledges of rock, each with a bright lip above it and a shadow below.
    float ledge = fract(lie.w / 31.0 + broad.r * 1.1 + fine.r * 0.16 + fine.b * 0.05) - 0.5;
    float thick = smoothstep(0.22, 0.6, lie.z * (1.0 + broad.g * 2.4)) * smoothstep(5.0, 14.0, lie.w) * 0.27 - 0.03;
    float seam = texture(grain, vec2(at.x / 300.0, lie.w / 900.0)).b;
    vec3 crag = mix(rock, road, 0.25) * mix(shade * 0.85, vec3(1.0), clamp(0.2 + ledge * 1.5 + seam * 0.55, 0.0, 1.0));
    paint *= 1.0 + below(thick + 0.08, 0.08, abs(ledge)) * smoothstep(0.0, 0.06, thick) * (ledge > 0.0 ? 0.12 : -0.22);
    paint = mix(paint, crag, below(thick, 0.02, abs(ledge)));

    float pebble = below(-0.28, 0.05, fine.a) * step(0.3, abs(fine.b));
    float toRoad = min(from.r, from.b + 2.0) + ragged;
    vec3 dirt = road * (1.0 + fine.g * 0.16 + fine.b * 0.045 + broad.g * 0.12);
    dirt *= mix(vec3(1.04), vec3(0.84, 0.78, 0.72), smoothstep(-8.0, 1.5, toRoad));
    dirt *= 1.0 - 0.07 * below(1.2, 1.4, abs(from.r + 9.5 + fine.g * 4.0)) + pebble * sign(fine.b) * 0.12;
    paint = mix(paint, mix(patches, road, 0.35), below(5.0, 9.0, toRoad) * 0.4);
    paint *= 1.0 - 0.16 * below(1.0, 1.4, toRoad);
    float paved = below(0.0, 0.6, toRoad);
    paint = mix(paint, dirt, paved);

    float toWater = from.g + fine.r * 6.0 + broad.g * 8.0;
    vec3 shore = mix(mix(road, rock, 0.3) * (0.95 + fine.b * 0.1), rock * 0.45, glow);
    paint = mix(paint, shore * (1.0 - 0.25 * below(0.5, 2.5, toWater)), below(4.5, 0.7, toWater + fine.b * 2.5));
    float bank = below(0.0, 0.7, from.g - northwards - toWater - 1.0) * (1.0 - paved * fords);
    float depth = below(-12.0, 12.0, toWater) * (1.0 - paved * fords * 0.8);
    vec3 wet = mix(mix(water, vec3(0.72, 0.95, 0.85), 0.38), water * vec3(0.66, 0.8, 0.94), depth);
    float ripple = below(0.012, 0.02, abs(texture(grain, at / vec2(330.0, 120.0)).g - 0.56));
    wet += ripple * smoothstep(-0.05, 0.2, fine.r) * 0.2 + fine.b * 0.02;
    wet = mix(wet, vec3(0.96, 1.0, 1.0), below(0.6, 0.9, abs(toWater + 1.2)) * 0.6);
    wet = mix(wet, dirt, paved * fords * (0.35 + 0.65 * below(-0.12, 0.05, fine.a)));
    wet = mix(wet, shore * shade * (0.95 + fine.b * 0.25), bank);
    float flooded = below(0.0, 0.6, toWater);

    float sunlight = smoothstep(-0.1, 0.9, lie.x + fine.b * lie.z * 0.16);
    paint = mix(paint, wet, flooded) * mix(shade * 1.02, sun * 1.1 + shade * 0.04, sunlight);
    vec3 molten = mix(water * 0.9, water + vec3(0.2, 0.42, 0.15), depth * smoothstep(-0.3, 0.3, fine.a + fine.g));
    molten = mix(molten, water * 0.34, below(-0.02, 0.1, fine.a * 0.5 + depth * 0.3 + fine.r * 1.2) * 0.9);
    paint += water * glow * 0.4 * below(4.0, 26.0, toWater);
    paint = mix(paint, molten, glow * flooded * (1.0 - bank * 0.7) * (1.0 - paved * fords));
    color = vec4(mix(paint, haze, lie.y), 1.0);
}
