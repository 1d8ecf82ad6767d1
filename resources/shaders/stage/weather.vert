// Gusts, cloud shadows and the vignette change slowly across the picture, so a coarse grid works them out.
layout(location = 0) in vec2 place;
layout(location = 1) in vec2 at;
uniform sampler2D grain;
uniform vec2 reach;
uniform vec3 shade;
uniform float seconds, wind, clouds, vignette;
out vec2 uv;
out vec4 shifts;
out vec3 light;

void main() {
    float gust = sin(seconds * 1.3 - at.x * 0.011 + at.y * 0.004) + 0.5 * sin(seconds * 2.3 - at.x * 0.037 + at.y * 0.05);
    vec2 ripple = vec2(sin(seconds * 1.7 + at.y * 0.09), cos(seconds * 1.3 + at.x * 0.07) * 0.6);
    shifts = vec4(vec2(gust, gust * 0.2) * wind * 2.6, ripple * 1.7) * reach.xyxy;
    vec2 drifted = at - vec2(1.0, 0.3) * seconds * (4.0 + wind * 18.0);
    float cloud = smoothstep(0.5, 0.68, textureLod(grain, drifted / 2300.0, 0.0).g) * clouds * 0.62;
    float corner = smoothstep(0.3, 0.8, length(place - 0.5)) * vignette;
    light = mix(vec3(1.0), shade, cloud) * mix(vec3(1.0), shade * 0.6, corner);
    uv = place;
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}
