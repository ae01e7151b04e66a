// Covers the target. `at` runs from 0 to 1 across it, and `within` across the source.
uniform vec4 window;        // The part of the source to show: scale, then offset.

in vec2 corner;

out vec2 at;
out vec2 within;

void main() {
    at = corner * 0.5 + 0.5;
    within = at * window.xy + window.zw;
    gl_Position = vec4(corner, 0.0, 1.0);
}
