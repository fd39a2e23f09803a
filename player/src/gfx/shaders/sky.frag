// A calm sky: a gradient, stars, a sun or a moon, a backdrop, weather, and banks of cloud that drift at their own speeds.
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
uniform float cloudCover;
uniform int backdrop;
uniform int weather;
uniform float time;
in vec2 place;
layout (location = 0) out vec4 pixel;

const int HILLS = 0, PEAKS = 1, CITY = 2, FOREST = 3, ROOM = 4;
const int RAIN = 1, SNOW = 2, LEAVES = 3, EMBERS = 4, BUBBLES = 5;
const vec3 LAMPLIGHT = vec3(1.0, 0.87, 0.55);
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

vec3 chance(vec2 square) {
    return fract(sin(dot(square, vec2(12.9, 7.3)) * vec3(1.0, 1.7, 2.3)) * 437.5);
}

// One star, of any size or none, somewhere in each square of a grid.
float stars(float x) {
    vec2 p = vec2(x, place.y) * 16.0;
    vec3 luck = chance(floor(p));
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

// From 0 to 1 and back, once in each unit.
float zigzag(float x) {
    return 1.0 - abs(fract(x) * 2.0 - 1.0);
}

float inBox(vec2 p, vec2 halfSize) {
    vec2 outside = abs(p) - halfSize;
    return smoothstep(-0.0012, 0.0012, -max(outside.x, outside.y));
}

vec3 towers(vec3 behind, float x, float level, float width, float strength) {
    vec3 luck = chance(vec2(floor(x / width), level * 9.0));
    float top = level + luck.x * 0.22;
    float wall = below(top) * step(abs(fract(x / width) - 0.5), 0.36 + 0.14 * luck.y);
    vec2 rooms = vec2(x / width * 5.0, place.y / width * 4.0);
    float lit = step(0.7, chance(floor(rooms)).y) * inBox((fract(rooms) - 0.5) * width / 5.0, vec2(width / 24.0)) * step(place.y, top - 0.02);
    return mix(behind, mix(hills, LAMPLIGHT, lit * 0.55), wall * strength);
}

float firs(float x, float level, float width) {
    float top = level + chance(vec2(floor(x / width), level * 9.0)).x * width * 2.0;
    float down = top - place.y;
    float halfWidth = down * 0.2 + fract(down / width * 2.0) * width * 0.14;
    return smoothstep(-0.0012, 0.0012, halfWidth - abs(fract(x / width) - 0.5) * width) * step(0.0, down);
}

// The sky's gradient is its wallpaper.
vec3 room(vec3 paper, float x) {
    paper = mix(paper, hills, 0.09 * smoothstep(0.45, 0.55, zigzag(x * 11.0)));
    vec2 inWindow = vec2((fract(x / 1.3) - 0.5) * 1.3, place.y - 0.62);
    paper = mix(paper, hills, inBox(inWindow, vec2(0.15, 0.2)) * 0.7);
    paper = mix(paper, mix(horizon, vec3(1.0), 0.55), inBox(abs(inWindow) - vec2(0.068, 0.093), vec2(0.062, 0.087)));
    float panel = inBox(vec2((fract(x * 4.0) - 0.5) / 4.0, place.y - 0.11), vec2(0.095, 0.075));
    return mix(paper, hills * (1.0 - 0.14 * panel + 0.16 * (1.0 - below(0.225))), below(0.245) * 0.9);
}

vec3 withBackdrop(vec3 sky, float x) {
    float far = x + drift * 0.2;
    if (backdrop == HILLS) {
        sky = mix(sky, hills, below(0.33 + sin(far * 5.1 + 1.0) * 0.04 + sin(far * 11.3) * 0.018) * place.y * 0.9);
        return mix(sky, hills, below(0.25 + sin(far * 3.7 + 4.0) * 0.045 + sin(far * 9.1) * 0.02) * place.y * 1.7);
    } else if (backdrop == PEAKS) {
        sky = mix(sky, hills, below(0.28 + zigzag(far * 1.7 + 0.2) * 0.26 + zigzag(far * 6.1) * 0.05) * 0.35);
        return mix(sky, hills, below(0.14 + zigzag(far * 2.3 + 0.7) * 0.2 + zigzag(far * 7.7) * 0.04) * 0.7);
    } else if (backdrop == CITY) {
        return towers(towers(sky, far, 0.27, 0.085, 0.35), far * 0.9 + 3.0, 0.1, 0.12, 0.75);
    } else if (backdrop == FOREST) {
        sky = mix(sky, hills, firs(far, 0.42, 0.09) * 0.3);
        return mix(sky, hills, firs(far + 0.37, 0.2, 0.14) * 0.65);
    }
    return backdrop == ROOM ? room(sky, x + (drift - time * 0.004) * 0.5) : sky;
}

// One speck in most squares of a grid that moves at `speed`. It is a ring if `hollow` is above 0.
float specks(float x, float scale, vec2 speed, vec2 size, float sway, float hollow) {
    vec2 p = (vec2(x, place.y) - speed * time) * scale;
    vec3 luck = chance(mod(floor(p), 64.0));
    vec2 from = fract(p) - 0.25 - 0.5 * luck.xy - vec2(sway * sin(time * 1.3 + luck.z * 40.0), 0.0);
    float away = length(from / size / (0.6 + 0.4 * luck.z));
    return (1.0 - smoothstep(0.75, 1.0, away)) * (1.0 - hollow * (1.0 - smoothstep(0.5, 0.75, away))) * step(0.3, luck.z);
}

vec3 withWeather(vec3 sky, float x, float scale) {
    if (weather == RAIN) return mix(sky, vec3(0.85, 0.92, 1.0), 0.4 * specks(x - place.y * 0.2, scale * 1.5, vec2(0.0, -0.9), vec2(0.018, 0.25), 0.0, 0.0));
    if (weather == SNOW) return mix(sky, vec3(1.0), 0.8 * specks(x, scale, vec2(0.01, -0.07), vec2(0.06), 0.12, 0.0));
    if (weather == LEAVES) return mix(sky, vec3(0.9, 0.5, 0.15), 0.8 * specks(x + place.y * 0.6, scale * 0.6, vec2(0.02, -0.06), vec2(0.07, 0.035), 0.15, 0.0));
    if (weather == EMBERS) return mix(sky, vec3(1.0, 0.65, 0.2), 0.9 * specks(x, scale, vec2(0.02, 0.09), vec2(0.035), 0.1, 0.0));
    if (weather == BUBBLES) return mix(sky, vec3(1.0), 0.5 * specks(x, scale * 0.6, vec2(0.0, 0.05), vec2(0.13), 0.08, 0.85));
    return mix(sky, LAMPLIGHT, 0.6 * specks(x, scale, vec2(0.008, 0.004), vec2(0.03), 0.1, 0.0));
}

void main() {
    float x = (place.x - 0.5) * aspect;
    vec3 sky = mix(mix(horizon, middle, smoothstep(0.05, 0.55, place.y)), zenith, smoothstep(0.45, 1.15, place.y));
    sky += starlight * stars(x + drift * 0.1) * smoothstep(0.25, 0.6, place.y);
    float fromDisc = length(vec2((place.x - disc.x) * aspect, place.y - disc.y)) - disc.z;
    float halo = exp(-max(fromDisc, 0.0) * 9.0) * 0.35;
    sky = mix(sky, discColour, sign(disc.z) * max(halo, 0.55 * (1.0 - smoothstep(-0.003, 0.003, fromDisc))));
    sky = mix(sky, cloud, puffs(x + drift * 0.7 + 0.2, 0.84, 0.05, 0.74) * 0.2 * cloudCover);
    sky = mix(sky, cloud, puffs(x + drift * 1.3, 0.62, 0.075, 1.25) * 0.26 * cloudCover);

    sky = withBackdrop(sky, x);
    sky = cloudBank(sky, x + drift * 0.8 + 3.0, 0.12, 0.11, 0.55 * cloudCover);
    sky = cloudBank(sky, x + drift * 1.5 + 7.0, 0.04, 0.16, 0.7 * cloudCover);
    sky = cloudBank(sky, x + drift * 2.5, -0.07, 0.24, 0.85 * cloudCover);
    if (weather > 0) sky = withWeather(withWeather(sky, x, 13.0), x + 5.3, 8.0);
    pixel = vec4(sky * mix(DUSK, vec3(1.0), daylight), 1.0);
}
