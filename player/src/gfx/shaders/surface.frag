// Lights a surface with a key light that casts shadows, a cool fill light, a rim light and the sky.
uniform vec3 eye;
uniform vec3 keyDirection;
uniform float keyStrength;
uniform vec3 keyColour;
uniform vec3 ambient;
uniform sampler2DArray surface_textures;
in vec3 facing;
in vec4 paint;
in float glow;
flat in float texture_layer;
layout (location = 0) out vec4 pixel;

const vec3 FILL = vec3(0.11, 0.14, 0.20);
const vec3 FILL_DIRECTION = vec3(0.75, -0.1, 0.65);
const vec3 RIM = vec3(0.55, 0.50, 0.42);
const vec3 RIM_DIRECTION = vec3(0.6, 0.65, -0.47);
const vec3 GROUND = vec3(0.20, 0.16, 0.18);

void main() {
    // The texture is projected along whichever axis the surface faces most, so it needs no UVs.
    vec3 plain = normalize(facing);
    vec3 lean = abs(plain);
    vec3 across = lean.x > max(lean.y, lean.z) ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 up = lean.y > max(lean.x, lean.z) ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
    vec3 scaled = point * 0.5 + 0.25;
    vec3 dx = dFdx(scaled);
    vec3 dy = dFdy(scaled);
    vec4 detail = textureGrad(surface_textures, vec3(dot(scaled, across), dot(scaled, up), texture_layer),
        vec2(dot(dx, across), dot(dx, up)), vec2(dot(dy, across), dot(dy, up)));
    vec3 normal = normalize(plain + (across * (detail.r - 0.5) + up * (detail.g - 0.5)) * 2.0);
    vec3 albedo = paint.rgb * detail.b * 2.0;

    vec3 toEye = normalize(eye - point);
    float key = keyStrength * sunlit(plain);
    vec3 light = mix(GROUND, ambient, normal.y * 0.5 + 0.5)
        + keyColour * key * max(dot(normal, keyDirection), 0.0)
        + FILL * max(dot(normal, FILL_DIRECTION), 0.0);
    float shine = pow(max(dot(normal, normalize(keyDirection + toEye)), 0.0), 8.0 + 70.0 * detail.a);
    float edge = 1.0 - max(dot(plain, toEye), 0.0);
    vec3 rim = RIM * edge * edge * max(dot(plain, RIM_DIRECTION), 0.0) * (albedo + 0.35);
    // A dark floor would turn grey under a full highlight.
    float polish = detail.a * 0.55 * smoothstep(0.0, 0.25, max(albedo.r, max(albedo.g, albedo.b)));
    vec3 lit = albedo * light + keyColour * key * shine * polish + rim;
    pixel = vec4(pow(mix(lit, paint.rgb, glow), vec3(1.0 / 2.2)), paint.a);
}
