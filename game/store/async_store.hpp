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
    AsyncStore(engine::Executor& executor, std::string folder, const Clock& clock);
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

    /// Makes a Job, and calls its work(store) until that gives a value. Saves take their turns meanwhile.
    /// What it throws comes through its task, and is not taken for trouble with the store.
    template <typename Job, typename... Arguments> auto run_in_slices(Arguments&&... arguments) {
        const auto job = std::make_shared<SlicedJob<Job>>(shared_, std::forward<Arguments>(arguments)...);
        return executor_.run_in_slices(engine::Lane::saving, job);
    }

    /// Copies what has changed into the latest backup, in slices, without waiting for the rest of the maintenance.
    void update_backup();

    [[nodiscard]] engine::Executor& executor() const { return executor_; }
    /// Whether there was no store before this start. It is known at once, as nothing else about the store is.
    [[nodiscard]] bool is_new() const { return is_new_; }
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

    template <typename Job> struct SlicedJob {
        template <typename... Arguments>
        explicit SlicedJob(std::shared_ptr<Shared> state, Arguments&&... arguments)
            : shared(std::move(state)), job(std::forward<Arguments>(arguments)...) {}

        auto work() {
            auto value = job.work(store_of(*shared));
            collect_notices(*shared);
            return value;
        }

        [[nodiscard]] std::optional<double> progress() const { return engine::progress_of(job); }

        std::shared_ptr<Shared> shared;
        Job job;
    };

    static Store& store_of(Shared& shared);
    static void collect_notices(Shared& shared);
    static void serve(Shared& shared, const std::function<void(Store&)>& job);

    engine::Executor& executor_;
    bool is_new_;
    std::shared_ptr<Shared> shared_;
    engine::Callback updating_backup_;
};

} // namespace hopstone
