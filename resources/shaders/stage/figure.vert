// Lit as engine/models/light.py does it, at each vertex.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 albedo;
layout(location = 3) in vec4 surface;
layout(location = 4) in vec2 place;
uniform mat4 view;
uniform vec3 toEye, toSun, sun, sky, ground, rim;
uniform float wrap;
out vec3 lit;
out vec2 uv;

void main() {
    float metal = surface.x, sunlit = clamp((dot(normal, toSun) + wrap) / (1.0 + wrap), 0.0, 1.0);
    float up = normal.y * 0.5 + 0.5, facing = clamp(dot(normal, toEye), 0.0, 1.0);
    float mirrored = clamp((2.0 * facing * normal.y - toEye.y) * 1.2 + 0.7, 0.0, 1.0);
    float glint = pow(max(dot(normal, normalize(toSun + toEye)), 0.0), 24.0) * (0.06 + metal * 0.7);
    lit = albedo * (sun * sunlit + mix(ground, sky, up)) * (1.0 + metal * (mirrored * 0.5 - 0.35));
    lit = mix((lit + sun * glint + rim * pow(1.0 - facing, 3.0) * up) * surface.w, albedo * 1.2, surface.y);
    uv = place;
    gl_Position = view * vec4(position, 1.0);
}
