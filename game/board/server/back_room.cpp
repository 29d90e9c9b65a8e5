#include "game/board/server/back_room.hpp"

#include "engine/serve/priority.hpp"
#include "game/board/server/board_file.hpp"
#include "game/board/server/board_limits.hpp"
#include "game/board/server/refusal.hpp"
#include "game/board/server/replies.hpp"
#include "game/board/server/trial.hpp"

#include <SQLiteCpp/Database.h>

#include <algorithm>

namespace hopstone {

using engine::Lane;

class BackRoom::Job {
public:
    Job(BackRoom& room, std::string text, const Submission& sent, engine::Respond respond, Lane given_lane)
        : submission(sent), lane(given_lane), room_(room), trial_(std::move(text), room.courses_),
          respond_(std::move(respond)) {}

    std::optional<bool> work() {

        engine::Response reply = reply_or_error([this] {
            if (room_.closing_) {
                throw Refusal(503, "the board is stopping", 10);
            }
            const std::optional<ProvedRun> proved = trial_.work();
            const auto add = [&](SQLite::Database& board) {
                return acceptance_reply(add_run(board, *proved, submission));
            };
            return proved ? room_.with_store(add) : engine::Response{no_reply};
        });
        if (reply.status == no_reply) {
            return std::nullopt;
        }
        is_done = true;
        respond_(std::move(reply));
        return true;
    }

    Submission submission;
    Lane lane;
    std::atomic<bool> is_done = false;

private:
    BackRoom& room_;
    RunTrial trial_;
    engine::Respond respond_;
};

BackRoom::BackRoom(const std::string& folder, engine::Executor::Manner manner)
    : store_(open_board(folder)), executor_(manner) {
    if (manner == engine::Executor::Manner::threads) {
        executor_.run(Lane::preparing, engine::give_way_to_serving);
        executor_.run(Lane::solving, engine::give_way_to_serving);
    }
}

BackRoom::~BackRoom() {
    close();
}

engine::Response BackRoom::with_store(const Change& change) {
    const std::lock_guard lock(store_mutex_);
    return change(*store_);
}

void BackRoom::write(Change change, const engine::Respond& respond) {
    executor_.run(Lane::saving, [this, change = std::move(change), respond] {
        respond(reply_or_error([&] { return with_store(change); }));
    });
}

void BackRoom::require_room_for(std::int64_t player) {
    jobs_.remove_if([](const auto& job) { return job->is_done.load(); });
    const auto own =
        std::count_if(jobs_.begin(), jobs_.end(), [=](const auto& job) { return job->submission.player == player; });
    if (static_cast<std::size_t>(own) >= board_limits::runs_in_hand_for_one_player) {
        throw Refusal(429, "your earlier runs are still being verified", 1);
    }
    if (jobs_.size() >= board_limits::runs_in_hand) {
        throw Refusal(429, "the board is busy verifying other runs", 1);
    }
}

void BackRoom::verify(std::string text, const Submission& submission, const engine::Respond& respond) {

    const auto preparing =
        std::count_if(jobs_.begin(), jobs_.end(), [](const auto& job) { return job->lane == Lane::preparing; });
    const Lane idler = 2 * preparing <= std::ssize(jobs_) ? Lane::preparing : Lane::solving;
    jobs_.push_back(std::make_shared<Job>(*this, std::move(text), submission, respond, idler));
    executor_.run_in_slices(idler, jobs_.back());
}

} // namespace hopstone
