// The glow brush without its texture, since a crowd's shadows cover many pixels. `uv` runs from -1 to 1.
in vec2 uv;
flat in vec4 times;
out vec4 color;

void main() {
    float inside = max(1.0 - dot(uv, uv), 0.0);
    color = times * min(inside * inside * 1.6, 1.0);
}
