uniform sampler2D skin;
uniform vec4 tint;
uniform float opacity;
in vec3 lit;
in vec2 uv;
out vec4 color;

void main() {
    vec4 texel = texture(skin, uv);
    if (texel.a < 0.5) discard;
    color = vec4(mix(min(lit * texel.rgb, 1.0), tint.rgb, tint.a), 1.0) * opacity;
}
