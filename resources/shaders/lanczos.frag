// One direction of a Lanczos filter with two lobes. When it shrinks, it widens to cover every source pixel.
uniform sampler2D picture;
uniform vec2 along;

float lanczos(float x) {
    float angle = PI * max(abs(x), 0.001);
    return 2.0 * sin(angle) * sin(angle / 2.0) / (angle * angle);
}

void main() {
    ivec2 size = textureSize(picture, 0), axis = ivec2(along);
    float ratio = dot(vec2(size) / targetSize, along), width = max(ratio, 1.0);
    float centre = dot(gl_FragCoord.xy, along) * ratio - 0.5;
    ivec2 across = ivec2(gl_FragCoord.xy) * (1 - axis);
    vec4 sum = vec4(0.0);
    for (int tap = int(ceil(centre - 2.0 * width)); float(tap) < centre + 2.0 * width; tap++) {
        vec3 seen = texelFetch(picture, clamp(across + axis * tap, ivec2(0), size - 1), 0).rgb;
        sum += lanczos((float(tap) - centre) / width) * vec4(seen, 1.0);
    }
    color = sum / sum.a;
}
