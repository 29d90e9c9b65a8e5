#include "game/sim/generator/course_feed.hpp"

#include <limits>

namespace hopstone {
namespace {

/// About six stretches, which is several seconds of the quickest play.
constexpr double made_in_advance = 30;

} // namespace

CourseFeed::CourseFeed(std::unique_ptr<Generator> generator, const std::vector<Piece>& known)
    : generator_(std::move(generator)) {
    const StretchSource listed = listed_course(known);
    for (Stretch stretch = listed(); !stretch.empty(); stretch = listed()) {
        generator_->skip(stretch);
        add(std::move(stretch));
    }
}

StretchSource CourseFeed::source() const {
    return [made = made_] {
        // The empty stretch that ends a course stays, for every later call.
        if (made->at(0).empty()) {
            return Stretch{};
        }
        Stretch stretch = std::move(made->front());
        made->pop_front();
        return stretch;
    };
}

void CourseFeed::add(Stretch stretch) {
    if (stretch.empty()) {
        frontier_ = std::numeric_limits<double>::infinity();
    }
    for (const Piece& piece : stretch) {
        frontier_ = std::max(frontier_, piece.at.x);
    }
    made_->push_back(std::move(stretch));
}

bool CourseFeed::work_towards(double x) {
    if (frontier_ >= x) {
        return true;
    }
    if (auto stretch = generator_->work()) {
        add(std::move(*stretch));
    }
    return false;
}

bool CourseFeed::prepare(engine::Executor& executor, double x) {
    if (next_ && next_->is_done()) {
        add(next_->get());
        next_.reset();
    }
    if (!next_ && frontier_ < x + made_in_advance) {
        next_ = executor.run_in_slices(engine::Lane::preparing, generator_);
    }
    return frontier_ >= x;
}

bool CourseFeed::is_well_ahead(double x) const {
    return frontier_ >= x + made_in_advance / 2;
}

} // namespace hopstone
