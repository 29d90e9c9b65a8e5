uniform vec4 frame;     // width, height, 2 / the horizon's depth
uniform vec4 sun_place; // x, y, radius, 1 / the glow's radius
uniform vec4 ridge_level;
uniform vec4 ridge_depth;
uniform vec4 zenith, mid_sky, horizon, mist, sun, glow, furthest, back, middle, front;

layout(location = 0) in vec2 in_pixel;

// A software renderer would read each uniform afresh for every few pixels, at twice the cost in all.
noperspective out vec2 at_pixel;
noperspective out vec2 at_from_sun;
noperspective out float at_down;
noperspective out vec4 at_misty;
flat out vec2 at_sun_size;
flat out vec3 at_zenith, at_mid_sky, at_horizon, at_mist;
flat out vec4 at_sun, at_glow, at_furthest, at_back, at_middle, at_front;

void main() {
    gl_Position = vec4(2.0 * in_pixel.x / frame.x - 1.0, 1.0 - 2.0 * in_pixel.y / frame.y, 0.0, 1.0);
    at_pixel = in_pixel;
    at_from_sun = in_pixel - sun_place.xy;
    at_down = in_pixel.y * frame.z;
    at_misty = (in_pixel.y - ridge_level) / ridge_depth;
    at_sun_size = sun_place.zw;
    at_zenith = zenith.rgb;
    at_mid_sky = mid_sky.rgb;
    at_horizon = horizon.rgb;
    at_mist = mist.rgb;
    at_sun = sun;
    at_glow = glow;
    at_furthest = furthest;
    at_back = back;
    at_middle = middle;
    at_front = front;
}
