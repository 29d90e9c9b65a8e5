#include "game/view/scene/scene.hpp"

#include "game/view/scene/slow_motion.hpp"
#include "game/view/scene/wording.hpp"
#include "game/view/scene/world_view.hpp"

namespace hopstone {
namespace {

class JumpScene final : public Scene {
public:
    JumpScene(const Looks& looks, Sounds& sounds, const Match& match, std::function<RenderState()> state,
              const Framing& framing, std::optional<LandId> land)
        : looks_(looks), sounds_(sounds), match_(match), state_(std::move(state)),
          view_(looks, framing, state_().world, land) {}

    void note(const MatchUpdate& update) override {
        const RenderState state = state_();
        if (update.has(Cue::leapt)) {
            view_.restart(state.world);
            slow_motion_.cancel();
            missed_ = false;
            streak_ = state.world.score().streak;
        }
        if (update.stepped && !slow_motion_.is_running()) {
            show_step(state.world, update.events);
        } else if (update.stepped) {
            // With a blend of 0 the picture goes no further than it must, and this frame's advance() does the rest.
            follow_slow_motion(0);
        }
        if (update.has(Cue::slowed) && !looks_.reduced_motion) {
            const SlowMoment& moment = *state.slow_moment;
            const Seconds flight = engine::seconds_of(moment.until - state.world.tick);
            slow_motion_.begin(state.world, moment);
            view_.expect_landing(state.world, moment.platform, flight);
            sounds_.suspense(flight / match_.speed());
        }
        if (update.has(Cue::began_set_piece)) {
            sounds_.set_piece_begins();
        }
        if (update.has(Cue::cleared_set_piece)) {
            sounds_.achievement();
            view_.throw_confetti(state.world);
        }
        if (update.has(Cue::turned)) {
            sounds_.greet(state.ball.value_or(looks_.ball));
        }
        if (update.has(Cue::lost_life) && !missed_) {
            sounds_.warning();
        }
        if (update.has(Cue::notched)) {
            sounds_.charge_tone().notch(state.charge.value_or(0));
        }
        if (update.has(Cue::gave_up)) {
            sounds_.click();
        }
        if (update.has(Cue::ended)) {
            hidden_by_card_ = !view_.make_room_for_card(state);
        }
        if (update.has(Cue::triumphed)) {
            sounds_.fanfare();
        }
        if (update.has(Cue::triumphed) || update.has(Cue::celebrated)) {
            view_.celebrate();
        }
    }

    void advance(Seconds elapsed, Vec2 pixels, double foot) override {
        if (missed_) {
            view_.explain_miss(hidden_by_card_ ? Phrase{} : verdict());
        }
        if (slow_motion_.is_running()) {
            follow_slow_motion(match_.blend());
            elapsed = slowed_time_;
        } else {
            slow_motion_.relax(elapsed);
        }
        slowed_time_ = 0;
        view_.close_in(slow_motion_.focus(), slow_motion_.magnification());
        view_.advance(shown_state(), elapsed, pixels, foot);
    }

    void draw(DrawList& list) const override {
        view_.draw(list, shown_state(), slow_motion_.is_running() ? slow_motion_.blend() : match_.blend());
    }

    void draw_captions(const Page& page) const override { view_.draw_captions(page, state_()); }

    [[nodiscard]] double draw_inventory(const Page& page, double top) const override {
        return view_.draw_inventory(page, shown_state().world, top);
    }

    void draw_choices(const Page& page) const override { view_.draw_choices(page, state_().world); }

    void draw_without_jump(DrawList& list) const override { view_.draw_without_jump(list, state_().world); }

    [[nodiscard]] const Land& land() const override { return view_.land(); }
    [[nodiscard]] const engine::Camera& camera() const override { return view_.camera(); }
    [[nodiscard]] Ambience ambience() const override {
        const World& world = state_().world;
        return {land().id, world.phase() == Phase::over ? std::nullopt : std::optional(world.score().streak)};
    }
    [[nodiscard]] bool ball_in_flight() const override { return state_().world.phase() == Phase::flying; }
    [[nodiscard]] Phrase hidden_verdict() const override { return hidden_by_card_ ? verdict() : Phrase{}; }

private:
    void show_step(const World& world, const Events& events) {
        view_.note(world, events);
        sounds_.play(events, state_().ball.value_or(looks_.ball));
        missed_ = (missed_ || find_event<Missed>(events) != nullptr) && find_event<Returned>(events) == nullptr;

        constexpr int shortest_streak = 2;
        const int streak_before = std::exchange(streak_, world.score().streak);
        const auto* landed = find_event<Landed>(events);
        const bool breaks_streak = landed != nullptr && landed->points > 0 && streak_ == 0;
        if (breaks_streak && streak_before >= shortest_streak && state_().shows_points) {
            view_.break_streak(world, streak_before);
            sounds_.broken_streak();
        }
    }

    void follow_slow_motion(double blend) {
        slowed_time_ += slow_motion_.follow(
            match_.tick(), blend, [this](const World& world, const Events& events) { show_step(world, events); });
    }

    /// The match as it stands, or in slow motion its flight as far as that has got.
    [[nodiscard]] RenderState shown_state() const {
        const RenderState state = state_();
        if (!slow_motion_.is_running()) {
            return state;
        }
        // A ghost keeps the match's own time.
        std::optional<GhostState> ghost = state.ghost;
        if (ghost) {
            ghost->position = ghost->previous_position =
                engine::mix(ghost->previous_position, ghost->position, match_.blend());
        }
        return {.world = slow_motion_.world(),
                .ghost = ghost,
                .flag = state.flag,
                .ball = state.ball,
                .shows_extras = state.shows_extras,
                .friends = state.friends};
    }

    [[nodiscard]] Phrase verdict() const {
        const std::optional<Miss> miss = state_().miss;
        return miss ? miss_text(*miss, looks_.words) : Phrase{};
    }

    const Looks& looks_;
    Sounds& sounds_;
    const Match& match_;
    std::function<RenderState()> state_;
    WorldView view_;
    SlowMotion slow_motion_;
    /// How much of the flight slow motion has shown since the last frame.
    Seconds slowed_time_ = 0;
    int streak_ = state_().world.score().streak;
    bool missed_ = false;
    bool hidden_by_card_ = false;
};

} // namespace

std::unique_ptr<Scene> jump_scene(const Looks& looks, Sounds& sounds, const Match& match,
                                  std::function<RenderState()> state, const Framing& framing,
                                  std::optional<LandId> land) {
    return std::make_unique<JumpScene>(looks, sounds, match, std::move(state), framing, land);
}

} // namespace hopstone
