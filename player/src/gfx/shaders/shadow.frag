// Looks a point up in the shadow map. This is put before each shader that lights a surface.
uniform mat4 toShadow;
uniform highp sampler2D shadowMap;
uniform int shadowTaps;
uniform float shadowPerCell;
// In cells.
uniform float penumbra;
in vec3 point;

// The share of the key light that arrives, from a spiral of shadow map texels.
float sunlit(vec3 normal) {
    if (shadowTaps == 0) return 1.0;
    // Lifting the point off its surface keeps that surface from shading itself.
    vec3 seen = (toShadow * vec4(point + normal * penumbra * 1.1, 1.0)).xyz * 0.5 + 0.5;
    float lit = 0.0;
    vec2 spoke = vec2(penumbra * shadowPerCell, 0.0);
    for (int tap = 0; tap < shadowTaps; tap++) {
        vec2 offset = spoke * sqrt((float(tap) + 0.5) / float(shadowTaps));
        lit += step(seen.z - penumbra / 3.0 * shadowPerCell, textureLod(shadowMap, seen.xy + offset, 0.0).r);
        spoke = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * spoke;
    }
    return lit / float(shadowTaps);
}
