#version 330 core

uniform vec4 frame;     // width, height, 2 / the horizon's depth
uniform vec4 sun_place; // x, y, radius, 1 / the glow's radius
uniform vec4 ridge_level;
uniform vec4 ridge_fade;
uniform vec4 zenith, mid_sky, horizon, mist, sun, glow, back, middle, front;

// A software renderer would read each uniform afresh for every few pixels, at twice the cost in all.
out Backdrop {
    noperspective vec2 pixel;
    noperspective vec2 from_sun;
    noperspective float down;
    noperspective vec3 misty;
    flat vec2 sun_size;
    flat vec3 zenith, mid_sky, horizon, mist;
    flat vec4 sun, glow, back, middle, front;
} at;

// One triangle that covers the window.
void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
    at.pixel = (gl_Position.xy * vec2(0.5, -0.5) + 0.5) * frame.xy;
    at.from_sun = at.pixel - sun_place.xy;
    at.down = at.pixel.y * frame.z;
    at.misty = (at.pixel.y - ridge_level.xyz) * ridge_fade.xyz;
    at.sun_size = sun_place.zw;
    at.zenith = zenith.rgb;
    at.mid_sky = mid_sky.rgb;
    at.horizon = horizon.rgb;
    at.mist = mist.rgb;
    at.sun = sun;
    at.glow = glow;
    at.back = back;
    at.middle = middle;
    at.front = front;
}
