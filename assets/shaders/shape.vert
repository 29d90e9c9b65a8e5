uniform vec4 frame; // width, height, 1 / the atlas's side

layout(location = 0) in vec2 in_pixel;
layout(location = 1) in vec2 in_local;
layout(location = 2) in vec4 in_shape;
layout(location = 3) in vec4 in_colour;

noperspective out vec2 local;
flat out vec4 shape;
noperspective out vec4 colour;

void main() {
    local = in_shape.x < 0.0 ? in_local * frame.z : in_local;
    shape = in_shape;
    colour = in_colour;
    gl_Position = vec4(2.0 * in_pixel.x / frame.x - 1.0, 1.0 - 2.0 * in_pixel.y / frame.y, 0.0, 1.0);
}
