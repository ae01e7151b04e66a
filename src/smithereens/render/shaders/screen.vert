// Covers the target. `at` runs from 0 to 1 across it.
uniform vec2 share_of_viewport; // What the target takes of it. The rest is the guard band of gpu.py.

in vec2 corner;

out vec2 at;

void main() {
    at = corner * 0.5 + 0.5;
    gl_Position = vec4(corner * share_of_viewport, 0.0, 1.0);
}
