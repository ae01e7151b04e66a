const float STRENGTH = 0.75;

uniform sampler2D source;

in vec2 within;

out vec4 color;

void main() {
    color = vec4(texture(source, within).rgb * STRENGTH, 0.0);
}
