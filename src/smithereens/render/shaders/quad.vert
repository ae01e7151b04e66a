// Every four vertices are the corners of one quad of gfx/layer.py.
const float PICTURE = 0.0, BOX = 1.0, ARC = 2.0, RIBBON = 3.0;
const int SLOTS_ACROSS = 256; // As in atlas.py.

uniform vec4 view;          // From the layer's units to clip space: scale, then offset.
uniform float pixel;        // The size of a pixel, in the layer's units.
uniform sampler2D pictures; // Two texels for each slot: its bounds, then its place in the atlas.
uniform sampler2D light;
uniform vec2 share_of_viewport; // What the target takes of it. The rest is the guard band of gpu.py.

in vec2 centre;
in vec4 pose;               // Scale, angle, squash, stretch.
in vec4 shape;
in vec4 style;              // Kind, softness, lit, additive.
in vec4 first;
in vec4 last;

out vec2 at;
out vec4 tint;
flat out vec4 form;
flat out vec2 finish;       // Kind, and the width of the edge.

void main() {
#ifdef NO_SHAPES
    const float kind = PICTURE;
#else
    float kind = style.x;
#endif
    // Drivers' sines are approximate, and upright text must stay on its pixels.
    vec2 turn = pose.y == 0.0 ? vec2(1.0, 0.0) : vec2(cos(pose.y), sin(pose.y));
    vec4 axes = vec4(turn * pose.w, -turn.y, turn.x) * vec4(1.0, pose.z, 1.0, pose.z) * pose.x;
    float edge = max(style.y, pixel);
    vec2 share = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 corner = share * 2.0 - 1.0;
    vec2 middle = centre;
    vec2 local;
    float blend;
    if (kind == PICTURE) {
        // Its shape is its slot, how far it is lifted, and how much it is shrunk.
        ivec2 entry = ivec2(int(shape.x) % SLOTS_ACROSS * 2, int(shape.x) / SLOTS_ACROSS);
        vec4 bounds = texelFetch(pictures, entry, 0);
        vec4 place = texelFetch(pictures, entry + ivec2(1, 0), 0);
        local = mix(bounds.xy, bounds.zw, share) * (1.0 - shape.z);
        middle.y -= shape.y;
        at = mix(place.xy, place.zw, share);
        vec2 turned = normalize(axes.xy * corner.x + axes.zw * corner.y + 1e-6);
        blend = 0.5 + dot(turned, vec2(0.6, 0.8));
    } else {
        vec2 extent = vec2(shape.x);
        if (kind == BOX) extent = shape.xy + shape.w * 0.5;
        if (kind == ARC) extent += shape.y * 0.5;
        if (kind == RIBBON) extent = vec2(shape.x, 0.0) + max(shape.y, shape.z);
        at = local = corner * (extent + edge);
        blend = kind == RIBBON ? share.x : share.y;
    }
    vec2 clip = (middle + axes.xy * local.x + axes.zw * local.y) * view.xy + view.zw;
    gl_Position = vec4(clip * share_of_viewport, 0.0, 1.0);

    vec4 color = mix(first.wzyx, last.wzyx, blend);
    vec3 lighting = mix(vec3(1.0), 2.0 * textureLod(light, clip * 0.5 + 0.5, 0.0).rgb, style.z);
    tint = vec4(color.rgb * lighting * color.a, color.a * (1.0 - style.w));
    form = shape;
    finish = vec2(kind, edge);
}
