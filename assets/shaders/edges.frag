// The backdrop where a skyline or the sun's rim crosses it. Backdrop::colour_at() is this shader's twin.

uniform sampler2D skylines; // see BackdropTiles

in Backdrop {
    noperspective vec2 pixel;
    noperspective vec2 from_sun;
    noperspective float down;
    noperspective vec4 misty;
    flat vec2 sun_size;
    flat vec3 zenith, mid_sky, horizon, mist;
    flat vec4 sun, glow, furthest, back, middle, front;
} at;
out vec4 result;

void main() {
    vec3 colour = mix(mix(at.zenith, at.mid_sky, min(at.down, 1.0)), at.horizon, clamp(at.down - 1.0, 0.0, 1.0));
    float from_sun = length(at.from_sun);
    float shine = max(1.0 - from_sun * at.sun_size.y, 0.0);
    colour = mix(colour, at.glow.rgb, at.glow.a * shine * shine);
    colour = mix(colour, at.sun.rgb, at.sun.a * clamp(at.sun_size.x - from_sun + 0.5, 0.0, 1.0));

    vec4 skyline = texelFetch(skylines, ivec2(at.pixel.x, 0), 0);
    vec4 flatness = texelFetch(skylines, ivec2(at.pixel.x, 1), 0);
    vec4 cover = clamp((at.pixel.y - skyline) * flatness + 0.5, 0.0, 1.0);
    vec4 misty = clamp(at.misty, 0.0, 1.0);
    colour = mix(colour, mix(at.furthest.rgb, at.mist, misty.x), cover.x * at.furthest.a);
    colour = mix(colour, mix(at.back.rgb, at.mist, misty.y), cover.y * at.back.a);
    colour = mix(colour, mix(at.middle.rgb, at.mist, misty.z), cover.z * at.middle.a);
    colour = mix(colour, mix(at.front.rgb, at.mist, misty.w), cover.w * at.front.a);

    result = vec4(colour + (fract(dot(at.pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0, 1.0);
}
