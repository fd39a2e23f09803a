// A calm sky: a gradient, far hills, and banks of cloud that drift at their own speeds.
// Colours are as the screen shows them.
uniform float aspect;
uniform float drift;
uniform float daylight;
in vec2 place;
layout (location = 0) out vec4 pixel;

const vec3 ZENITH = vec3(0.22, 0.47, 0.78);
const vec3 MIDDLE = vec3(0.47, 0.74, 0.91);
const vec3 HORIZON = vec3(0.93, 0.89, 0.84);
const vec3 HILLS = vec3(0.52, 0.68, 0.86);
const vec3 CLOUD = vec3(1.0, 0.98, 0.96);
const vec3 CLOUD_SHADE = vec3(0.74, 0.83, 0.94);
const vec3 DUSK = vec3(0.40, 0.40, 0.62);

// A row of round humps, each one unit wide.
float humps(float x) {
    float within = fract(x) * 2.0 - 1.0;
    return sqrt(1.0 - 0.9 * within * within);
}

float below(float line) {
    return smoothstep(-0.0012, 0.0012, line - place.y);
}

vec3 cloudBank(vec3 behind, float x, float level, float size, float strength) {
    x /= size;
    float swell = sin(x * 0.83) * 0.3 + sin(x * 0.37 + 1.0) * 0.3;
    float top = level + size * (max(humps(x) * 0.42, humps(x * 1.7 + 0.3) * 0.27 + 0.1) + swell * 0.5);
    vec3 cloud = mix(CLOUD_SHADE, CLOUD, smoothstep(level - size * 0.9, level + size * 0.5, place.y));
    return mix(behind, cloud, below(top) * strength);
}

// Small flat-bottomed clouds, one to each stretch of `gap`.
float puffs(float x, float level, float size, float gap) {
    float which = floor(x / gap);
    vec2 p = vec2((fract(x / gap) - 0.5) * gap, place.y - level - sin(which * 2.4) * 0.06) / size;
    p.x *= sign(sin(which * 1.9 + 0.5));
    float outside = min(length(p - vec2(-0.1, 0.25)) - 0.62,
        min(length(p - vec2(0.62, 0.12)) - 0.42, length(vec2(max(abs(p.x) - 1.15, 0.0), p.y - 0.04)) - 0.24));
    return smoothstep(-0.0012, 0.0012, -max(outside, -0.2 - p.y) * size);
}

void main() {
    float x = (place.x - 0.5) * aspect;
    vec3 sky = mix(mix(HORIZON, MIDDLE, smoothstep(0.05, 0.55, place.y)), ZENITH, smoothstep(0.45, 1.15, place.y));
    sky = mix(sky, CLOUD, puffs(x + drift * 0.7 + 0.2, 0.84, 0.05, 0.74) * 0.2);
    sky = mix(sky, CLOUD, puffs(x + drift * 1.3, 0.62, 0.075, 1.25) * 0.26);

    float far = x + drift * 0.2;
    sky = mix(sky, HILLS, below(0.33 + sin(far * 5.1 + 1.0) * 0.04 + sin(far * 11.3) * 0.018) * place.y * 0.9);
    sky = mix(sky, HILLS, below(0.25 + sin(far * 3.7 + 4.0) * 0.045 + sin(far * 9.1) * 0.02) * place.y * 1.7);
    sky = cloudBank(sky, x + drift * 0.8 + 3.0, 0.12, 0.11, 0.55);
    sky = cloudBank(sky, x + drift * 1.5 + 7.0, 0.04, 0.16, 0.7);
    sky = cloudBank(sky, x + drift * 2.5, -0.07, 0.24, 0.85);
    pixel = vec4(sky * mix(DUSK, vec3(1.0), daylight), 1.0);
}
