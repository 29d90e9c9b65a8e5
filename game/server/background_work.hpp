#pragma once

#include "engine/serve/service.hpp"
#include "engine/work/executor.hpp"
#include "game/server/tables/runs.hpp"
#include "game/server/verify/daily_courses.hpp"
#include "game/server/verify/verify_queue.hpp"

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>

namespace hopstone {

class RunVerifier;

/// All the work that a read must not wait for: verifying runs, and every write.
class BackgroundWork {
public:
    using Change = std::function<engine::Response(SQLite::Database&)>;

    BackgroundWork(const std::string& folder, engine::Executor::Threading threading);
    ~BackgroundWork();

    void write(Change change, const engine::Respond& respond);
    /// Throws Refusal if the queue is full.
    void verify(std::string text, const Submission& submission, const engine::Respond& respond);
    /// Tries again to clear erased players out of the files, unless a try is under way.
    void finish_erasing();
    /// Every run that is still being verified is told to come back later.
    void close() { closing_ = true; }

    [[nodiscard]] engine::Executor& executor() { return executor_; }

private:
    class QueueWorker;

    /// Returns the reply once the run is verified, or is found on the board already.
    std::optional<engine::Response> verify_slice(RunVerifier& verifier, const Submission& submission);
    void remember_replay(const RunVerifier& verifier);

    std::mutex store_mutex_;
    std::unique_ptr<SQLite::Database> store_;
    /// Digests of replays. A replay says more than its inputs, so it is known only by its whole text. The store's mutex
    /// guards them.
    std::set<std::string> verified_replays_;
    DailyCourses courses_;
    std::atomic<bool> closing_ = false;
    std::optional<engine::Task<engine::NoValue>> erasing_;
    VerifyQueue queue_;
    std::map<engine::Lane, std::shared_ptr<QueueWorker>> workers_;
    /// Declared last, so that its jobs end before the members that they use are destroyed.
    engine::Executor executor_;
};

} // namespace hopstone
