uniform mat4 toClip;
in vec3 position;
in vec3 normal;
in vec4 colour;
in vec2 surface;
out vec3 point;
out vec3 facing;
out vec4 paint;
out float glow;
flat out float finish;

void main() {
    point = position;
    facing = normal;
    paint = colour;
    finish = surface.x;
    glow = surface.y;
    gl_Position = toClip * vec4(position, 1.0);
}
