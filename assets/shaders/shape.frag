uniform sampler2D atlas;

noperspective in vec2 local;
flat in vec4 shape; // see Vertex in draw_list.hpp
noperspective in vec4 colour;
out vec4 result;

void main() {
    // The distance to a rounded box, and its direction, in the shape's coordinates.
    vec2 beyond = abs(local) - shape.xy + shape.z;
    vec2 outside = max(beyond, 0.0);
    float corner = length(outside);
    float gap = corner + min(max(beyond.x, beyond.y), 0.0) - shape.z;
    vec2 outward = (corner > 0.0 ? outside / corner : step(beyond.yx, beyond.xy)) * (step(0.0, local) * 2.0 - 1.0);

    // The same in pixels, however the shape is stretched.
    vec2 slope = vec2(dot(outward, dFdx(local)), dot(outward, dFdy(local)));
    float pixels = gap * inversesqrt(max(dot(slope, slope), 1e-20));

    float cover;
    if (shape.w < 0.0) {
        cover = clamp(gap / shape.w, 0.0, 1.0);
        cover *= cover;
    } else {
        cover = clamp(0.5 - (shape.w > 0.0 ? abs(pixels) - 0.5 * shape.w : pixels), 0.0, 1.0);
    }
#ifdef GLYPHS
    if (shape.x < 0.0) {
        cover = textureLod(atlas, local, 0.0).r;
    }
#endif
    result = vec4(colour.rgb, colour.a * cover);
#ifdef COLOURS
    if (shape.x < 0.0 && shape.y > 0.0) {
        vec2 pitch = vec2(shape.y / float(textureSize(atlas, 0).x), 0.0);
        result.r = textureLod(atlas, local + pitch, 0.0).r;
        result.g = textureLod(atlas, local + 2.0 * pitch, 0.0).r;
        result.b = textureLod(atlas, local + 3.0 * pitch, 0.0).r;
    }
#endif
}
