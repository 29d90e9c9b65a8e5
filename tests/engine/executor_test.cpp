#include "engine/work/executor.hpp"

#include <atomic>
#include <gtest/gtest.h>
#include <numeric>

namespace hopstone::testing {
namespace {

using engine::Executor;
using engine::Lane;

/// Takes `slices` calls to finish, and notes each.
struct Chore {
    int slices;
    char name;
    std::string& record;

    std::optional<char> work() {
        record += name;
        return --slices == 0 ? std::optional(name) : std::nullopt;
    }
};

class Executors : public ::testing::TestWithParam<Executor::Manner> {};
INSTANTIATE_TEST_SUITE_P(Both, Executors, ::testing::Values(Executor::Manner::threads, Executor::Manner::slices));

TEST_P(Executors, RunALanesJobsInOrderAndFinishThemBeforeClosing) {
    std::vector<int> done;
    {
        Executor executor(GetParam());
        for (int job = 0; job < 500; ++job) {
            executor.run(Lane::saving, [&done, job] { done.push_back(job); });
        }
    }
    std::vector<int> in_order(500);
    std::iota(in_order.begin(), in_order.end(), 0);
    EXPECT_EQ(done, in_order);
}

TEST_P(Executors, GiveAJobsExceptionToItsCallerAndGoOn) {
    Executor executor(GetParam());
    const auto failed = executor.run(Lane::files, []() -> int { throw std::range_error("no"); });
    const auto next = executor.run(Lane::files, [] { return 4; });
    executor.finish_all();
    EXPECT_THROW(engine::answer_of(failed), std::range_error);
    EXPECT_EQ(next.get(), 4);
}

TEST(Executor, WithNoThreadsDoesOneSliceAtATimeAndDropsWhatNobodyHolds) {
    Executor executor(Executor::Manner::slices);
    std::string record;
    const auto wanted = std::make_shared<Chore>(Chore{3, 'a', record});
    auto abandoned = std::make_shared<Chore>(Chore{100, 'b', record});
    const auto answer = executor.run_in_slices(Lane::preparing, wanted);
    executor.run_in_slices(Lane::preparing, abandoned);
    EXPECT_EQ(record, "");

    for (int slice = 0; slice < 3; ++slice) {
        executor.work();
    }
    EXPECT_EQ(record, "aba");
    EXPECT_FALSE(engine::is_ready(answer));
    abandoned.reset();
    executor.finish_all();
    EXPECT_EQ(record, "abaa");
    EXPECT_EQ(answer.get(), 'a');
}

TEST(Executor, LetsNoLaneHoldUpAnother) {
    Executor executor(Executor::Manner::threads);
    std::promise<void> go;
    const auto stuck = executor.run(Lane::saving, [signal = go.get_future().share()] { signal.wait(); });
    EXPECT_EQ(executor.run(Lane::solving, [] { return 1; }).get(), 1);
    EXPECT_FALSE(engine::is_ready(stuck));
    go.set_value();
}

} // namespace
} // namespace hopstone::testing
