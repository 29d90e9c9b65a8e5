#include "game/screens/reel.hpp"

#include "game/modes/playback.hpp"
#include "game/stage/dodge_stage.hpp"
#include "game/stage/stage.hpp"

namespace hopstone {
namespace {

class JumpReel final : public Reel {
public:
    JumpReel(Game& game, std::shared_ptr<const Replay> replay)
        : game_(game), replay_(std::move(replay)), playback_(replay_), stage_(game.looks, playback_.world()) {}

    [[nodiscard]] Tick tick() const override { return playback_.world().tick; }
    [[nodiscard]] int score() const override { return playback_.world().score.points; }
    [[nodiscard]] const Land& land() const override { return stage_.land(); }

    [[nodiscard]] std::vector<Tick> marks() const override {
        std::vector<Tick> presses;
        for (const JumpRecord& jump : replay_->jumps) {
            presses.push_back(std::max(pressed_in(jump), presses.empty() ? 0 : presses.back()));
        }
        return presses;
    }

    void step() override {
        events_.clear();
        playback_.step(events_);
        stage_.note(playback_.world(), events_);
        game_.sounds.play(events_);
        if (find_event<Missed>(events_) != nullptr) {
            stage_.explain_miss({});
        }
    }

    void seek(Tick step) override {
        if (step < tick()) {
            playback_ = Playback(replay_);
        }
        while (tick() < step) {
            events_.clear();
            playback_.step(events_);
        }
        stage_.restart(playback_.world());
        game_.sounds.follow_charge(std::nullopt, 1);
    }

    void animate(Seconds elapsed, double speed) override {
        // The camera would go on to the landing without the ball.
        const bool held_in_the_air = speed == 0 && playback_.world().phase == Phase::flying;
        stage_.advance(playback_.world(), held_in_the_air ? 0 : elapsed, playback_.charge());
        game_.sounds.follow_charge(speed > 0 ? playback_.charge() : std::nullopt, speed);
    }

    void draw(DrawList& list, double blend) override {
        stage_.draw(list, playback_.world(), {blend, playback_.charge()});
    }

private:
    Game& game_;
    std::shared_ptr<const Replay> replay_;
    Playback playback_;
    Stage stage_;
    Events events_;
};

class DodgeReel final : public Reel {
public:
    DodgeReel(Game& game, std::shared_ptr<const Replay> replay)
        : game_(game), replay_(std::move(replay)), arena_(fresh_arena()), stage_(game.looks) {}

    [[nodiscard]] Tick tick() const override { return arena_.tick(); }
    [[nodiscard]] int score() const override { return arena_.score(); }
    [[nodiscard]] const Land& land() const override { return stage_.land(); }

    [[nodiscard]] std::vector<Tick> marks() const override {
        std::vector<Tick> steps;
        for (Tick step = 0; step < replay_->end_step; step += 5 * engine::steps_per_second) {
            steps.push_back(step);
        }
        return steps;
    }

    void step() override {
        steer();
        stage_.note(arena_);
        if (arena_.over()) {
            game_.sounds.zap();
        }
    }

    void seek(Tick step) override {
        if (step < tick()) {
            arena_ = fresh_arena();
        }
        while (tick() < step && !arena_.over()) {
            steer();
        }
    }

    void animate(Seconds elapsed, double /*speed*/) override { stage_.advance(elapsed); }
    void draw(DrawList& list, double blend) override { stage_.draw(list, arena_, blend); }

private:
    [[nodiscard]] Arena fresh_arena() const { return {replay_->sparks, replay_->dodge, replay_->end_step}; }

    void steer() {
        const auto& changes = replay_->steering;
        const auto next = std::partition_point(changes.begin(), changes.end(),
                                               [this](const SteerChange& change) { return change.step <= tick(); });
        arena_.step(next == changes.begin() ? Steer{} : std::prev(next)->steer);
    }

    Game& game_;
    std::shared_ptr<const Replay> replay_;
    Arena arena_;
    DodgeStage stage_;
};

} // namespace

std::unique_ptr<Reel> reel_of(Game& game, std::shared_ptr<const Replay> replay) {
    if (is_dodge(replay->mode)) {
        return std::make_unique<DodgeReel>(game, std::move(replay));
    }
    return std::make_unique<JumpReel>(game, std::move(replay));
}

} // namespace hopstone
