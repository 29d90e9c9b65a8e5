#pragma once

#include "game/sim/generator/generator.hpp"

#include <memory>

namespace hopstone {

/// An endless course as a party has it: from a later platform, with nothing that crumbles while the
/// button changes hands, and nothing that is only there for points.
class PartyCourse final : public Generator {
public:
    PartyCourse(std::unique_ptr<Generator> whole, int first_platform)
        : whole_(std::move(whole)), first_platform_(first_platform) {}

    std::optional<Stretch> work() override;
    void skip(Stretch made) override { whole_->skip(std::move(made)); }

private:
    std::unique_ptr<Generator> whole_;
    int first_platform_;
    /// Where the first platform was, since a run begins at 0.
    double origin_ = 0;
};

} // namespace hopstone
