#pragma once

#include "game/match/player_progress.hpp"
#include "game/screens/board_routes.hpp"
#include "game/screens/career/daily_parts.hpp"
#include "game/screens/errands.hpp"
#include "game/screens/kit/preferences.hpp"
#include "game/screens/next_run.hpp"
#include "game/screens/playing/playing.hpp"

namespace hopstone {

/// The one place that knows every screen, and hands each what it needs.
class Router final : public Navigator {
public:
    struct Needs {
        Host& host;
        const Folders& folders;
        engine::Executor& executor;
        AsyncStore& store;
        Preferences& preferences;
        Notices& notices;
        Errands& errands;
    };

    Router(const Kit& kit, const Needs& needs);

    /// Call each frame.
    void update();

    void start(const Setup& setup) override;
    void play_again(const Setup& setup) override { begin(setup); }
    void continue_run(std::int64_t id) override;
    void start_course(const std::string& path) override;
    void play_course(std::shared_ptr<const CourseFile> file) override;
    void race(const Challenge& challenge, bool is_own) override;
    void race_pasted(const std::string& text) override;
    void edit(const std::string& path) override;
    void try_course(const Course& course, std::function<void(const Finish&, int strokes)> finished) override;
    void open_title() override {
        open_title_then([] {});
    }
    void open_more() override;
    void open_daily() override;
    void open_friends() override;
    void open_board() override { board_.open_board(); }
    void open_party() override;
    void open_wardrobe() override;
    void open_course_picker() override;
    void open_scores() override;
    void open_settings() override;
    void open_help() override;
    void open_name_entry() override;
    void open_site_entry() override;
    void open_seed_entry(const std::string& typed) override;
    void watch(std::shared_ptr<const Replay> replay) override;
    void watch_finish(const Finish& finish) override;
    void share_finish(Finish finish) override;
    void copy_daily_result(Day day) override;
    void copy_past_daily_result(Day day, int score, bool is_assisted) override;
    void offer_run(std::int64_t id) override;
    void open_file(const std::string& path) override;
    void export_replay(std::shared_ptr<const Replay> replay) override;
    void export_data() override;

private:
    using Loaded = std::shared_ptr<LoadedRun>;

    [[nodiscard]] Venue venue() {
        return {*this, needs_.host, needs_.store, needs_.notices, needs_.preferences, progress_, board_.client()};
    }
    void await_run(const NextRun::Loading& loading, std::function<void(const Loaded&)> then);
    void open_title_then(const std::function<void()>& then);
    void open_by_contents(const std::string& path, const std::string& beginning);
    void await_proof(const Finish& finish, std::function<void(const std::shared_ptr<const ProvedFinish>&)> then);
    void adopt_course(const std::string& path);
    void import_data(const std::string& path);
    void offer_settings(const Settings& carried);
    void race_finish(const Finish& finish);
    void offer_finish(const Finish& finish);
    void copy_with_medal(const DailyResult& result);
    void ask_to_end(const RunEntry& unfinished, const Setup& next);
    /// Closes every screen too, so it is for an errand to call.
    void end_run(std::int64_t id);
    void take_up(const RunDraft& stored, const std::optional<Rival>& rival);
    /// `run_to_end` is ended once the new match is ready.
    void begin(const Setup& setup, std::optional<std::int64_t> run_to_end = {});
    void begin_endless(const Setup& setup, const Loaded& loaded, std::optional<RunDraft> continued = {});
    void follow_board(EndlessMatch& match);
    void log_start(const Setup& setup, std::uint64_t seed);

    Kit kit_;
    Needs needs_;
    NextRun next_run_;
    PlayerProgress progress_;
    BoardRoutes board_;
    PartyTally tally_;
    HintTracker hints_;
    std::shared_future<HintTracker::Names> hints_seen_;
    /// The endless run on the screen, if there is one.
    std::weak_ptr<LoadedRun> open_run_;
};

} // namespace hopstone
