// Baked scenery, as one rectangle of the target.
uniform vec4 place; // In clip space: left, bottom, right, top.
uniform vec2 opacity; // At its top, and at its bottom.
uniform vec2 share_of_viewport; // What the target takes of it. The rest is the guard band of gpu.py.

in vec2 corner;

out vec2 at;
out vec2 on_screen;
out float shown;

void main() {
    at = corner * 0.5 + 0.5;
    vec2 clip = mix(place.xy, place.zw, at);
    on_screen = clip * 0.5 + 0.5;
    shown = mix(opacity.y, opacity.x, at.y);
    gl_Position = vec4(clip * share_of_viewport, 0.0, 1.0);
}
