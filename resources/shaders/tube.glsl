// The glass that both families share. The presenter puts this before each fragment shader.
// Rows count from the top, and a preset's percentages arrive as fractions.
precision highp float;
precision highp int;
uniform vec2 targetSize;
uniform vec2 gameSize;
uniform float aspect;  // of the picture in the window
uniform float stripe;  // target pixels across one phosphor
uniform float bulge, corners, vignette, softness, scanlines, mask, pattern, brightness;
out vec4 color;

const float PI = 3.14159265;

// The place in the game, from 0 to 1, that this fragment shows. `game_pixel` does the same for the mouse.
vec2 place() {
    vec2 at = gl_FragCoord.xy / targetSize * 2.0 - 1.0;
    return at * (1.0 + bulge * at.yx * at.yx) * 0.5 + 0.5;
}

// Where to sample a smooth texture so that only the soft part of each pixel blends with its neighbour.
float softened(float x) {
    float edge = floor(x + 0.5);
    return edge + clamp((x - edge) / max(softness, 0.01), -0.5, 0.5);
}

// How much light leaves the glass: none outside its rounded outline, and less towards its edges.
float glass(vec2 at) {
    vec2 centred = abs(at - 0.5);
    float radius = corners * 0.12;
    vec2 beyond = (centred - 0.5) * vec2(aspect, 1.0) + radius;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    float inside = clamp(0.5 - outside * targetSize.y, 0.0, 1.0);
    vec2 far = 4.0 * centred * centred;
    far = 1.0 - vignette * (0.3 * far + 0.3 * far * far * far);
    return inside * far.x * far.y;
}

// The phosphors at this fragment: an aperture grille, a slot mask or a shadow mask's dots.
vec3 phosphors() {
    vec2 cell = floor(gl_FragCoord.xy / stripe);
    float shift = pattern > 1.5 ? mod(cell.y, 2.0) * 1.5 : 0.0;
    vec3 lit = 0.5 + 0.5 * cos((cell.x + shift - vec3(0.0, 1.0, 2.0)) * (2.0 * PI / 3.0));
    if (pattern == 1.0) {
        float bridge = step(mod(cell.y + 2.0 * floor((cell.x + 0.5) / 3.0) + 0.5, 4.0), 1.0);
        lit *= 1.15 - 0.6 * bridge;
    }
    return mix(vec3(1.0), lit * 1.7, mask);
}

// Scanlines fade out where there are too few pixels to draw them.
float scanlineDepth() {
    return scanlines * smoothstep(1.4, 2.0, targetSize.y / gameSize.y);
}

// Half a target pixel, in lines. Shifting by it puts each gap on a row of pixels rather than between two.
float halfPixel() {
    return 0.5 * gameSize.y / targetSize.y;
}
