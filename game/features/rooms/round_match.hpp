#pragma once

#include "game/features/rooms/client/room_reply.hpp"
#include "game/match/charger.hpp"
#include "game/match/match.hpp"

namespace hopstone {

/// One guest's ball, once the round is flown.
struct RoundFlight {
    static constexpr std::size_t wake_length = 9;

    Guest guest;
    Jump jump;
    /// The step of the match at which it leaves the ground.
    Tick begins = 0;
    /// Nothing until then.
    std::optional<World> world{};
    /// Where it lately was, newest first.
    std::vector<Vec2> wake{};
    /// Nothing while it is in the air.
    std::optional<Result> result{};
};

/// A round as one guest has it: they charge and release, the ball stays where it is, and later all the balls fly.
class RoundMatch final : public Match {
public:
    explicit RoundMatch(const World& start) : start_(start), stage_(start) {}

    void take(const Input& input, ChargeStyle style);
    /// Forgets a charge that has not been released.
    void let_go();
    /// The events of the match's updates are those of guest `heard`, or if they have no ball of the first that has.
    void fly_all(std::span<const FlownJump> jumps, std::span<const Guest> guests, int heard);

    /// The platforms, and the ball that waits on the first.
    [[nodiscard]] const World& stage() const { return stage_; }
    [[nodiscard]] std::optional<Millis> charge() const;
    [[nodiscard]] bool counts_notches() const { return charger_.counting_notches(); }
    /// The jump, once it has been released.
    [[nodiscard]] const std::optional<Jump>& jump() const { return jump_; }
    [[nodiscard]] bool is_flown() const { return flown_at_.has_value(); }
    [[nodiscard]] std::span<const RoundFlight> flights() const { return flights_; }
    /// How long ago the last ball landed or fell. Nothing before that.
    [[nodiscard]] std::optional<Seconds> since_settled() const;

    [[nodiscard]] Tick tick() const override { return stage_.tick; }
    [[nodiscard]] bool over() const override { return false; }
    [[nodiscard]] int score() const override { return 0; }
    [[nodiscard]] std::optional<Millis> timed_charge() const override {
        return counts_notches() ? std::nullopt : charge();
    }
    [[nodiscard]] bool is_charge_falling() const override { return charger_.is_falling(stage_, moment()); }

private:
    void step(Events& events) override;
    [[nodiscard]] bool urgent() const override { return takes_jump() && charger_.release_due(stage_); }
    [[nodiscard]] bool takes_jump() const { return !jump_ && !is_flown(); }
    void step_flight(RoundFlight& flight, Events& events);

    World start_;
    World stage_;
    Charger charger_;
    std::optional<Jump> jump_;
    std::optional<Tick> flown_at_;
    /// The last step at which a ball was still to land or fall.
    Tick unsettled_at_ = 0;
    std::vector<RoundFlight> flights_;
    int heard_ = 0;
    Events unheard_;
};

} // namespace hopstone
