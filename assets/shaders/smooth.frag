noperspective in vec4 colour;
out vec4 result;

void main() {
    // A fine dither hides the bands in so slow a gradient.
    result = vec4(colour.rgb + (fract(colour.a) - 0.5) / 255.0, 1.0);
}
