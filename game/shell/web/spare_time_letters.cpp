#include "game/shell/web/spare_time_letters.hpp"

namespace hopstone {
namespace {

/// The space and all that shows, in both weights.
constexpr std::size_t ascii_glyphs = std::size_t{2} * ('~' - ' ' + 1);
/// Between a phone's smallest text and its score.
constexpr int size_drawn_ahead = 48;

} // namespace

bool SpareTimeLetters::has_work() const {
    return has_work_in_view() || drawn_ahead_ < ascii_glyphs;
}

void SpareTimeLetters::work() {
    if (has_work_in_view()) {
        atlas_.cache().sharpen_next();
        has_change_ = true;
        return;
    }
    const auto character = static_cast<char32_t>(' ' + drawn_ahead_ / 2);
    const engine::Weight weight = drawn_ahead_ % 2 == 0 ? engine::Weight::bold : engine::Weight::regular;
    ++drawn_ahead_;
    if (!atlas_.cache().has(character, weight)) {
        atlas_.advance(character, weight);
        atlas_.picture(character, weight, size_drawn_ahead);
    }
}

} // namespace hopstone
