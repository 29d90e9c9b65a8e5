#pragma once

#include "engine/draw/pen.hpp"

namespace engine {

/// A follow camera that arrives on time and then holds quite still. The world has y up.
class Camera {
public:
    /// Shows at least `least_view` of the world, and more where the window's shape allows.
    void fit(Vec2 pixels, Vec2 least_view) {
        pixels_ = pixels;
        zoom_ = std::min(pixels.x / least_view.x, pixels.y / least_view.y);
    }

    void cut_to(Vec2 centre) {
        centre_ = target_ = centre;
        velocity_ = {0, 0};
        left_ = 0;
    }

    /// Reaches `target` at rest after `duration`, with no jolt to its present motion. A camera that
    /// is still spends the first `delay` of that time waiting.
    void glide_to(Vec2 target, Seconds duration, Seconds delay = 0) {
        delay_ = moving() ? 0 : delay;
        target_ = target;
        left_ = duration;
    }

    /// Moves it at once. A glide that is under way still ends where it would have.
    void shift(Vec2 by) {
        centre_ += by;
        target_ = moving() ? target_ : centre_;
    }

    void advance(Seconds elapsed) {
        if (elapsed >= left_) {
            cut_to(target_);
            return;
        }
        const Seconds waited = std::min(elapsed, delay_);
        delay_ -= waited;
        left_ -= waited;
        elapsed -= waited;
        // The cubic from here, at this velocity, to rest at the target.
        const Vec2 way = target_ - centre_;
        const Vec2 second = (way * 3.0 - velocity_ * (2 * left_)) / square(left_);
        const Vec2 third = (velocity_ * left_ - way * 2.0) / (square(left_) * left_);
        centre_ += (velocity_ + (second + third * elapsed) * elapsed) * elapsed;
        velocity_ += (second * 2.0 + third * (3 * elapsed)) * elapsed;
        left_ -= elapsed;
    }

    /// A copy that is `factor` times as close, with `focus` on the same pixel.
    [[nodiscard]] Camera magnified(Vec2 focus, double factor) const {
        Camera closer = *this;
        closer.zoom_ *= factor;
        closer.centre_ += (focus - centre_) * (1 - 1 / factor);
        return closer;
    }

    [[nodiscard]] Vec2 centre() const { return centre_; }
    [[nodiscard]] Vec2 target() const { return target_; }
    [[nodiscard]] bool moving() const { return left_ > 0; }
    /// Pixels to the metre.
    [[nodiscard]] double zoom() const { return zoom_; }
    [[nodiscard]] Vec2 span() const { return pixels_ / zoom_; }
    [[nodiscard]] Bounds view() const { return Bounds::around(centre_, span() * 0.5); }

    [[nodiscard]] Pen pen(DrawList& list) const {
        return Pen(list).at(pixels_ * 0.5).scaled({zoom_, -zoom_}).at(-centre_);
    }
    [[nodiscard]] Vec2 to_world(Vec2 pixel) const { return centre_ + (pixel - pixels_ * 0.5) / Vec2{zoom_, -zoom_}; }

private:
    Vec2 pixels_{1, 1};
    double zoom_ = 1;
    Vec2 centre_{0, 0};
    Vec2 velocity_{0, 0};
    Vec2 target_{0, 0};
    Seconds left_ = 0;
    Seconds delay_ = 0;
};

} // namespace engine
