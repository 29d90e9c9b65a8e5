uniform vec4 frame;     // width, height, 2 / the horizon's depth
uniform vec4 sun_place; // x, y, radius, 1 / the glow's radius
uniform vec4 ridge_level;
uniform vec4 ridge_depth;
uniform vec4 zenith, mid_sky, horizon, mist, sun, glow, furthest, back, middle, front;

layout(location = 0) in vec2 in_pixel;

// A software renderer would read each uniform afresh for every few pixels, at twice the cost in all.
out Backdrop {
    noperspective vec2 pixel;
    noperspective vec2 from_sun;
    noperspective float down;
    noperspective vec4 misty;
    flat vec2 sun_size;
    flat vec3 zenith, mid_sky, horizon, mist;
    flat vec4 sun, glow, furthest, back, middle, front;
} at;

void main() {
    gl_Position = vec4(2.0 * in_pixel.x / frame.x - 1.0, 1.0 - 2.0 * in_pixel.y / frame.y, 0.0, 1.0);
    at.pixel = in_pixel;
    at.from_sun = in_pixel - sun_place.xy;
    at.down = in_pixel.y * frame.z;
    at.misty = (in_pixel.y - ridge_level) / ridge_depth;
    at.sun_size = sun_place.zw;
    at.zenith = zenith.rgb;
    at.mid_sky = mid_sky.rgb;
    at.horizon = horizon.rgb;
    at.mist = mist.rgb;
    at.sun = sun;
    at.glow = glow;
    at.furthest = furthest;
    at.back = back;
    at.middle = middle;
    at.front = front;
}
