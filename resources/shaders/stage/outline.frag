// Halves a figure's picture, and darkens its edge so that it reads against any ground. `plus.x` is a step.
uniform sampler2D sheet;
in vec2 uv;
flat in vec4 times;
flat in vec3 plus;
out vec4 color;

void main() {
    vec4 texel = texture(sheet, uv);
    vec4 near = texture(sheet, uv + plus.xz) + texture(sheet, uv - plus.xz)
        + texture(sheet, uv + plus.zx) + texture(sheet, uv - plus.zx);
    vec4 edge = vec4(near.rgb / max(near.a, 0.01) * 0.22 + vec3(0.02, 0.02, 0.05), 1.0) * min(near.a, 1.0) * 0.55;
    color = texel + edge * (1.0 - texel.a);
}
