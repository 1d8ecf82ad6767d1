// One parallelogram for each instance: see engine/stage/cards.py.
layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 across;
layout(location = 2) in vec3 down;
layout(location = 3) in vec4 window;
layout(location = 4) in vec4 cardTimes;
layout(location = 5) in vec3 cardPlus;
uniform mat4 view;
out vec2 uv;
flat out vec4 times;
flat out vec3 plus;

void main() {
    vec2 along = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    uv = mix(window.xy, window.zw, along);
    times = cardTimes;
    plus = cardPlus;
    gl_Position = view * vec4(corner + across * along.x + down * along.y, 1.0);
}
