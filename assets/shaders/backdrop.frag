#version 330 core

// Backdrop::colour_at() is this shader's twin.

uniform vec4 frame;     // width, height, 2 / the horizon's depth
uniform vec4 sun_place; // x, y, radius, 1 / the glow's radius
uniform vec4 ridge_level;
uniform vec4 ridge_fade;
uniform vec4 zenith, mid_sky, horizon, mist, sun, glow, back, middle, front;
uniform sampler2D skylines;

out vec4 result;

void main() {
    vec2 pixel = vec2(gl_FragCoord.x, frame.y - gl_FragCoord.y);
    float down = pixel.y * frame.z;
    vec3 colour = mix(mix(zenith.rgb, mid_sky.rgb, min(down, 1.0)), horizon.rgb, clamp(down - 1.0, 0.0, 1.0));

    float from_sun = distance(pixel, sun_place.xy);
    float shine = max(1.0 - from_sun * sun_place.w, 0.0);
    colour = mix(colour, glow.rgb, glow.a * shine * shine);
    colour = mix(colour, sun.rgb, sun.a * clamp(sun_place.z - from_sun + 0.5, 0.0, 1.0));

    vec3 skyline = texelFetch(skylines, ivec2(pixel.x, 0), 0).xyz;
    vec3 cover = clamp((pixel.y - skyline) * 0.7 + 0.5, 0.0, 1.0);
    vec3 misty = clamp((pixel.y - ridge_level.xyz) * ridge_fade.xyz, 0.0, 1.0);
    colour = mix(colour, mix(back.rgb, mist.rgb, misty.x), cover.x * back.a);
    colour = mix(colour, mix(middle.rgb, mist.rgb, misty.y), cover.y * middle.a);
    colour = mix(colour, mix(front.rgb, mist.rgb, misty.z), cover.z * front.a);

    // A fine dither hides the bands in so slow a gradient.
    result = vec4(colour + (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0, 1.0);
}
