// Where the water is, in green, for the weather to ripple.
uniform sampler2D distances;
uniform vec4 extent;
in vec2 at;
out vec4 color;

void main() {
    vec2 from = texture(distances, (at - extent.xy) * extent.zw).rg * 96.0 - 48.0;
    color = vec4(0.0, smoothstep(3.0, 9.0, -from.g) * smoothstep(8.0, 16.0, from.r), 0.0, 1.0);
}
