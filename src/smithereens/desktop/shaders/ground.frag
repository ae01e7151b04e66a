uniform sampler2D source;
uniform sampler2D light;

in vec2 at;
in vec2 within;

out vec4 color;

void main() {
    color = vec4(texture(source, within).rgb * texture(light, at).rgb * 2.0, 1.0);
}
