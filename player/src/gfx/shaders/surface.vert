uniform mat4 toClip;
in vec4 tint;
in vec3 normal;
in vec4 colour;
in vec2 surface;
out vec3 point;
out vec2 place;
out vec3 facing;
out vec4 paint;
out float glow;
flat out float texture_layer;

const vec3 BONE = vec3(0.92, 0.98, 1.0);

void main() {
    point = placed();
    facing = turned(normal);
    paint = colour * tint;
    paint.rgb = mix(paint.rgb, BONE * (dot(paint.rgb, vec3(0.25, 0.42, 0.13)) + 0.04), pose.w);
    texture_layer = surface.x;
    glow = min(surface.y + pose.z, 1.0);
    gl_Position = toClip * vec4(point, 1.0);
    place = gl_Position.xy * 0.5 + 0.5;
}
