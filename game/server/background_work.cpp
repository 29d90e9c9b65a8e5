#include "game/server/background_work.hpp"

#include "engine/serve/process.hpp"
#include "game/server/checks/refusal.hpp"
#include "game/server/replies.hpp"
#include "game/server/tables/board_file.hpp"
#include "game/server/tables/erasure.hpp"
#include "game/server/verify/run_verifier.hpp"

#include <SQLiteCpp/Database.h>

namespace hopstone {

using engine::Lane;

/// Works at the queue on one lane, until there is nothing for it to do.
class BackgroundWork::QueueWorker {
public:
    explicit QueueWorker(VerifyQueue& queue) : queue_(queue) {}

    /// Returns whether the worker had stopped, and so must be given to its lane again.
    bool wake() { return wake_count_.fetch_add(1) == 0; }

    std::optional<bool> work() {
        int wake_count = wake_count_;
        const bool has_worked = queue_.work();
        if (has_worked) {
            return std::nullopt;
        }
        // A run may have been added since the queue was found empty.
        const bool has_stopped = wake_count_.compare_exchange_strong(wake_count, 0);
        return has_stopped ? std::optional(true) : std::nullopt;
    }

private:
    VerifyQueue& queue_;
    std::atomic<int> wake_count_ = 0;
};

BackgroundWork::BackgroundWork(const std::string& folder, engine::Executor::Threading threading)
    : store_(open_board(folder)), executor_(threading) {
    for (const Lane lane : {Lane::preparing, Lane::solving}) {
        workers_[lane] = std::make_shared<QueueWorker>(queue_);
        if (threading == engine::Executor::Threading::threads) {
            executor_.run(lane, engine::lower_thread_priority);
        }
    }
}

BackgroundWork::~BackgroundWork() {
    close();
}

void BackgroundWork::write(Change change, const engine::Respond& respond) {
    executor_.run(Lane::saving, [this, change = std::move(change), respond] {
        respond(reply_or_error([&] {
            const std::scoped_lock lock(store_mutex_);
            return change(*store_);
        }));
    });
}

void BackgroundWork::finish_erasing() {
    if (!erasing_ || erasing_->is_done()) {
        erasing_ = executor_.run(Lane::saving, [this] {
            const std::scoped_lock lock(store_mutex_);
            clear_erased_from_files(*store_);
        });
    }
}

void BackgroundWork::remember_replay(const RunVerifier& verifier) {
    constexpr std::size_t most_remembered = 4096;
    if (verified_replays_.size() >= most_remembered) {
        verified_replays_.clear();
    }
    if (verifier.replay_digest()) {
        verified_replays_.insert(*verifier.replay_digest());
    }
}

std::optional<engine::Response> BackgroundWork::verify_slice(RunVerifier& verifier, const Submission& submission) {
    if (closing_) {
        throw Refusal(503, "the board is stopping", 10);
    }
    if (!verifier.is_read()) {
        const Challenge& claim = verifier.read();
        const std::scoped_lock lock(store_mutex_);
        const bool may_be_known = !verifier.replay_digest() || verified_replays_.contains(*verifier.replay_digest());
        const auto known = may_be_known ? known_run(*store_, claim, submission.time) : std::nullopt;
        return known ? std::optional(acceptance_reply(*known)) : std::nullopt;
    }
    const std::optional<VerifiedRun> proved = verifier.work();
    if (!proved) {
        return std::nullopt;
    }
    const std::scoped_lock lock(store_mutex_);
    remember_replay(verifier);
    return acceptance_reply(add_run(*store_, *proved, submission));
}

void BackgroundWork::verify(std::string text, const Submission& submission, const engine::Respond& respond) {
    const std::size_t bytes = text.size();
    queue_.require_room_for(submission.player, bytes);
    const auto work = [this, verifier = std::make_shared<RunVerifier>(std::move(text), courses_), submission, respond] {
        std::optional<engine::Response> accepted;
        const auto error = catch_as_reply([&] { accepted = verify_slice(*verifier, submission); });
        const bool is_done = error || accepted;
        if (is_done) {
            respond(error ? *error : *accepted);
        }
        return is_done;
    };
    queue_.add(submission.player, {bytes, work});
    for (const auto& [lane, worker] : workers_) {
        const bool had_stopped = worker->wake();
        if (had_stopped) {
            executor_.run_in_slices(lane, worker);
        }
    }
}

} // namespace hopstone
