// A nine-tap Gaussian along one axis, in five fetches.
uniform sampler2D source;
uniform vec2 stride;

in vec2 at;

out vec4 color;

void main() {
    color = texture(source, at) * 0.227
        + (texture(source, at + stride * 1.385) + texture(source, at - stride * 1.385)) * 0.3162
        + (texture(source, at + stride * 3.231) + texture(source, at - stride * 3.231)) * 0.0703;
}
