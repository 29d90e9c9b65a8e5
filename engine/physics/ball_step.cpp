#include "engine/physics/ball_step.hpp"

#include "engine/physics/box_grid.hpp"
#include "engine/physics/glide.hpp"
#include "engine/physics/sweep.hpp"
#include "engine/physics/wedge.hpp"

#include <array>

namespace engine {
namespace {

constexpr int most_rounds = 24;
/// Contacts closer together than this count as one moment.
constexpr Seconds instant = 2e-5;
/// Too little of a step to be worth a round.
constexpr Seconds no_time = 1e-12;
/// Settling and seams between boxes make gentler touches, which nobody needs to hear of.
constexpr double least_reported_speed = 0.05;
constexpr double crushing_depth = 1e-6;

class BallStep {
public:
    BallStep(Entity entity, Ball& ball, const StepContext& context) : entity_(entity), ball_(ball), context_(context) {}

    void run() {
        for (int round = 0; round < most_rounds; ++round) {
            advance();
            const bool is_finished = step_seconds - now_ < no_time || (wedged() && ride_wedge());
            if (is_finished) {
                return;
            }
        }
        // The leftover time is dropped, but moving boxes have gone on without the ball.
        make_room();
    }

private:
    struct Hit {
        Entity box;
        Seconds after = 0;
    };
    struct Settling {
        Entity box;
        Seconds at = 0;
    };

    /// A moving box's step takes three poses, and a landing asks for the same one several times.
    BoxStep box_step(Entity entity) {
        const Box& box = context_.boxes.get(entity);
        if (!box.motion) {
            return {box, context_.tick};
        }
        if (!last_mover_ || &last_mover_->box() != &box) {
            last_mover_.emplace(box, context_.tick);
        }
        return *last_mover_;
    }

    /// Moves the ball as far as one kind of motion takes it, and responds to what it meets there.
    void advance() {
        std::optional<Glide> glide;
        if (context_.boxes.has(ball_.support)) {
            glide = Glide::plan(ball_, box_step(ball_.support), context_.space.gravity, now_);
        }
        if (!glide) {
            ball_.launch(ball_.velocity);
        }
        const Arc arc = glide ? glide->arc() : Arc{ball_.position, ball_.velocity, context_.space.gravity};
        const Hit hit = first_hit(arc, glide ? glide->duration() : step_seconds - now_, {ball_.support});
        if (glide) {
            glide->carry(ball_, hit.after);
        } else {
            ball_.position = arc.position_at(hit.after);
            ball_.velocity = arc.velocity_at(hit.after);
        }
        now_ += hit.after;
        if (hit.box) {
            strike(hit.box);
        }
    }

    /// With no box, `after` is the whole duration.
    [[nodiscard]] Hit first_hit(const Arc& arc, Seconds duration, std::array<Entity, 2> ignored) {
        Hit first{{}, duration};
        each_box_within(arc.reach(duration), [&](Entity entity, const Box&) {
            if (entity == ignored[0] || entity == ignored[1]) {
                return;
            }
            const auto after = sweep(arc, ball_.radius, box_step(entity), now_, duration);
            if (after && (!first.box || *after < first.after)) {
                first = {entity, *after};
            }
        });
        return first;
    }

    template <typename Visit> void each_box_within(double travel, Visit visit) const {
        const double distance = travel + ball_.radius + crushing_depth;
        const Bounds region = Bounds::around(ball_.position, {distance, distance});
        for (const std::uint32_t index : context_.space.grid->around(ball_.position, distance)) {
            const Box& box = context_.boxes.components()[index];
            if (box.range.overlaps(region)) {
                visit(context_.boxes.entities()[index], box);
            }
        }
    }

    /// The law of reflection, in the surface's frame.
    void strike(Entity entity) {
        const BoxStep box = box_step(entity);
        const Material& material = box.box().material;
        const Nearest nearest = box.nearest(ball_.position, now_);
        const Vec2 normal = nearest.normal;
        const Vec2 carried = box.velocity_of(ball_.position, now_);
        const double closing = -dot(ball_.velocity - carried, normal);
        const double along = dot(ball_.velocity - carried, perp(normal));

        const double grip = nearest.corner ? 0 : material.friction * (1 + material.bounce) * std::max(closing, 0.0);
        const double slip = std::copysign(std::max(std::abs(along) - grip, 0.0), along);
        const double rebound = closing > 0 ? std::min(closing * material.bounce, speed_limit) : -closing;
        const bool settles = rebound < context_.space.settle_speed || rebound == 0;

        ball_.launch(carried + perp(normal) * slip + normal * (settles ? 0 : rebound));
        if (settles) {
            ball_.support = entity;
            ball_.slip = slip;
        }
        settlings_ = {Settling{settles ? entity : Entity{}, now_}, settlings_[0], settlings_[1]};
        if (closing > least_reported_speed) {
            context_.impacts.push_back({entity_, entity, ball_.position - normal * ball_.radius, normal, closing});
        }
    }

    /// Two boxes hand the ball back and forth, and no time passes.
    [[nodiscard]] bool wedged() const {
        const auto& [last, between, first] = settlings_;
        return last.box && between.box && last.box == first.box && last.box != between.box && now_ - first.at < instant;
    }

    /// Spends the rest of the step held between the two, if they leave room for that.
    bool ride_wedge() {
        const std::array boxes{settlings_[0].box, settlings_[1].box};
        const auto wedge = follow_wedge(ball_, {box_step(boxes[0]), box_step(boxes[1])}, context_.space.gravity, now_);
        if (!wedge) {
            return false;
        }
        const Seconds left = step_seconds - now_;
        if (first_hit({ball_.position, (wedge->position - ball_.position) / left}, left, boxes).box) {
            return false;
        }
        ball_.position = wedge->position;
        ball_.velocity = wedge->velocity;
        ball_.support = boxes.at(wedge->lower);
        ball_.slip = wedge->slip;
        ball_.resting = wedge->resting;
        return true;
    }

    void make_room() {
        for (int pass = 0; pass < most_rounds; ++pass) {
            bool pushed = false;
            each_box_within(0, [&](Entity, const Box& box) {
                const BoxStep step(box, context_.tick);
                const Nearest nearest = step.nearest(ball_.position, step_seconds);
                if (ball_.radius - nearest.distance > crushing_depth) {
                    ball_.position += nearest.normal * (ball_.radius - nearest.distance);
                    pushed = true;
                }
            });
            if (!pushed) {
                return;
            }
            ball_.launch(ball_.velocity);
        }
        ball_.crushed = true;
    }

    Entity entity_;
    Ball& ball_;
    const StepContext& context_;
    Seconds now_ = 0;
    /// The last three contacts, newest first; a bounce leaves its box empty.
    std::array<Settling, 3> settlings_{};
    std::optional<BoxStep> last_mover_;
};

} // namespace

void step_among_boxes(Entity entity, Ball& ball, const StepContext& context) {
    BallStep(entity, ball, context).run();
}

} // namespace engine
