#pragma once

#include "game/match/jump_match.hpp"
#include "game/sim/runs/recorded_jump.hpp"
#include "game/view/scene/framing.hpp"

namespace hopstone {

inline constexpr Mode retry_mode{.name = "retry", .forgiving = true};

/// A ball at rest with only its next jump left: no points, hearts or hurry, and nothing beyond `last_platform`.
World single_jump(World at_rest, int last_platform);
/// The same for a jump of a replay. A long shot stays on offer.
World single_jump(const RecordedJump& recorded);

/// Jumps that are practised one at a time. After each try the ball is put back, and only a finished drill's count is
/// stored.
class PracticeMatch final : public JumpMatch {
public:
    /// One jump, as often as the player likes. The recorded try is shown until there is another.
    PracticeMatch(const RecordedJump& recorded, engine::Executor& executor);
    /// A drill, which goes on to the next jump after each landing.
    PracticeMatch(std::vector<World> jumps, engine::Executor& executor);

    [[nodiscard]] bool is_drill() const { return &mode() == &drill_mode(); }
    [[nodiscard]] int jumps() const { return static_cast<int>(jumps_.size()); }
    [[nodiscard]] int tries() const { return tries_; }
    /// Whether a try has ended, and the ball has yet to be put back.
    [[nodiscard]] bool is_between_tries() const { return is_between_tries_; }
    [[nodiscard]] int landings() const { return landings_; }
    /// For each jump of a drill that has landed, whether it did at the first try.
    [[nodiscard]] const std::vector<bool>& first_tries() const { return first_tries_; }
    [[nodiscard]] const Framing& framing() const { return *framing_; }

    [[nodiscard]] bool over() const override { return result().has_value(); }
    [[nodiscard]] RunEntry entry() const override;
    [[nodiscard]] RenderState render_state() const override;

private:
    class PracticeRun final : public Run {
    public:
        explicit PracticeRun(const World& start) : Run(start, nullptr) {}
        void begin(const World& start) { world_ = checkpoint_ = start; }

    private:
        void note(const Event& /*event*/) override {}
    };

    PracticeMatch(const Mode& mode, std::vector<World> jumps, std::unique_ptr<PracticeRun> run,
                  engine::Executor& executor);
    void step(Events& events) override;
    void ball_returned() override;

    std::vector<World> jumps_;
    std::unique_ptr<PracticeRun> run_;
    /// The jump that is being practised.
    World start_;
    std::unique_ptr<Framing> framing_ = single_jump_framing(start_);
    int tries_ = 0;
    int landings_ = 0;
    int tries_of_this_jump_ = 0;
    bool is_between_tries_ = false;
    std::vector<bool> first_tries_;
};

} // namespace hopstone
