uniform sampler2D source;
uniform sampler2D light;

in vec2 at;
in vec2 on_screen;
in float shown;

out vec4 color;

void main() {
    color = texture(source, at) * clamp(shown, 0.0, 1.0);
#ifdef LIT
    color.rgb *= texture(light, on_screen).rgb * 2.0;
#endif
}
