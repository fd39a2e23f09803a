uniform sampler2D image;
in vec2 place;
layout (location = 0) out vec4 pixel;

void main() {
    pixel = vec4(texture(image, place).rgb, 1.0);
}
