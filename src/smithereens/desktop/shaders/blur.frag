// A nine-tap Gaussian along one axis, in five fetches.
uniform sampler2D source;
uniform vec2 stride;

in vec2 within;

out vec4 color;

void main() {
    color = texture(source, within) * 0.227
        + (texture(source, within + stride * 1.385) + texture(source, within - stride * 1.385)) * 0.3162
        + (texture(source, within + stride * 3.231) + texture(source, within - stride * 3.231)) * 0.0703;
}
