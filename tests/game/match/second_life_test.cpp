#include "engine/core/random.hpp"
#include "game/match/run_recorder.hpp"
#include "game/sim/rules/launch.hpp"
#include "game/sim/runs/verification.hpp"
#include "tests/game/match/bare_match.hpp"
#include "tests/support/runs.hpp"
#include "tests/support/scratch.hpp"

#include <gtest/gtest.h>

namespace hopstone::testing {

namespace {

/// One copy of the game, playing a new run or going on with the unfinished one.
struct RunningCopy {
    RunningCopy(const std::string& folder, std::uint64_t seed) : store(executor, folder, test_clock()) {
        const auto claimed = store.ask([](Store& opened) { return opened.claim(1); });
        executor.finish_all();
        if (claimed.get()) {
            bare.emplace(*claimed.get());
            bare->match.start(bare->now, 1);
        } else {
            bare.emplace(Setup{.rules = classic_rules, .seed = seed});
        }
        recorder.emplace(store, test_clock(), bare->match, claimed.get());
    }

    engine::Executor executor{engine::Executor::Threading::slices};
    AsyncStore store;
    std::optional<BareMatch> bare;
    std::optional<RunRecorder> recorder;
};

/// A simulated player who is cut short at random moments, and tries every way of coming back.
class InterruptedPlayer {
public:
    explicit InterruptedPlayer(std::uint64_t seed) : seed_(seed), random_(seed) { start_copy(); }

    /// Returns the stored run.
    RunDraft play_to_the_end() {
        while (!is_finished()) {
            const auto choice = random_.below(30);
            if (choice < 2 && !launches.empty()) {
                leave_and_come_back(choice == 0);
            } else if (choice == 2) {
                pause();
            } else if (choice == 3) {
                EXPECT_FALSE(Store(folder_->path(), test_clock()).claim(1)) << "a second copy took the run";
            } else {
                play_a_little();
            }
        }
        return Store(folder_->path(), test_clock()).load(1).value();
    }

    std::vector<Jump> launches;
    bool saw_the_arc = false;
    int comebacks = 0;
    int comebacks_while_crumbling = 0;

private:
    EndlessMatch& match() { return copy_->bare->match; }

    bool is_finished() {
        copy_->executor.finish_all();
        return match().replay()->over;
    }

    void start_copy() {
        copy_.emplace(folder_->path(), seed_);
        holding_until_.reset();
        copy_->bare->listener = [this](const MatchUpdate& update) {
            copy_->recorder->note(update, "Ada");
            if (const auto* launched = find_event<Launched>(update.events)) {
                launches.push_back(launched->jump);
            }
        };
    }

    void play_a_little() {
        BareMatch& bare = *copy_->bare;
        const World& world = match().world();
        const bool dawdles = world.registry.has<Crumbling>(world.ball().support) && random_.below(4) != 0;
        if (!holding_until_ && match().ready() && !dawdles) {
            const Millis wait = engine::start_of(world.tick + 1) - ready_moment(world);
            const auto window = JumpSolver(world).aimed_window({wait, 700}, 40);
            holding_until_ = bare.now + (window && launches.size() < 25 ? window->middle() : 250);
            match().set_options({.arc = random_.below(40) == 0});
            bare.edge(Edge::Kind::press);
        }
        const Millis until = bare.now + 1 + static_cast<Millis>(random_.below(500));
        bare.run_for(std::min(until, holding_until_.value_or(until)) - bare.now);
        const RenderState state = match().render_state();
        saw_the_arc = saw_the_arc || (state.arc && state.charge);
        if (match().options().arc) {
            // A look, and then no jump.
            pause();
            match().set_options({});
        } else if (holding_until_ == bare.now) {
            bare.edge(Edge::Kind::release);
            holding_until_.reset();
            bare.run_for(1);
        }
    }

    void pause() {
        match().stop();
        match().let_go();
        holding_until_.reset();
        copy_->bare->run_for(400);
        match().start(copy_->bare->now, 1);
    }

    void leave_and_come_back(bool is_killed) {
        const World before = match().world();
        auto next_folder = std::make_unique<Scratch>();
        if (!is_killed) {
            copy_.reset();
        }
        std::filesystem::copy(folder_->path(), next_folder->path());
        copy_.reset();
        folder_ = std::move(next_folder);
        start_copy();

        ++comebacks;
        const bool was_crumbling = before.registry.has<Crumbling>(before.ball().support);
        comebacks_while_crumbling += was_crumbling ? 1 : 0;
        EXPECT_GE(match().score(), before.score().points);
        if (!is_killed || was_crumbling) {
            EXPECT_GE(match().tick(), before.tick - (is_killed ? engine::steps_per_second / 4 : 0));
        }
        const bool was_dropping = before.phase() == Phase::flying && !before.stance().jumped;
        EXPECT_TRUE(!was_dropping || match().world().phase() == Phase::flying) << "a fall was undone";
    }

    std::uint64_t seed_;
    engine::Random random_;
    std::unique_ptr<Scratch> folder_ = std::make_unique<Scratch>();
    std::optional<RunningCopy> copy_;
    std::optional<Millis> holding_until_;
};

TEST(SecondLife, IsNotToBeHadByQuittingKillingPausingOrASecondCopy) {
    int crumbling = 0;
    int assisted = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        SCOPED_TRACE(seed);
        InterruptedPlayer player(seed);
        const RunDraft stored = player.play_to_the_end();

        EndlessRun uninterrupted = run_on(seed);
        for (const Jump& jump : player.launches) {
            ASSERT_TRUE(uninterrupted.play(jump));
        }
        uninterrupted.wait_until(stored.replay().end_step);
        EXPECT_TRUE(uninterrupted.over());
        EXPECT_EQ(stored.entry.score.points, uninterrupted.world().score().points);
        EXPECT_EQ(stored.entry.score.jumps, uninterrupted.world().score().jumps);
        EXPECT_EQ(stored.entry.table, player.saw_the_arc ? tables::assisted : tables::endless);
        EXPECT_EQ(stored.replay().table, stored.entry.table);
        crumbling += player.comebacks_while_crumbling;
        assisted += player.saw_the_arc ? 1 : 0;
    }
    EXPECT_GT(crumbling, 0);
    EXPECT_GT(assisted, 0);
    EXPECT_LT(assisted, 6);
}

} // namespace

} // namespace hopstone::testing
