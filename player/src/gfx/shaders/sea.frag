// Open water, and its surface from below.
// Shafts of sunlight slant down from the left.
vec3 sunlight() {
    float x = ((place.x - 0.5) * view.z / view.w + place.y * 0.3) * 9.0 + view.x * 0.07;
    float shafts = sin(x + time * 0.23) + sin(x * 1.73 - time * 0.31) * 0.7 + sin(x * 0.41) * 0.5;
    return (shallow * 0.6 + 0.3) * smoothstep(0.5, 1.1, shafts) * place.y * place.y * 0.13;
}

void main() {
    vec2 point = inView();
    float above = point.y - surfaceLevel + sin(point.x * 0.7 + time * 1.3) * 0.16 + sin(point.x * 0.29 - time) * 0.2;
    float ripple = above + sin(point.x * 0.5 - time * 0.8) * 0.3 + 1.1;
    vec3 colour = mix(water() + sunlight(), vec3(1.0), smoothstep(0.0, 0.05, ripple) * 0.12);
    pixel = vec4(mix(colour, mix(shallow, vec3(1.0), 0.62), smoothstep(0.0, 0.05, above)), 1.0);
}
