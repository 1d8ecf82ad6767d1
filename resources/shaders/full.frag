// The full family's last pass: beams, phosphors and glass. Light is the square of a code value.
uniform sampler2D picture;
uniform sampler2D halo;
uniform float seconds, beam, glow, noise, flicker, roll;

vec3 light(float x, float line) {
    vec3 seen = texture(picture, vec2(x, (line + 0.5) / gameSize.y)).rgb;
    return seen * seen;
}

// A beam is a Gaussian that swells with its brightness. Its total light does not depend on its width.
vec3 spread(vec3 lit, float away) {
    vec3 narrowness = 1.0 / (0.19 + beam * 0.2 * sqrt(lit));
    return lit * 0.4 * narrowness * exp(-0.5 * away * away * narrowness * narrowness);
}

float chance(uvec3 seed) {
    uint bits = seed.x * 0x9E3779B1u + seed.y * 0x85EBCA6Bu + seed.z * 0xC2B2AE35u;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
    bits = (bits ^ (bits >> 12)) * 0x297A2D39u;
    return float(bits >> 8) / 16777216.0;
}

void main() {
    vec2 at = place();
    float y = at.y * gameSize.y - 0.5;
    float line = floor(y), part = y - line, shifted = part + halfPixel() * 0.6;
    vec3 above = light(at.x, line), below = light(at.x, line + 1.0);
    vec3 even = mix(above, below, clamp((part - 0.5) / max(softness, 0.01) + 0.5, 0.0, 1.0));
    vec3 lit = mix(even, spread(above, shifted) + spread(below, 1.0 - shifted), scanlineDepth());

    vec3 around = texture(halo, at).rgb;
    lit = lit * phosphors() * (1.0 - 0.15 * glow) + around * around * glow * 0.45;

    float bar = 1.0 - abs(2.0 * fract(at.y - seconds * 0.2) - 1.0);
    lit *= 1.0 + roll * (0.9 * smoothstep(0.6, 1.0, bar) - 0.2);
    uint field = uint(seconds * 30.0);
    float grain = chance(uvec3(uvec2(abs(at * gameSize * vec2(2.0, 1.0))), field));
    float unsteady = 1.0 + flicker * 0.16 * (chance(uvec3(0u, 0u, field)) - 0.5);
    color = vec4((sqrt(lit) * unsteady + noise * 0.25 * (grain - 0.4)) * brightness * glass(at), 1.0);
}
