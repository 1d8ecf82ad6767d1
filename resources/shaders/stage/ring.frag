// `uv` is in the map's pixels from the middle, and `plus.x` is the radius.
in vec2 uv;
flat in vec4 times;
flat in vec3 plus;
out vec4 color;

void main() {
    float inside = plus.x - length(uv), pixel = fwidth(inside);
    float edge = smoothstep(0.0, pixel, 1.1 + pixel * 0.5 - abs(inside));
    float wash = step(0.0, inside) * (0.1 + 0.26 * (1.0 - smoothstep(0.0, 20.0, inside)));
    color = vec4(times.rgb, 1.0) * times.a * max(edge, wash);
}
