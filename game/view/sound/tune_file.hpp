#pragma once

#include "game/sim/rules/land_id.hpp"
#include "game/view/sound/tune.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hopstone {

/// Throws engine::BadInput, which names `source` and the line.
Tune read_tune(std::string_view text, const std::string& source);

/// A tune for each land. One that cannot be read is silence, and leaves a complaint.
class Tunes {
public:
    explicit Tunes(const std::string& folder);

    [[nodiscard]] const Tune& of(LandId land) const { return tunes_.at(static_cast<std::size_t>(land)); }
    [[nodiscard]] const std::vector<std::string>& complaints() const { return complaints_; }

private:
    std::array<Tune, land_names.size()> tunes_;
    std::vector<std::string> complaints_;
};

} // namespace hopstone
