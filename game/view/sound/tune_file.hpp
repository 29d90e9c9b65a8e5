#pragma once

#include "game/sim/rules/land_id.hpp"
#include "game/view/sound/tune.hpp"

#include <optional>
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

    /// Until then that tune is silence.
    void read(const std::string& folder, std::size_t number);

    [[nodiscard]] const Tune& numbered(std::size_t number) const { return tunes_.at(number); }

    [[nodiscard]] const Tune& of(LandId land) const { return numbered(static_cast<std::size_t>(land)); }
    [[nodiscard]] const std::vector<std::string>& complaints() const { return complaints_; }

private:
    std::array<Tune, count> tunes_;
    std::vector<std::string> complaints_;
};

/// A job that reads one tune in each slice.
class TuneReader {
public:
    explicit TuneReader(std::string folder) : folder_(std::move(folder)) {}

    std::optional<Tunes> work();

private:
    std::string folder_;
    Tunes tunes_;
    std::size_t next_ = 0;
};

} // namespace hopstone
