const float PICTURE = 0.0, BOX = 1.0, ARC = 2.0, RIBBON = 3.0, TAU = 6.2831853;

uniform sampler2D atlas;

in vec2 at;
in vec4 tint;
flat in vec4 form;
flat in vec2 finish;

out vec4 color;

// The angle of a point, in turns, to within a five-hundredth. atan is dear without a GPU.
float turns(vec2 point) {
    float ratio = (abs(point.y) - abs(point.x)) / (abs(point.y) + abs(point.x) + 1e-6);
    float quarter = 0.125 + ratio * (0.15625 - 0.03125 * ratio * ratio);
    return (point.x < 0.0 ? 0.5 - quarter : quarter) * (point.y < 0.0 ? -1.0 : 1.0);
}

// Each shape is a distance to its edge, negative inside.
float box(vec2 half_size, float radius, float stroke) {
    vec2 beyond = abs(at) - half_size + radius;
    float gap = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    return stroke > 0.0 ? abs(gap) - stroke * 0.5 : gap;
}

float arc(float radius, float width, float share, float dashes) {
    float phase = fract(turns(at) * dashes - share * 0.5 + 0.5) - 0.5;
    float past_end = max(abs(phase) - share * 0.5, 0.0) * TAU * radius / dashes;
    return length(vec2(length(at) - radius, past_end)) - width * 0.5;
}

float ribbon(float half_length, float tail, float head) {
    float along = clamp(at.x, -half_length, half_length);
    return length(at - vec2(along, 0.0)) - mix(tail, head, along / max(half_length, 1e-4) * 0.5 + 0.5);
}

void main() {
#ifdef NO_SHAPES
    color = textureLod(atlas, at, 0.0) * tint;
#else
    float kind = finish.x;
    if (kind == PICTURE) {
#ifdef PICTURES
        color = textureLod(atlas, at, 0.0) * tint;
#endif
    } else if (kind <= RIBBON) {
        float gap = kind == BOX ? box(form.xy, form.z, form.w)
                  : kind == ARC ? arc(form.x, form.y, form.z, form.w)
                  : ribbon(form.x, form.y, form.z);
        color = tint * smoothstep(-0.6, 0.6, -gap / finish.y);
    } else {
        float near = max(1.0 - length(at) / form.x, 0.0);
        color = tint * near * near;
    }
#endif
}
