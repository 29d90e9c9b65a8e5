#include "game/records/archive.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace hopstone {

struct Archive::Worker {
    std::mutex mutex;
    std::condition_variable posted;
    /// An empty job is the last.
    std::deque<std::function<void(Store&)>> jobs;
    std::deque<Notice> notices;
    std::set<StoreTrouble> told{StoreTrouble::none};
    std::thread thread;

    void run(const std::string& folder) {
        Store store(folder);
        while (true) {
            std::unique_lock lock(mutex);
            if (told.insert(store.file().trouble()).second) {
                notices.push_back({store.file().trouble(), store.file().trouble_detail()});
            }
            posted.wait(lock, [this] { return !jobs.empty(); });
            const auto job = std::move(jobs.front());
            jobs.pop_front();
            lock.unlock();
            if (!job) {
                return;
            }
            job(store);
        }
    }
};

Archive::Archive(std::string folder) : worker_(std::make_unique<Worker>()) {
    worker_->thread = std::thread([worker = worker_.get(), folder = std::move(folder)] { worker->run(folder); });
}

Archive::~Archive() {
    post(nullptr);
    worker_->thread.join();
}

void Archive::post(std::function<void(Store&)> job) {
    const std::lock_guard lock(worker_->mutex);
    worker_->jobs.push_back(std::move(job));
    worker_->posted.notify_one();
}

std::optional<Archive::Notice> Archive::take_notice() {
    const std::lock_guard lock(worker_->mutex);
    if (worker_->notices.empty()) {
        return std::nullopt;
    }
    Notice notice = std::move(worker_->notices.front());
    worker_->notices.pop_front();
    return notice;
}

} // namespace hopstone
