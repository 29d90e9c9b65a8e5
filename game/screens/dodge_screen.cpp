#include "game/screens/live_screen.hpp"
#include "game/screens/result_screen.hpp"
#include "game/screens/run_text.hpp"
#include "game/screens/screens.hpp"
#include "game/stage/dodge_stage.hpp"

namespace hopstone {
namespace {

class DodgeScreen final : public LiveScreen {
public:
    DodgeScreen(Game& game, std::optional<std::uint64_t> chosen_seed, std::uint64_t seed)
        : LiveScreen(game), chosen_seed_(chosen_seed), arena_(seed), stage_(game.looks),
          log_(game.archive, {.mode = Mode::dodge, .seed = seed}) {
        log_.replay().steering.reserve(4096);
        follow_assists();
    }

    void draw(DrawList& list) override {
        stage_.draw(list, arena_, blend());
        game_.set_tune(stage_.land().tune);
        if (over()) {
            return;
        }
        const Page page = page_of(list, game_.looks);
        const Words& words = game_.words();
        write_on_sky(page, score_text(Mode::dodge, arena_.score(), words), {44, 48},
                     {.size = 48, .weight = Weight::bold, .even_digits = true}, stage_.land());
        write_on_sky(page, best() > 0 ? words.say("play.best", score_text(Mode::dodge, best(), words)) : Phrase{},
                     {page.size.x - 90, 48}, {.size = 23, .align = Align::right, .max_width = page.size.x - 300},
                     stage_.land());
        if (on_top()) {
            controls_.draw_buttons(page, words, false, false);
        }
        if (on_top() && log_.replay().steering.empty() && tick() < hint_steps) {
            // Above the arena if there is room between the time and the best.
            draw_plate(page, words[game_.device() == Device::gamepad ? "hint.dodge_pad" : "hint.dodge"],
                       page.size.x > 1100 ? 27 : 104, 21);
        }
    }

private:
    static constexpr Tick hint_steps = 3 * engine::steps_per_second;
    /// The pointer is looked at this often, which keeps replays small.
    static constexpr Tick pointer_steps = 6;
    static constexpr double deliberate_move = 1;

    [[nodiscard]] Tick tick() const override { return arena_.tick(); }
    [[nodiscard]] bool over() const override { return arena_.over(); }
    [[nodiscard]] int best() const { return best_.get() != nullptr ? *best_.get() : 0; }
    void restart() override { start_dodge(game_, chosen_seed_); }
    void let_go() override { pointer_ = parked_at_ = std::nullopt; }

    void animate(Seconds elapsed) override {
        stage_.advance(elapsed);
        if (game_.has_drawn() && !std::exchange(told_ready_, true)) {
            game_.host.log("ready", {});
        }
    }

    void control(const InputEvent& event, const std::optional<Controls::Edge>& /*edge*/) override {
        if (controls_.lean() != Vec2{0, 0}) {
            let_go();
        } else if (event.type == InputEvent::Type::move || event.presses(engine::pointer_button)) {
            follow_pointer(stage_.camera().to_world(event.value), event.type == InputEvent::Type::press);
        }
    }

    /// A pointer that was left on a button and merely nudged must not drag the plane through the sparks.
    void follow_pointer(Vec2 at, bool pressed) {
        parked_at_ = parked_at_.value_or(at);
        if (pointer_ || pressed || engine::length(at - *parked_at_) > deliberate_move ||
            engine::length(at - arena_.plane().position) < deliberate_move) {
            pointer_ = at;
        }
    }

    /// Of the assists, only the speed bears on this game.
    void follow_assists() {
        Mode& mode = log_.replay().mode;
        mode = speed() < 1 ? Mode::assisted_dodge : mode;
        best_ = game_.archive.ask([mode](Store& store) { return store.statistics(mode).best; });
    }

    [[nodiscard]] Steer steering() const {
        Vec2 lean = controls_.lean();
        if (pointer_) {
            // Aims at where drag alone would stop the plane, so that it does not overshoot.
            const Plane& plane = arena_.plane();
            lean = (*pointer_ - plane.position - plane.velocity / DodgeTuning{}.drag) * 2.0;
            lean /= std::max(engine::length(lean), 1.0);
        }
        return {static_cast<int>(std::lround(lean.x * Steer::full)),
                static_cast<int>(std::lround(lean.y * Steer::full))};
    }

    void step() override {
        if (speed() < 1 && log_.replay().mode == Mode::dodge) {
            follow_assists();
        }
        steer_ = !pointer_ || tick() % pointer_steps == 0 ? steering() : steer_;
        const std::size_t announced = arena_.entries().size();
        step_and_record(log_.replay(), arena_, steer_);
        stage_.note(arena_);
        if (arena_.entries().size() > announced) {
            game_.sounds.warning();
        }
        if (over()) {
            finish();
        }
    }

    void finish() {
        game_.sounds.zap();
        if (game_.settings().rumble && game_.device() == Device::gamepad) {
            game_.host.rumble(0.4, 200);
        }
        const bool new_best = arena_.score() > best();
        if (new_best) {
            stage_.celebrate();
        }
        log_.replay().name = game_.settings().name;
        log_.save({.points = arena_.score()}, 0);
        open_result(game_, log_, {new_best, best(), [this] { restart(); }});
    }

    std::optional<std::uint64_t> chosen_seed_;
    Arena arena_;
    DodgeStage stage_;
    RunLog log_;
    Pending<int> best_;
    std::optional<Vec2> pointer_;
    std::optional<Vec2> parked_at_;
    Steer steer_;
    bool told_ready_ = false;
};

} // namespace

void start_dodge(Game& game, std::optional<std::uint64_t> seed) {
    const std::uint64_t used = seed ? *seed : game.host.random_seed();
    game.host.log("start", {{"mode", name_of(Mode::dodge)}, {"seed", static_cast<std::int64_t>(used)}});
    game.screens.reset(std::make_unique<DodgeScreen>(game, seed, used));
}

} // namespace hopstone
