#include "game/view/scene/scene.hpp"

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
            missed_ = false;
        }
        if (update.stepped) {
            view_.note(state.world, update.events);
            sounds_.play(update.events, state.ball.value_or(looks_.ball));
            missed_ = missed_ || find_event<Missed>(update.events) != nullptr;
        }
        if (update.has(Cue::turned)) {
            sounds_.greet(state.ball.value_or(looks_.ball));
        }
        if (update.has(Cue::lost_life) && !missed_) {
            sounds_.warning();
        }
        if (update.has(Cue::notched)) {
            sounds_.notch(state.charge.value_or(0));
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
        view_.advance(state_(), elapsed, pixels, foot);
    }

    void draw(DrawList& list) const override { view_.draw(list, state_(), match_.blend()); }

    void draw_captions(const Page& page) const override { view_.draw_captions(page, state_()); }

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
    [[nodiscard]] Phrase verdict() const {
        const std::optional<Miss> miss = state_().miss;
        return miss ? miss_text(*miss, looks_.words) : Phrase{};
    }

    const Looks& looks_;
    Sounds& sounds_;
    const Match& match_;
    std::function<RenderState()> state_;
    WorldView view_;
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
