// Places one copy of a model. This is put before each vertex shader that draws crowds.
in vec3 position;
// Its place, and its scale.
in vec4 spot;
// The cosine and sine of its turn round the z axis, and its glow.
in vec4 pose;

vec3 turned(vec3 v) {
    return vec3(v.x * pose.x - v.y * pose.y, v.x * pose.y + v.y * pose.x, v.z);
}

vec3 placed() {
    return spot.xyz + turned(position) * spot.w;
}
