// Enlarges a world that was drawn small, under a veil that is heavier toward the edges.
uniform sampler2D source;
uniform vec4 veil;

in vec2 at;

out vec4 color;

void main() {
    vec2 off_centre = at - 0.5;
    float cover = min(veil.a * (0.9 + 0.7 * dot(off_centre, off_centre)), 1.0);
    color = vec4(mix(textureLod(source, at, 0.0).rgb, veil.rgb, cover), 1.0);
}
