uniform sampler2D source;
uniform sampler2D light;
uniform vec4 eye; // Of a whirl, in the source: its place, then its radius each way.
uniform float drag;

in vec2 at;
in vec2 on_screen;
in float shown;

out vec4 color;

void main() {
    vec2 from = at;
#ifdef WHIRL
    vec2 off = (at - eye.xy) / eye.zw;
    float near = max(1.0 - dot(off, off), 0.0);
    from += (0.6 * off + vec2(-off.y, off.x)) * eye.zw * near * near * drag;
#endif
    color = textureLod(source, from, 0.0) * clamp(shown, 0.0, 1.0);
#ifdef LIT
    color.rgb *= textureLod(light, on_screen, 0.0).rgb * 2.0;
#endif
}
