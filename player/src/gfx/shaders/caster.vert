// The scene as the key light sees it. Only the depth is kept.
uniform mat4 toShadow;

void main() {
    gl_Position = toShadow * vec4(placed(), 1.0);
}
