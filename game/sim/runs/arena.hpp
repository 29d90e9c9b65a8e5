#pragma once

#include "engine/core/random.hpp"
#include "engine/ecs/registry.hpp"
#include "engine/physics/physics.hpp"
#include "game/sim/rules/tuning.hpp"

#include <array>
#include <optional>

namespace hopstone {

/// Dodge's input: which way to accelerate, in eighths of full thrust on each axis.
struct Steer {
    static constexpr int full = 8;
    int x = 0;
    int y = 0;

    bool operator==(const Steer&) const = default;
};

struct DodgeTuning {
    double thrust = 26;
    double drag = 4.5;

    bool operator==(const DodgeTuning&) const = default;
};

/// A spark's arrival. One that comes after step 0 is shown for a while first.
struct SparkEntry {
    Tick step = 0;
    Vec2 at{0, 0};
    Vec2 velocity{0, 0};

    bool operator==(const SparkEntry&) const = default;
};

struct Plane {
    Vec2 position{0, 0};
    Vec2 velocity{0, 0};
    engine::Rotation heading;

    /// The nose and wing tips: what is drawn is what can be hit.
    static constexpr std::array<std::array<double, 2>, 3> outline{{{0.42, 0}, {-0.3, 0.26}, {-0.3, -0.26}}};
};

/// Whether a spark that moves straight between two points, in the plane's own axes, touches it.
bool touches_plane(Vec2 from, Vec2 to, double radius);

/// Dodge: a paper plane among sparks that are balls of the same physics as the jumping game.
class Arena {
public:
    static constexpr Vec2 half_size{6.7, 3.5};
    static constexpr double spark_radius = 0.11;
    static constexpr int starting_sparks = 20;
    static constexpr Tick warning_steps = 3 * engine::steps_per_second / 2;

    explicit Arena(std::uint64_t seed, const DodgeTuning& tuning = {});
    /// For watching a replay: these sparks come, and the game ends at `end`, whatever is touched.
    Arena(std::vector<SparkEntry> script, const DodgeTuning& tuning, Tick end);

    void step(const Steer& steer);

    [[nodiscard]] Tick tick() const { return tick_; }
    [[nodiscard]] bool over() const { return over_; }
    /// Tenths of a second survived.
    [[nodiscard]] int score() const { return static_cast<int>(tick_ * 10 / engine::steps_per_second); }
    [[nodiscard]] const Plane& plane() const { return plane_; }
    [[nodiscard]] std::span<const engine::Ball> sparks() const { return registry_.pool<engine::Ball>().components(); }
    /// Every spark so far, in order, those still to arrive included.
    [[nodiscard]] const std::vector<SparkEntry>& entries() const { return entries_; }

private:
    void build_walls();
    [[nodiscard]] SparkEntry draw_spark(Tick step);
    void announce_spark();
    void admit_sparks();
    void fly_plane(const Steer& steer);
    void move_sparks(const Plane& before);

    DodgeTuning tuning_;
    engine::Random random_{0};
    engine::Registry<engine::Ball, engine::Box> registry_;
    engine::Space space_{.gravity = {0, 0}, .settle_speed = 0};
    std::vector<engine::Impact> impacts_;
    std::vector<Vec2> spark_starts_;
    std::vector<SparkEntry> entries_;
    std::optional<Tick> scripted_end_;
    Plane plane_;
    Tick tick_ = 0;
    bool over_ = false;
};

} // namespace hopstone
