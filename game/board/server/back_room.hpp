#pragma once

#include "engine/serve/service.hpp"
#include "engine/work/executor.hpp"
#include "game/board/server/daily_courses.hpp"
#include "game/board/server/runs.hpp"

#include <atomic>
#include <functional>
#include <list>
#include <memory>
#include <mutex>

namespace hopstone {

/// All the work that a read must not wait for: verifying runs, and every write. Runs take turns a
/// jump at a time, so a long one does not hold up a short one.
class BackRoom {
public:
    using Change = std::function<engine::Response(SQLite::Database&)>;

    BackRoom(const std::string& folder, engine::Executor::Manner manner);
    ~BackRoom();

    void write(Change change, const engine::Respond& respond);
    /// Throws Refusal if too many are in hand already.
    void require_room_for(std::int64_t player);
    void verify(std::string text, const Submission& submission, const engine::Respond& respond);
    /// Every run that is still being verified is told to come back later.
    void close() { closing_ = true; }

    [[nodiscard]] engine::Executor& executor() { return executor_; }

private:
    class Job;

    engine::Response with_store(const Change& change);

    std::mutex store_mutex_;
    std::unique_ptr<SQLite::Database> store_;
    DailyCourses courses_;
    std::atomic<bool> closing_ = false;
    std::list<std::shared_ptr<Job>> jobs_;
    /// Last, so that its jobs end before all that they use.
    engine::Executor executor_;
};

} // namespace hopstone
