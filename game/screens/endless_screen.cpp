#include "engine/core/error.hpp"
#include "game/generator/classic/classic_generator.hpp"
#include "game/modes/playback.hpp"
#include "game/screens/choice_screen.hpp"
#include "game/screens/jump_screen.hpp"
#include "game/screens/result_screen.hpp"
#include "game/screens/screens.hpp"

namespace hopstone {
namespace {

/// What the store knows that bears on a run.
struct Past {
    Statistics statistics;
    std::shared_ptr<const Replay> best_on_seed;
};

Past look_up(Store& store, Mode mode, std::optional<std::uint64_t> seed) {
    Past past{store.statistics(mode), nullptr};
    if (const auto best = seed ? store.best_on_seed(*seed) : std::nullopt; best && best->entry.score.points > 0) {
        try {
            past.best_on_seed = std::make_shared<const Replay>(best->replay());
        } catch (const engine::BadInput&) {
            // A damaged replay costs the ghost, and not the run.
            past.best_on_seed = nullptr;
        }
    }
    return past;
}

/// How far a release was from the middle of its window, if it was aimed at one.
std::optional<Millis> timing_error(const World& at_press, const JumpRecord& record) {
    constexpr Millis stride = 4;
    const auto window =
        record.outcome.result != Result::stayed ? JumpSolver(at_press).aimed_window(record.jump, stride) : std::nullopt;
    return window ? std::optional(record.jump.hold - window->middle()) : std::nullopt;
}

/// Endless, Daily and Practice.
class EndlessScreen final : public JumpScreen {
public:
    EndlessScreen(Game& game, EndlessSetup setup, std::unique_ptr<EndlessRun> run, RunLog log)
        : JumpScreen(game, std::move(run), {setup.mode == Mode::practice, setup.mode == Mode::practice}),
          setup_(std::move(setup)), log_(std::move(log)) {
        ask_about_past();
        choose_hint();
    }

private:
    [[nodiscard]] const EndlessRun& run() const { return static_cast<const EndlessRun&>(*run_); }
    [[nodiscard]] bool ranked() const { return setup_.mode != Mode::practice; }
    [[nodiscard]] int best() const { return past_.get() != nullptr ? past_.get()->statistics.best : 0; }

    // A ghost sets off with the first press too, so the race is even.
    [[nodiscard]] bool waits_for_press() const override { return tick() == 0; }
    void restart() override { start_endless(game_, setup_); }

    void ask_about_past() {
        const auto raced = ranked() && !setup_.rival ? setup_.seed : std::nullopt;
        past_ =
            game_.archive.ask([mode = log_.replay().mode, raced](Store& store) { return look_up(store, mode, raced); });
    }

    /// One jump with an assist moves the whole run to the assisted table.
    void follow_assists() {
        Replay& replay = log_.replay();
        const bool assisted = game_.settings().assisted() || (replay.mode == Mode::assisted && !replay.jumps.empty());
        const Mode mode = assisted && ranked() ? Mode::assisted : setup_.mode;
        if (!replay.over && mode != replay.mode) {
            replay.mode = mode;
            ask_about_past();
        }
    }

    void follow_ghost() {
        const auto& rival = setup_.rival || past_.get() == nullptr ? setup_.rival : past_.get()->best_on_seed;
        if (!ghost_ && rival && rival->rules == rules_version) {
            ghost_.emplace(rival);
            ghost_label_ = rival->name.empty() || !setup_.rival
                               ? game_.words().say("play.ghost", rival->score)
                               : game_.words().say("play.named_ghost", rival->name, rival->score);
        }
        while (ghost_ && ghost_->world().tick < tick() && !ghost_->finished()) {
            ghost_events_.clear();
            ghost_->step(ghost_events_);
        }
    }

    void choose_hint() {
        hinted_ = {};
        for (const std::string_view feature : features_of(world(), world().platform + 1)) {
            hinted_ = feature != "stone" && !game_.hint_seen(feature) ? feature : hinted_;
        }
        const auto* underfoot = world().registry.find<Placed>(world().ball().support);
        if (underfoot != nullptr && traits(underfoot->piece().kind).prize > 0 && !game_.hint_seen("wait")) {
            hinted_ = "wait";
        } else if (hinted_.empty() && world().platform == 1 && !game_.hint_seen("stone")) {
            hinted_ = "stone";
        }
    }

    void stepped(const Events& events) override {
        const bool launched = find_event<Launched>(events) != nullptr;
        if (launched && !hinted_.empty()) {
            game_.note_hint(std::exchange(hinted_, {}));
        }
        if (find_event<Landed>(events) != nullptr) {
            choose_hint();
        }
        if (!ranked()) {
            return;
        }
        if (launched) {
            save([at_press = run().at_press(), jump = run().last_jump()] { return timing_error(at_press, jump); });
        }
        if (!passed_best_ && best() > 0 && world().score.points > best()) {
            passed_best_ = true;
            stage_.celebrate();
            game_.sounds.fanfare();
        }
        if (find_event<Missed>(events) != nullptr) {
            finish();
        }
    }

