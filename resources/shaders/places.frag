// The column and row that each fragment shows, as two bytes each, low byte first.
uniform vec2 grid;

void main() {
    ivec2 cell = ivec2(clamp(place() * grid, vec2(0.0), grid - 1.0));
    color = vec4(cell.x & 255, cell.x >> 8, cell.y & 255, cell.y >> 8) / 255.0;
}
