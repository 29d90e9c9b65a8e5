#include "game/view/scene/scene.hpp"

#include "game/view/scene/arena_view.hpp"
#include "game/view/scene/wording.hpp"
#include "game/view/scene/world_view.hpp"

namespace hopstone {
namespace {

class JumpScene final : public Scene {
public:
    JumpScene(const Props& props, const Match& match, std::function<Sight()> sight, const Framing& framing,
              std::optional<LandId> land)
        : props_(props), match_(match), sight_(std::move(sight)), stage_(props.looks, framing, sight_().world, land) {}

    void note(const News& news) override {
        const Sight sight = sight_();
        if (news.has(Cue::leapt)) {
            stage_.restart(sight.world);
            missed_ = false;
        }
        if (news.stepped) {
            stage_.note(sight.world, news.events);
            props_.sounds.play(news.events, sight.ball.value_or(props_.looks.ball));
            missed_ = missed_ || find_event<Missed>(news.events) != nullptr;
        }
        if (news.has(Cue::turned)) {
            props_.sounds.greet(sight.ball.value_or(props_.looks.ball));
        }
        if (news.has(Cue::lost_life) && !missed_) {
            props_.sounds.warning();
        }
        if (news.has(Cue::notched)) {
            props_.sounds.notch(sight.charge.value_or(0));
        }
        if (news.has(Cue::ended)) {
            hidden_by_card_ = !stage_.make_room_for_card(sight.world);
        }
        if (news.has(Cue::triumphed)) {
            props_.sounds.fanfare();
        }
        if (news.has(Cue::triumphed) || news.has(Cue::celebrated)) {
            stage_.celebrate();
        }
    }

    void advance(Seconds elapsed, Vec2 pixels) override {
        if (missed_) {
            stage_.explain_miss(hidden_by_card_ ? Phrase{} : verdict());
        }
        stage_.advance(sight_(), elapsed, pixels);
    }

    void draw(DrawList& list) const override { stage_.draw(list, sight_(), match_.blend()); }

    void draw_without_jump(DrawList& list) const override { stage_.draw_without_jump(list, sight_().world); }

    [[nodiscard]] const Land& land() const override { return stage_.land(); }
    [[nodiscard]] const engine::Camera& camera() const override { return stage_.camera(); }
    [[nodiscard]] Ambience ambience() const override {
        const World& world = sight_().world;
        return {land().id, world.phase() == Phase::over ? std::nullopt : std::optional(world.score().streak)};
    }
    [[nodiscard]] bool ball_in_flight() const override { return sight_().world.phase() == Phase::flying; }
    [[nodiscard]] Phrase hidden_verdict() const override { return hidden_by_card_ ? verdict() : Phrase{}; }

private:
    [[nodiscard]] Phrase verdict() const {
        const std::optional<Miss> miss = sight_().miss;
        return miss ? verdict_on(*miss, props_.looks.words) : Phrase{};
    }

    Props props_;
    const Match& match_;
    std::function<Sight()> sight_;
    Stage stage_;
    bool missed_ = false;
    bool hidden_by_card_ = false;
};

class DodgeScene final : public Scene {
public:
    DodgeScene(const Props& props, const Match& match, const Arena& arena)
        : sounds_(props.sounds), match_(match), arena_(arena), stage_(props.looks) {}

    void note(const News& news) override {
        if (news.stepped) {
            stage_.note(arena_);
        }
        if (news.has(Cue::warned)) {
            sounds_.warning();
        }
        if (news.has(Cue::hit)) {
            sounds_.zap();
        }
        if (news.has(Cue::celebrated)) {
            stage_.celebrate();
        }
    }

    void advance(Seconds elapsed, Vec2 pixels) override { stage_.advance(elapsed, pixels); }
    void draw(DrawList& list) const override { stage_.draw(list, arena_, match_.blend()); }

    [[nodiscard]] const Land& land() const override { return stage_.land(); }
    [[nodiscard]] const engine::Camera& camera() const override { return stage_.camera(); }

    // A layer joins every five seconds.
    [[nodiscard]] Ambience ambience() const override {
        return {land().id, arena_.over() ? std::nullopt : std::optional(arena_.score() / 50)};
    }

private:
    Sounds& sounds_;
    const Match& match_;
    const Arena& arena_;
    DodgeStage stage_;
};

} // namespace

std::unique_ptr<Scene> jump_scene(const Props& props, const Match& match, std::function<Sight()> sight,
                                  const Framing& framing, std::optional<LandId> land) {
    return std::make_unique<JumpScene>(props, match, std::move(sight), framing, land);
}

std::unique_ptr<Scene> dodge_scene(const Props& props, const Match& match, const Arena& arena) {
    return std::make_unique<DodgeScene>(props, match, arena);
}

} // namespace hopstone
