// Places one copy of a model. This is put before each vertex shader that draws batches.
in vec3 position;
// Its place, and its scale.
in vec4 spot;
// The cosine and sine of its turn round the z axis, its glow and its pallor.
in vec4 pose;
// Its turn round the y axis, the phase and the strength of its tail's beat, and its lean.
in vec4 bend;

vec3 turned(vec3 v) {
    return vec3(v.x * pose.x - v.y * pose.y, v.x * pose.y + v.y * pose.x, v.z);
}

vec3 placed() {
    vec3 v = position;
    // A wave runs back along a fish that has its nose at x = 0.5. A plant bends more toward its tip.
    float tail = max(0.15 - v.x, 0.0);
    float beat = sin(bend.y + v.x * 3.0) * bend.z * tail;
    v += vec3(tail * beat * beat * 1.6 + bend.w * v.y * v.y, beat * tail * 0.3, beat * tail * 1.6);
    v = turned(v);
    v.xz = mat2(cos(bend.x), sin(bend.x), -sin(bend.x), cos(bend.x)) * v.xz;
    return spot.xyz + v * spot.w;
}
