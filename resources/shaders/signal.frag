// The full family's first pass: what the cable and the guns do to each line.
uniform sampler2D picture;
uniform float seconds, bleed, rainbow, fringe, wobble, saturation;

// The FCC's NTSC colour space. A matrix is listed by columns.
const mat3 TO_YIQ = mat3(0.299, 0.596, 0.211, 0.587, -0.274, -0.523, 0.114, -0.322, 0.312);
const mat3 TO_RGB = mat3(1.0, 1.0, 1.0, 0.956, -0.272, -1.106, 0.621, -0.647, 1.703);

vec3 seen(float x) {
    return texture(picture, vec2(softened(x), gl_FragCoord.y) / gameSize).rgb;
}

void main() {
    float line = floor(gl_FragCoord.y);
    float x = gl_FragCoord.x / targetSize.x * gameSize.x;
    x += wobble * (0.5 * sin(line * 0.07 + seconds * PI) + 0.3 * sin(line * 1.3 + seconds * 14.0 * PI));

    vec3 yiq = TO_YIQ * vec3(seen(x + fringe).r, seen(x).g, seen(x - fringe).b);
    vec3 left = TO_YIQ * seen(x - 0.8), right = TO_YIQ * seen(x + 0.8);
    vec3 farLeft = TO_YIQ * seen(x - 2.0), farRight = TO_YIQ * seen(x + 1.7);

    // Colour has less bandwidth than brightness, so it smears, and trails to the right.
    vec3 smear = 0.22 * yiq + 0.26 * left + 0.18 * right + 0.22 * farLeft + 0.12 * farRight;
    yiq.yz = mix(yiq.yz, smear.yz, bleed);

    // Fine detail is mistaken for the colour carrier, and edges of colour for detail.
    float phase = 2.0 * PI * (x + line) / 3.0;
    vec2 carrier = vec2(cos(phase), sin(phase));
    float detail = yiq.x - 0.5 * (left.x + right.x), edge = right.x - left.x;
    yiq.yz += rainbow * (0.55 * detail * carrier + 0.2 * edge * vec2(-carrier.y, carrier.x));
    yiq.x += rainbow * (0.3 * detail + 0.15 * dot(yiq.yz, carrier));

    color = vec4(TO_RGB * vec3(yiq.x, yiq.yz * saturation), 1.0);
}
