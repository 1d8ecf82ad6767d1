uniform sampler2D sheet;
uniform float blur;
in vec2 uv;
flat in vec4 times;
flat in vec3 plus;
out vec4 color;

void main() {
    vec4 texel = texture(sheet, uv, blur);
    color = texel * times + vec4(plus * texel.a, 0.0);
}
