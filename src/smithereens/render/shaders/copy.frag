uniform sampler2D source;

in vec2 at;

out vec4 color;

void main() {
    color = textureLod(source, at, 0.0);
}
