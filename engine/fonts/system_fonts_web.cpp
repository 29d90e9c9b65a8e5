#include "engine/fonts/system_fonts.hpp"

namespace engine {

std::vector<FontFile> system_fonts(const FontWanted& /*wanted*/) {
    return {{"system"}};
}

} // namespace engine
