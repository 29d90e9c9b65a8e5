// The backdrop where a skyline or the sun's rim crosses it. Backdrop::colour_at() is this shader's twin.

uniform sampler2D skylines; // see BackdropTiles

noperspective in vec2 at_pixel;
noperspective in vec2 at_from_sun;
noperspective in float at_down;
noperspective in vec4 at_misty;
flat in vec2 at_sun_size;
flat in vec3 at_zenith, at_mid_sky, at_horizon, at_mist;
flat in vec4 at_sun, at_glow, at_furthest, at_back, at_middle, at_front;
out vec4 result;

void main() {
    vec3 colour = mix(mix(at_zenith, at_mid_sky, min(at_down, 1.0)), at_horizon, clamp(at_down - 1.0, 0.0, 1.0));
    float from_sun = length(at_from_sun);
    float shine = max(1.0 - from_sun * at_sun_size.y, 0.0);
    colour = mix(colour, at_glow.rgb, at_glow.a * shine * shine);
    colour = mix(colour, at_sun.rgb, at_sun.a * clamp(at_sun_size.x - from_sun + 0.5, 0.0, 1.0));

    vec4 skyline = texelFetch(skylines, ivec2(at_pixel.x, 0), 0);
    vec4 flatness = texelFetch(skylines, ivec2(at_pixel.x, 1), 0);
    vec4 cover = clamp((at_pixel.y - skyline) * flatness + 0.5, 0.0, 1.0);
    vec4 misty = clamp(at_misty, 0.0, 1.0);
    colour = mix(colour, mix(at_furthest.rgb, at_mist, misty.x), cover.x * at_furthest.a);
    colour = mix(colour, mix(at_back.rgb, at_mist, misty.y), cover.y * at_back.a);
    colour = mix(colour, mix(at_middle.rgb, at_mist, misty.z), cover.z * at_middle.a);
    colour = mix(colour, mix(at_front.rgb, at_mist, misty.w), cover.w * at_front.a);

    result = vec4(colour + (fract(dot(at_pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0, 1.0);
}
