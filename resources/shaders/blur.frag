// One direction of the glow: a Gaussian blur of light, not of its code values.
uniform sampler2D picture;
uniform vec2 along;

void main() {
    vec2 at = gl_FragCoord.xy / targetSize;
    vec4 sum = vec4(0.0);
    for (int tap = -3; tap <= 3; tap++) {
        vec3 seen = texture(picture, at + along * (1.5 * float(tap)) / gameSize).rgb;
        sum += exp(-0.22 * float(tap * tap)) * vec4(seen * seen, 1.0);
    }
    color = vec4(sqrt(sum.rgb / sum.a), 1.0);
}
