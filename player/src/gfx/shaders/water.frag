// The colour of open water. This is put before the shaders of the sea. Colours are as the screen shows them.
uniform vec3 shallow;
uniform vec3 deep;
// The middle of the view, and from there to its corner.
uniform vec4 view;
// The height of the surface. The floor is as far below 0.
uniform float surfaceLevel;
uniform float time;
in vec2 place;
layout (location = 0) out vec4 pixel;

vec2 inView() {
    return view.xy + (place * 2.0 - 1.0) * view.zw;
}

vec3 water() {
    float height = clamp(inView().y / surfaceLevel * 0.5 + 0.5, 0.0, 1.0);
    return mix(deep, shallow, height * 0.6 + place.y * 0.45);
}
