#include "game/shell/route_table.hpp"

#include "game/features/adventure/adventure.hpp"
#include "game/features/coach/coach.hpp"
#include "game/features/coach/jump_history.hpp"
#include "game/features/courses/courses.hpp"
#include "game/features/daily/daily.hpp"
#include "game/features/data/data_transfer.hpp"
#include "game/features/dodge/dodge.hpp"
#include "game/features/ear/ear.hpp"
#include "game/features/editor/editor.hpp"
#include "game/features/endless/endless.hpp"
#include "game/features/friends/friends.hpp"
#include "game/features/goals/goals.hpp"
#include "game/features/help/help.hpp"
#include "game/features/party/party.hpp"
#include "game/features/practice/practice.hpp"
#include "game/features/replays/replays.hpp"
#include "game/features/rooms/rooms.hpp"
#include "game/features/scores/scores.hpp"
#include "game/features/settings/settings.hpp"
#include "game/features/sharing/sharing.hpp"
#include "game/features/title/title.hpp"

namespace hopstone {

struct RouteTable::Features {
    Ui& ui;
    Host& host;
    AsyncStore& store;
    const Clock& clock;
    const Folders& folders;
    Preferences& preferences;
    LoadingTasks& loading;

    ProgressCache progress{store};
    NextRun next_run{store.executor(), [this] { return host.random_seed(); }};
    MatchAddons addons{};
    LiveScreens live{ui, host, store, clock, progress, addons};

    Friends friends{ui, host, store, clock, folders, preferences, loading};
    Daily daily{ui, store, clock, progress, loading, host.browser()};
    Goals goals{ui, preferences, progress, folders};
    Adventure adventure{ui, store, progress, next_run, {read_latest_error, [this] { return goals.earned_balls(); }}};
    Endless endless{ui, host, store, loading, next_run, live, addons, progress};
    Practice practice{ui, host, store, clock, progress, loading, live};
    Party party{ui, host, store.executor(), loading, next_run, live};
    Rooms rooms{ui, host, store.executor(), folders, loading, [this] { return friends.own_board(); }};
    Courses courses{ui, host, store, folders, loading, live};
    Sharing sharing{ui, host, store, folders, loading};
    DataTransfer data{ui, host, store, clock, folders, preferences, progress, loading};

    void open(const route::Daily& /*to*/) { daily.open_screen(); }
    void open(const route::Adventure& /*to*/) { adventure.open_map(); }

    void open(const route::Courses& /*to*/) { courses.open_picker(); }
    void open(const route::Friends& /*to*/) { friends.open_screen(); }
    void open(const route::Party& /*to*/) { party.open_setup(); }
    void open(const route::HostRoom& /*to*/) { rooms.host_room(); }
    void open(const route::JoinRoom& to) { to.code.empty() ? rooms.ask_for_code() : rooms.take_code(to.code); }
    void open(const route::Goals& /*to*/) { goals.open_screen(); }
    void open(const route::More& /*to*/) const { open_more(ui, host, folders); }
    void open(const route::Board& /*to*/) { friends.open_board(); }
    void open(const route::Scores& to) const { open_scores(ui, store, clock, folders, to); }
    void open(const route::Settings& /*to*/) const { open_settings(ui, host, preferences); }
    void open(const route::Help& /*to*/) const { open_help(ui, host); }
    void open(const route::EarLesson& /*to*/) const { open_ear_lesson(ui); }
    void open(const route::SoundDelay& /*to*/) const { open_sound_delay(ui, preferences); }
    void open(const route::CodeEntry& to) const { open_code_entry(ui, host, to.typed); }
    void open(const route::Continue& to) { endless.continue_run(to.run); }
    void open(const route::Race& to) const { race_challenge(ui, loading, to.challenge, to.is_own); }
    void open(const route::Drills& /*to*/) { practice.open_drills(); }
    void open(const route::Drill& to) { practice.start(to); }
    void open(const route::TryJump& to) { practice.try_jump(to); }
    void open(const route::Coach& /*to*/) const { open_coach(ui, store, clock); }
    void open(const route::CourseAt& to) { courses.open(to.path); }
    void open(const route::AdoptCourse& to) { courses.adopt(to.path); }
    void open(const route::PlayCourse& to) { courses.play(to.file); }
    void open(const route::TryCourse& to) { courses.try_out(to); }
    void open(const route::Edit& to) const { open_editor(ui, host, store.executor(), folders, loading, to.path); }
    void open(const route::RaceFinish& to) { courses.race(to.finish); }
    void open(const route::WatchFinish& to) { courses.watch(to.finish); }
    void open(const route::ShareFinish& to) { courses.share(to.finish); }
    void open(const route::ShareCourse& to) { courses.share(to); }
    void open(const route::OfferFinish& to) { courses.offer(to.finish); }
    void open(const route::ShareRun& to) { sharing.share(to); }
    void open(const route::ShareCode& to) { sharing.share(to); }
    void open(const route::OfferReplay& to) const { offer_replay(ui, to.replay, to.is_own); }
    void open(const route::StoredRun& to) const { offer_stored_run(ui, store, loading, to.run); }
    void open(const route::ExportReplay& to) const {
        export_replay(ui, host, store.executor(), folders, loading, to.replay);
    }
    void open(const route::Pasted& to) { data.open_text(to.text); }
    void open(const route::File& to) { data.open_file(to.path); }
    void open(const route::ExportData& /*to*/) { data.export_data(); }
    void open(const route::JoinBoard& to) { to.link.room.empty() ? friends.follow(to.link) : rooms.follow(to.link); }

    void open(const route::Title& to) {
        endless.begin({}, [this, then = to.then] {
            open_title(ui, host, store, folders, daily.title_line());
            if (then) {
                then();
            }
        });
    }

    void open(const route::NameEntry& to) {
        if (friends.holds_name() && !to.then) {
            friends.ask_for_new_name();
        } else {
            open_name_entry(ui, host, preferences, store, to.then);
        }
    }

    void open(const route::Play& to) {
        if (to.setup.mode->field == Field::arena) {
            loading.cancel();
            start_dodge(ui, next_run, live, to.setup);
        } else if (to.setup.mode->takes_turns) {
            party.start(to.setup);
        } else if (to.is_again) {
            endless.begin(to.setup);
        } else {
            endless.start(to.setup);
        }
    }

    void open(const route::Watch& to) const {
        if (mode_ranked_in(to.replay->table).field == Field::arena) {
            watch_dodge(ui, host, to.replay);
        } else {
            watch_replay(ui, host, store.executor(), to.replay);
        }
    }
};

RouteTable::RouteTable(Ui& ui, Host& host, AsyncStore& store, const Clock& clock, const Folders& folders,
                       Preferences& preferences, LoadingTasks& loading)
    : features_(new Features{ui, host, store, clock, folders, preferences, loading}) {
    features_->addons = {&features_->friends, &features_->daily, &features_->adventure, &features_->goals};
    features_->progress.listen([&ui] { ui.redraw(); });
}

RouteTable::~RouteTable() = default;

void RouteTable::open(const Route& route) {
    std::visit([this](const auto& to) { features_->open(to); }, route);
}

void RouteTable::update() {
    features_->friends.update();
}

} // namespace hopstone
