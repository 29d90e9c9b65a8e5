uniform vec4 frame; // width, height

layout(location = 0) in vec2 in_pixel;
layout(location = 1) in vec3 in_colour;

noperspective out vec4 colour; // and a phase for the dither

void main() {
    colour = vec4(in_colour, dot(in_pixel, vec2(0.7548777, 0.5698403)));
    gl_Position = vec4(2.0 * in_pixel.x / frame.x - 1.0, 1.0 - 2.0 * in_pixel.y / frame.y, 0.0, 1.0);
}
