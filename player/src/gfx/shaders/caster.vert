// The scene as the key light sees it. Only the depth is kept.
uniform mat4 toShadow;
in vec3 position;

void main() {
    gl_Position = toShadow * vec4(position, 1.0);
}
