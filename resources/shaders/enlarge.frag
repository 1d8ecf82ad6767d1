// The unshaded picture, to be supersampled. A softness of 0 is nearest, and of 1 is linear.
uniform sampler2D picture;

void main() {
    vec2 pixel = gl_FragCoord.xy / targetSize * gameSize;
    color = texture(picture, vec2(softened(pixel.x), softened(pixel.y)) / gameSize);
}
