// Lays a veil over the target, heavier toward the edges. The source is added to it: either the
// bloom, or the whole world if that was drawn small.
uniform sampler2D source;
uniform float strength;
uniform vec4 veil;

in vec2 at;
in vec2 within;

out vec4 color;

void main() {
    vec2 off_centre = at - 0.5;
    float cover = min(veil.a * (0.9 + 0.7 * dot(off_centre, off_centre)), 1.0);
    color = vec4(texture(source, within).rgb * strength * (1.0 - cover) + veil.rgb * cover, cover);
}
