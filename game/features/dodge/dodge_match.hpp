#pragma once

#include "game/match/live_match.hpp"

namespace hopstone {

/// A live game of Dodge.
class DodgeMatch final : public LiveMatch {
public:
    DodgeMatch(Setup setup, std::uint64_t seed);

    [[nodiscard]] const Arena& arena() const { return arena_; }
    [[nodiscard]] bool waits_for_press() const override { return tick() == 0 && steering() == Steer{}; }
    [[nodiscard]] bool has_steered() const { return !replay_.dodging().steering.empty(); }

    [[nodiscard]] Tick tick() const override { return arena_.tick(); }
    [[nodiscard]] bool over() const override { return arena_.over(); }
    [[nodiscard]] int score() const override { return arena_.score(); }
    [[nodiscard]] bool ready() const override { return true; }
    [[nodiscard]] RunEntry entry() const override;
    [[nodiscard]] const Replay* replay() const override { return &replay_; }
    void let_go() override;

private:
    void act_on(const Input& input) override;
    void step(Events& events) override;

    void follow_pointer(const Input::Pointer& pointer);
    [[nodiscard]] Steer steering() const;

    Arena arena_;
    Replay replay_;
    Vec2 lean_{0, 0};
    std::optional<Vec2> pointer_;
    std::optional<Vec2> parked_at_;
    /// From the finger to where the plane should be.
    Vec2 finger_offset_{0, 0};
    Steer steer_;
};

} // namespace hopstone
