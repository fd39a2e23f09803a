uniform mat4 toClip;
in vec4 tint;
in vec3 normal;
in vec4 colour;
in vec2 surface;
out vec3 point;
out vec3 facing;
out vec4 paint;
out float glow;
flat out float finish;

void main() {
    point = placed();
    facing = turned(normal);
    paint = colour * tint;
    finish = surface.x;
    glow = min(surface.y + pose.z, 1.0);
    gl_Position = toClip * vec4(point, 1.0);
}
