// A calm sky: a gradient, stars, a sun or a moon, far hills, and banks of cloud that drift at their own speeds.
// Colours are as the screen shows them.
uniform float aspect;
uniform float drift;
uniform float daylight;
uniform vec3 zenith;
uniform vec3 middle;
uniform vec3 horizon;
uniform vec3 hills;
uniform vec3 cloud;
uniform vec3 cloudShade;
uniform vec3 discColour;
// Its x, y and radius. With no radius there is none.
uniform vec3 disc;
uniform float starlight;
in vec2 place;
layout (location = 0) out vec4 pixel;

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
    vec3 bank = mix(cloudShade, cloud, smoothstep(level - size * 0.9, level + size * 0.5, place.y));
    return mix(behind, bank, below(top) * strength);
}

// One star, of any size or none, somewhere in each square of a grid.
float stars(float x) {
    vec2 p = vec2(x, place.y) * 16.0;
    vec3 luck = fract(sin(dot(floor(p), vec2(12.9, 7.3)) * vec3(1.0, 1.7, 2.3)) * 437.5);
    float away = length(fract(p) - 0.15 - 0.7 * luck.xy);
    return (1.0 - smoothstep(0.0, 0.02 + 0.04 * luck.z, away)) * step(0.35, luck.z);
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
    vec3 sky = mix(mix(horizon, middle, smoothstep(0.05, 0.55, place.y)), zenith, smoothstep(0.45, 1.15, place.y));
    sky += starlight * stars(x + drift * 0.1) * smoothstep(0.25, 0.6, place.y);
    float fromDisc = length(vec2((place.x - disc.x) * aspect, place.y - disc.y)) - disc.z;
    float halo = exp(-max(fromDisc, 0.0) * 9.0) * 0.35;
    sky = mix(sky, discColour, sign(disc.z) * max(halo, 0.55 * (1.0 - smoothstep(-0.003, 0.003, fromDisc))));
    sky = mix(sky, cloud, puffs(x + drift * 0.7 + 0.2, 0.84, 0.05, 0.74) * 0.2);
    sky = mix(sky, cloud, puffs(x + drift * 1.3, 0.62, 0.075, 1.25) * 0.26);

    float far = x + drift * 0.2;
    sky = mix(sky, hills, below(0.33 + sin(far * 5.1 + 1.0) * 0.04 + sin(far * 11.3) * 0.018) * place.y * 0.9);
    sky = mix(sky, hills, below(0.25 + sin(far * 3.7 + 4.0) * 0.045 + sin(far * 9.1) * 0.02) * place.y * 1.7);
    sky = cloudBank(sky, x + drift * 0.8 + 3.0, 0.12, 0.11, 0.55);
    sky = cloudBank(sky, x + drift * 1.5 + 7.0, 0.04, 0.16, 0.7);
    sky = cloudBank(sky, x + drift * 2.5, -0.07, 0.24, 0.85);
    pixel = vec4(sky * mix(DUSK, vec3(1.0), daylight), 1.0);
}
