#include "engine/work/executor.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <future>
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

class Executors : public ::testing::TestWithParam<Executor::Threading> {};
INSTANTIATE_TEST_SUITE_P(Both, Executors, ::testing::Values(Executor::Threading::threads, Executor::Threading::slices));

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
    EXPECT_THROW((void)failed.get(), std::range_error);
    EXPECT_EQ(next.get(), 4);
}

TEST_P(Executors, CallBackOnTheMainThreadAndOnlyWhenAskedTo) {
    Executor executor(GetParam());
    std::optional<std::thread::id> called_on;
    const engine::Callback callback =
        executor.run(Lane::files, [] {}).then([&] { called_on = std::this_thread::get_id(); });
    executor.finish_all();
    EXPECT_FALSE(called_on);
    executor.deliver_callbacks();
    EXPECT_EQ(called_on, std::this_thread::get_id());
}

TEST_P(Executors, CallBackOnceForEachJobInItsLanesOrder) {
    Executor executor(GetParam());
    std::vector<int> heard;
    engine::CallbackSet callbacks;
    for (int job = 0; job < 500; ++job) {
        callbacks.add(
            executor.run(Lane::files, [job] { return job; }).then([&](int value) { heard.push_back(value); }));
        executor.deliver_callbacks();
    }
    executor.finish_all();
    executor.deliver_callbacks();
    executor.deliver_callbacks();
    std::vector<int> in_order(500);
    std::iota(in_order.begin(), in_order.end(), 0);
    EXPECT_EQ(heard, in_order);
}

TEST_P(Executors, DropACallWhoseOwnerAnEarlierCallHasDestroyed) {
    Executor executor(GetParam());
    auto owner = std::make_unique<engine::Callback>();
    const engine::Callback first = executor.run(Lane::files, [] {}).then([&] { owner.reset(); });
    *owner = executor.run(Lane::files, [] {}).then([] { FAIL() << "its owner is gone"; });
    executor.finish_all();
    executor.deliver_callbacks();
    EXPECT_EQ(owner, nullptr);
}

TEST_P(Executors, GiveAJobsExceptionToTheErrorHandler) {
    Executor executor(GetParam());
    std::string heard;
    const engine::Callback callback =
        executor.run(Lane::files, []() -> int { throw std::range_error("no"); })
            .then([&](int) { heard = "a value"; }, [&](const std::exception& error) { heard = error.what(); });
    executor.finish_all();
    executor.deliver_callbacks();
    EXPECT_EQ(heard, "no");
}

TEST(Executor, StopsASlicedJobWhenItsCallbackIsCancelled) {
    Executor executor(Executor::Threading::slices);
    std::string record;
    engine::Callback callback =
        executor.run_in_slices(Lane::files, std::make_shared<Chore>(Chore{100, 'a', record})).then([](char) {});
    executor.work();
    callback.cancel();
    executor.finish_all();
    EXPECT_EQ(record, "a");
}

TEST(Executor, WithNoThreadsDoesOneSliceAtATimeAndDropsWhatNobodyHolds) {
    Executor executor(Executor::Threading::slices);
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
    EXPECT_FALSE(answer.is_done());
    abandoned.reset();
    executor.finish_all();
    EXPECT_EQ(record, "abaa");
    EXPECT_EQ(answer.get(), 'a');
}

TEST(Executor, LetsNoLaneHoldUpAnother) {
    Executor executor(Executor::Threading::threads);
    std::promise<void> go;
    const auto stuck = executor.run(Lane::saving, [signal = go.get_future().share()] { signal.wait(); });
    const auto quick = executor.run(Lane::solving, [] { return 1; });
    executor.finish(Lane::solving);
    EXPECT_EQ(quick.get(), 1);
    EXPECT_FALSE(stuck.is_done());
    go.set_value();
}

} // namespace
} // namespace hopstone::testing
