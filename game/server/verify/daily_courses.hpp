#pragma once

#include "game/sim/generator/generator.hpp"
#include "game/sim/sharing/challenge.hpp"

#include <list>
#include <memory>
#include <mutex>

namespace hopstone {

/// Proves each Daily's course once, however many runs are made on it. Any thread may use it.
class DailyCourses {
public:
    /// Any other course gets a generator of its own.
    std::unique_ptr<Generator> generator_of(const Challenge& run);

private:
    struct Course;
    class Reader;

    std::mutex mutex_;
    /// The cached courses, most recently used first.
    std::list<std::shared_ptr<Course>> courses_;
};

} // namespace hopstone
