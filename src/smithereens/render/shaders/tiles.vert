// Covers the target with tiles, and drops those where the source is dark. Bloom seldom touches a
// tenth of the screen, and a software rasteriser pays for every pixel.
const ivec2 TILES = ivec2(28, 16);

uniform sampler2D source;
uniform vec2 share_of_viewport; // What the target takes of it. The rest is the guard band of gpu.py.

out vec2 within;

void main() {
    vec2 tile = vec2(gl_VertexID / 4 % TILES.x, gl_VertexID / 4 / TILES.x);
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec3 seen = vec3(0.0);
    // At its corners and its middle. The source is blurred, so nothing slips between them.
    for (int n = 0; n < 9; n += 2) {
        seen += textureLod(source, (tile + vec2(n % 3, n / 3) * 0.5) / vec2(TILES), 0.0).rgb;
    }
    within = (tile + corner * step(0.01, seen.r + seen.g + seen.b)) / vec2(TILES);
    gl_Position = vec4((within * 2.0 - 1.0) * share_of_viewport, 0.0, 1.0);
}
