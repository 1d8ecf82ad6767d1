// `stir` says how much each pixel sways (red) and ripples (green).
uniform sampler2D still, stir;
in vec2 uv;
in vec4 shifts;
in vec3 light;
out vec4 color;

void main() {
    vec2 moves = texture(stir, uv).rg;
    color = vec4(texture(still, uv + shifts.xy * moves.r + shifts.zw * moves.g).rgb * light, 1.0);
}
