layout(location = 0) in vec3 position;
layout(location = 1) in vec3 lighting;
uniform mat4 view;
out vec2 at;
out vec4 lie;  // sunlight, haze, fall and height

void main() {
    at = position.xz;
    lie = vec4(lighting, position.y);
    gl_Position = view * vec4(position, 1.0);
}
