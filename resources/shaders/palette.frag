// Turns the indexed canvas to colour, pixel for pixel.
uniform sampler2D canvas;
uniform sampler2D palette;

void main() {
    float index = texelFetch(canvas, ivec2(gl_FragCoord.xy), 0).r;
    color = texelFetch(palette, ivec2(index * 255.0 + 0.5, 0), 0);
}
