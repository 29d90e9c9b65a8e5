#pragma once

#include "game/sim/rules/land_id.hpp"
#include "game/view/sound/tune.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hopstone {

/// Throws engine::BadInput, which names `source` and the line.
Tune read_tune(std::string_view text, const std::string& source);

/// A tune for each land, and then the ending's. One that cannot be read is silence, and leaves a complaint.
class Tunes {
public:
    static constexpr std::size_t ending = land_names.size();
    static constexpr std::size_t count = ending + 1;

    explicit Tunes(const std::string& folder);

    [[nodiscard]] const Tune& numbered(std::size_t number) const { return tunes_.at(number); }

    [[nodiscard]] const Tune& of(LandId land) const { return numbered(static_cast<std::size_t>(land)); }
    [[nodiscard]] const std::vector<std::string>& complaints() const { return complaints_; }

private:
    std::array<Tune, count> tunes_;
    std::vector<std::string> complaints_;
};

} // namespace hopstone
