#version 330 core

// Backdrop::colour_at() is this shader's twin.
uniform sampler2D skylines;

in Backdrop {
    noperspective vec2 pixel;
    noperspective vec2 from_sun;
    noperspective float down;
    noperspective vec3 misty;
    flat vec2 sun_size;
    flat vec3 zenith, mid_sky, horizon, mist;
    flat vec4 sun, glow, back, middle, front;
} at;
out vec4 result;

void main() {
    vec3 colour = mix(mix(at.zenith, at.mid_sky, min(at.down, 1.0)), at.horizon, clamp(at.down - 1.0, 0.0, 1.0));

    float from_sun = length(at.from_sun);
    float shine = max(1.0 - from_sun * at.sun_size.y, 0.0);
    colour = mix(colour, at.glow.rgb, at.glow.a * shine * shine);
    colour = mix(colour, at.sun.rgb, at.sun.a * clamp(at.sun_size.x - from_sun + 0.5, 0.0, 1.0));

    vec3 skyline = texelFetch(skylines, ivec2(at.pixel.x, 0), 0).xyz;
    vec3 cover = clamp((at.pixel.y - skyline) * 0.7 + 0.5, 0.0, 1.0);
    vec3 misty = clamp(at.misty, 0.0, 1.0);
    colour = mix(colour, mix(at.back.rgb, at.mist, misty.x), cover.x * at.back.a);
    colour = mix(colour, mix(at.middle.rgb, at.mist, misty.y), cover.y * at.middle.a);
    colour = mix(colour, mix(at.front.rgb, at.mist, misty.z), cover.z * at.front.a);

    // A fine dither hides the bands in so slow a gradient.
    result = vec4(colour + (fract(dot(at.pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0, 1.0);
}
