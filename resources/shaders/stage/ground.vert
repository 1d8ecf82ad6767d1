layout(location = 0) in vec3 position;
layout(location = 1) in vec2 lighting;
uniform mat4 view;
out vec2 at;
out vec2 lightAndHaze;

void main() {
    at = position.xz;
    lightAndHaze = lighting;
    gl_Position = view * vec4(position, 1.0);
}
