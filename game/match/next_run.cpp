#include "game/match/next_run.hpp"

#include "game/sim/rulesets/seeds.hpp"

#include <utility>

namespace hopstone {

std::uint64_t NextRun::seed_for(const Setup& setup) {
    if (setup.seed) {
        return *setup.seed;
    }
    if (!random_) {
        random_ = random_bits_();
    }
    const Ruleset rules = setup.ruleset();
    std::uint64_t bits = *random_;
    while (setup.is_gentle && !begins_gently(rules, new_seed(rules, bits))) {
        ++bits;
    }
    return new_seed(rules, bits);
}

std::uint64_t NextRun::take_seed(const Setup& setup) {
    const std::uint64_t seed = seed_for(setup);
    if (!setup.seed) {
        random_.reset();
    }
    return seed;
}

void NextRun::expect(const Setup& setup, CourseFilter filter) {
    const std::uint64_t seed = seed_for(setup);
    const bool is_expected = loading_ && loading_->seed == seed && expected_.mode == setup.mode &&
                             expected_.ruleset().number == setup.ruleset().number &&
                             expected_.party.first_platform == setup.party.first_platform;
    if (!is_expected) {
        const auto loader = std::make_shared<RunLoader>(setup, seed, filter);
        loading_ = Loading{seed, executor_.run_in_slices(engine::Lane::preparing, loader)};
        expected_ = setup;
    }
}

NextRun::Loading NextRun::take(const Setup& setup, CourseFilter filter) {
    expect(setup, filter);
    take_seed(setup);
    return std::exchange(loading_, std::nullopt).value();
}

} // namespace hopstone