    void save(RunLog::TimingError error) {
        follow_assists();
        record(log_.replay(), run());
        log_.replay().name = game_.settings().name;
        log_.save(run().over() ? world().score : run().foreseen_score(), run().last_jump().outcome.platform,
                  std::move(error));
    }

    void finish() {
        // A missed jump was stored at its launch, but not a fall with the platform.
        if (!log_.replay().over) {
            save({});
        }
        const Score& score = world().score;
        const bool new_best = score.points > best();
        const bool in_sight = stage_.make_room_for_card(world());
        stage_.explain_miss(in_sight ? verdict() : Phrase{});
        if (new_best) {
            stage_.celebrate();
        }
        open_result(game_, log_, {new_best, best(), [this] { restart(); }, in_sight ? Phrase{} : verdict()});
    }

    void animate(Seconds elapsed) override {
        if (log_.replay().jumps.empty()) {
            follow_assists();
        }
        follow_ghost();
        JumpScreen::animate(elapsed);
    }

    void add_to(Stage::Moment& moment) const override {
        moment.flag = past_.get() != nullptr ? past_.get()->statistics.furthest : 0;
        if (ghost_ && !run().over() && ghost_->world().phase != Phase::over) {
            moment.ghost = &ghost_->world();
            moment.ghost_charge = tick() > 0 ? ghost_->charge() : std::nullopt;
        }
    }

    [[nodiscard]] Phrase hint() const override {
        if (world().score.jumps == 0) {
            return jump_prompt(game_);
        }
        if (!ranked() && world().score.jumps == 1) {
            return game_.words()["hint.practice"];
        }
        return hinted_.empty() ? std::string_view{} : game_.words().in("hint", hinted_);
    }

    void draw_hud(const Page& page) const override {
        const Words& words = game_.words();
        const Replay& replay = log_.replay();
        Phrase about = replay.mode != Mode::endless ? Phrase(words.in("mode", name_of(replay.mode)))
                       : setup_.seed                ? words.say("play.seed", replay.seed)
                                                    : Phrase{};
        if (ghost_) {
            about = Phrase::format("{} · {}", about.view(), ghost_label_.view());
        }
        const Phrase record = passed_best_ ? words.say("result.new_best")
                              : best() > 0 ? words.say("play.best", best())
                                           : Phrase{};
        draw_tally(page, stage_.land(), Phrase::format("{}", world().score.points), record, about);
    }

    EndlessSetup setup_;
    RunLog log_;
    Pending<Past> past_;
    std::optional<Playback> ghost_;
    Events ghost_events_;
    Phrase ghost_label_;
    std::string_view hinted_;
    bool passed_best_ = false;
};

} // namespace

void start_endless(Game& game, const EndlessSetup& setup) {
    const std::uint64_t seed = setup.seed ? *setup.seed : game.host.random_seed();
    auto run = std::make_unique<EndlessRun>(prefetched_course(seed));
    Replay replay{.mode = setup.mode, .seed = seed};
    record(replay, *run);
    game.host.log("start", {{"mode", name_of(setup.mode)}, {"seed", static_cast<std::int64_t>(seed)}});
    game.screens.reset(std::make_unique<EndlessScreen>(game, setup, std::move(run), RunLog(game.archive, replay)));
}

void start_daily(Game& game) {
    start_endless(game, {Mode::daily, daily_seed(local_day(current_time()))});
}

void continue_endless(Game& game, const RunDraft& draft) {
    try_file(game, [&] {
        const Replay replay = draft.replay();
        auto run = std::make_unique<EndlessRun>(prefetched_course(replay.seed, replay.pieces));
        for (const JumpRecord& jump : replay.jumps) {
            if (replay.rules != rules_version || !run->play(jump.jump) || run->last_jump() != jump) {
                throw std::runtime_error(std::string(game.words()["notice.cannot_continue"]));
            }
        }
        const bool daily = replay.mode == Mode::daily;
        const EndlessSetup setup{daily ? Mode::daily : Mode::endless,
                                 daily ? std::optional(replay.seed) : std::nullopt};
        game.host.log("continue", {{"score", replay.score}, {"seed", static_cast<std::int64_t>(replay.seed)}});
        game.screens.reset(
            std::make_unique<EndlessScreen>(game, setup, std::move(run), RunLog(game.archive, replay, draft)));
    });
}

} // namespace hopstone
