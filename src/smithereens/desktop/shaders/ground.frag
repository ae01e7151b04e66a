uniform sampler2D source;
uniform sampler2D light;
uniform vec4 window; // The part of the source to show: scale, then offset.

in vec2 at;

out vec4 color;

void main() {
    color = vec4(texture(source, at * window.xy + window.zw).rgb * texture(light, at).rgb * 2.0, 1.0);
}
