// Lights each face evenly, under water that hides what is far away.
uniform float takesShadow;
in vec4 paint;
in float glow;

const vec3 LIGHT = vec3(-0.3, 0.6, 0.74);

// The bright net that waves throw on what faces up.
float caustics(vec2 p) {
    p += sin(p.yx * 0.9 + time * vec2(0.7, 0.9)) * 0.7;
    return 1.0 - smoothstep(0.0, 0.3, abs(sin(p.x * 0.8 + time * 0.3) + sin(p.y * 0.7 + p.x * 0.35)));
}

void main() {
    vec3 normal = normalize(cross(dFdx(point), dFdy(point)));
    bool isNearGround = takesShadow > 0.0 && point.z > -10.0;
    float sun = isNearGround ? sunlit(vec3(0.0, 1.0, 0.0)) : 1.0;
    float lit = max(dot(normal, LIGHT), 0.0) * (0.25 + 0.75 * sun);
    vec3 light = mix(vec3(0.26, 0.34, 0.52), vec3(1.22, 1.16, 1.04), lit);
    if (isNearGround) light += sun * smoothstep(0.6, 0.9, normal.y) * caustics(point.xz) * 0.2;
    vec3 colour = pow(paint.rgb * mix(light, vec3(1.0), glow), vec3(1.0 / 2.2));
    float haze = 1.0 - exp(min(point.z + 2.0, 0.0) * 0.045);
    // What is far away is darker than the water before it is lost in it, which sets it off.
    vec3 behind = mix(mix(deep, water(), 0.35) * 0.8, water(), haze * haze * 0.8);
    pixel = vec4(mix(colour, behind, haze * (1.0 - 0.7 * glow)), paint.a);
}
