// In a page the browser draws the letters, so it has the player's fonts and needs no font library.
// Its side is game/shell/web/page/lettering.js.

#include "engine/core/text.hpp"
#include "engine/fonts/face.hpp"

#include <emscripten/val.h>

namespace engine {
namespace {

using emscripten::val;

} // namespace

struct Face::Font {
    val script = val::module_property("lettering");
    /// "regular", "bold", "fallback" or "system".
    std::string name;
};

Face::Face(FontFile file) : file_(std::move(file)), font_(std::make_unique<Font>()) {
    const std::string name = file_.path.substr(file_.path.rfind('/') + 1);
    font_->name = name.substr(0, name.find('.'));
}

Face::~Face() = default;

// A browser does not say what a font has, and finds another for whatever it lacks.
bool Face::has(char32_t character) const {
    const bool is_latin = character < 0x250 || (character >= 0x2000 && character < 0x2300);
    const bool is_cyrillic = character >= 0x400 && character < 0x480;
    const bool is_east_asian = (character >= 0x2e80 && character < 0xa000) ||
                               (character >= 0xac00 && character < 0xd7b0) ||
                               (character >= 0xff00 && character < 0xfff0);
    return font_->name == "system" || (font_->name == "fallback" ? is_cyrillic || is_east_asian : is_latin);
}

double Face::width(char32_t character) {
    Run run;
    append_character(run.text, character);
    return width(run);
}

double Face::width(const Run& run) {
    return font_->script.call<double>("width", font_->name, run.text, run.right_to_left);
}

GlyphPicture Face::draw(char32_t character, int pixel_size) {
    Run run;
    append_character(run.text, character);
    return draw(run, pixel_size);
}

GlyphPicture Face::draw(const Run& run, int pixel_size) {
    const val drawn = font_->script.call<val>("draw", font_->name, run.text, run.right_to_left, pixel_size);
    const auto number = [&](const char* name) { return drawn[name].as<double>(); };
    return {Bounds::from_corner({number("left"), number("top")}, {number("width"), number("height")}),
            emscripten::convertJSArrayToNumberVector<std::uint8_t>(drawn["coverage"]),
            emscripten::convertJSArrayToNumberVector<std::uint8_t>(drawn["colours"])};
}

} // namespace engine
