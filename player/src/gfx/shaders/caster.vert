// The scene as the key light sees it.
uniform mat4 toShadow;

void main() {
    gl_Position = toShadow * vec4(placed(), 1.0);
}
