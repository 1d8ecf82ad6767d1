// The light family: one sample, times a gain that does not depend on the picture.
// Software GL relies on that, and runs this only once, on grey.
uniform sampler2D picture;

void main() {
    vec2 at = place();
    vec2 pixel = at * gameSize;
    vec3 seen = texture(picture, vec2(softened(pixel.x), floor(pixel.y) + 0.5) / gameSize).rgb;
    float gap = 0.5 + 0.5 * cos(2.0 * PI * (pixel.y + halfPixel()));
    float lines = 1.0 + scanlineDepth() * (0.3 - gap);
    color = vec4(seen * min(sqrt(phosphors()) * (lines * glass(at) * brightness), 1.99), 1.0);
}
