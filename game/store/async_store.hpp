#pragma once

#include "engine/work/executor.hpp"
#include "game/store/store.hpp"

#include <memory>
#include <optional>

namespace hopstone {

/// The store, behind the executor so that no frame waits for the disk. Jobs run in order, and all
/// are finished before the store closes.
class AsyncStore {
public:
    AsyncStore(engine::Executor& executor, std::string folder);
    AsyncStore(const AsyncStore&) = delete;
    AsyncStore& operator=(const AsyncStore&) = delete;
    ~AsyncStore();

    void post(std::function<void(Store&)> job);

    /// A question that throws gives a notice, and an empty answer.
    template <typename Question> auto ask(Question question) {
        return executor_.run(engine::Lane::saving, [shared = shared_, question = std::move(question)] {
            std::invoke_result_t<Question, Store&> answer{};
            serve(*shared, [&](Store& store) { answer = question(store); });
            return answer;
        });
    }

    template <typename Job> struct Sliced {
        using Result = typename decltype(std::declval<Job&>().work(std::declval<Store&>()))::value_type;

        /// It is dropped once nobody holds this.
        std::shared_ptr<Job> job;
        std::shared_future<Result> result;
    };

    /// Makes a Job, and calls its work(store) until that gives a value. Saves take their turns meanwhile.
    /// What it throws comes through its result, and is not taken for trouble with the store.
    template <typename Job, typename... Arguments> Sliced<Job> run_in_slices(Arguments&&... arguments) {
        const auto task = std::make_shared<Task<Job>>(shared_, std::forward<Arguments>(arguments)...);
        return {std::shared_ptr<Job>(task, &task->job), executor_.run_in_slices(engine::Lane::saving, task)};
    }

    [[nodiscard]] engine::Executor& executor() const { return executor_; }
    /// Whether a run has ended, or runs have come in, since this was last asked.
    bool take_maintenance_request();

    struct Notice {
        StoreTrouble trouble;
        std::string detail;
    };

    /// Each trouble is given once.
    std::optional<Notice> take_notice();

private:
    struct Shared;

    template <typename Job> struct Task {
        template <typename... Arguments>
        explicit Task(std::shared_ptr<Shared> shared, Arguments&&... arguments)
            : shared(std::move(shared)), job(std::forward<Arguments>(arguments)...) {}

        auto work() {
            auto value = job.work(store_of(*shared));
            pass_on_news(*shared);
            return value;
        }

        std::shared_ptr<Shared> shared;
        Job job;
    };

    static Store& store_of(Shared& shared);
    static void pass_on_news(Shared& shared);
    static void serve(Shared& shared, const std::function<void(Store&)>& job);

    engine::Executor& executor_;
    std::shared_ptr<Shared> shared_;
};

} // namespace hopstone
