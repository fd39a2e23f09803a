// One triangle that covers the viewport. `place` runs from 0 at the bottom left to 1 at the top right.
in vec2 corner;
out vec2 place;

void main() {
    place = corner;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
