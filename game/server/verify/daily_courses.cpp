#include "game/server/verify/daily_courses.hpp"

#include "game/sim/rulesets/daily.hpp"
#include "game/sim/rulesets/seeds.hpp"

#include <algorithm>
#include <vector>

namespace hopstone {

struct DailyCourses::Course {
    std::uint64_t seed = 0;
    std::mutex mutex;
    std::unique_ptr<Generator> generator;
    std::vector<Stretch> proved;
};

class DailyCourses::Reader final : public Generator {
public:
    explicit Reader(std::shared_ptr<Course> course) : course_(std::move(course)) {}

    std::optional<Stretch> work() override {
        const std::scoped_lock lock(course_->mutex);
        if (next_ < course_->proved.size()) {
            return course_->proved[next_++];
        }
        if (auto stretch = course_->generator->work()) {
            course_->proved.push_back(std::move(*stretch));
        }
        return std::nullopt;
    }

    void skip(Stretch /*made*/) override { ++next_; }

private:
    std::shared_ptr<Course> course_;
    std::size_t next_ = 0;
};

std::unique_ptr<Generator> DailyCourses::generator_of(const Challenge& run) {
    constexpr std::size_t most_courses_kept = 8;
    const Ruleset rules = rules_of(run);
    if (!daily_on(run.seed, run.rules)) {
        return rules.generator(run.seed);
    }
    const std::scoped_lock lock(mutex_);
    const auto kept = std::ranges::find(courses_, run.seed, &Course::seed);
    if (kept != courses_.end()) {
        courses_.splice(courses_.begin(), courses_, kept);
    } else {
        Course& added = *courses_.emplace_front(std::make_shared<Course>());
        added.seed = run.seed;
        added.generator = rules.generator(run.seed);
        courses_.resize(std::min(courses_.size(), most_courses_kept));
    }
    return std::make_unique<Reader>(courses_.front());
}

} // namespace hopstone
