#include "game/store/async_store.hpp"

#include <atomic>
#include <deque>
#include <mutex>
#include <set>

namespace hopstone {
namespace {

struct UpdatingBackup {
    static std::optional<engine::NoValue> work(Store& store) {
        const bool has_more = store.backups().update();
        return has_more ? std::nullopt : std::optional(engine::NoValue{});
    }
};

} // namespace

struct AsyncStore::Shared {
    // Touched only by jobs.
    std::string folder;
    const Clock* clock = nullptr;
    std::optional<Store> store;
    std::set<std::pair<StoreTrouble, std::string>> told;

    std::atomic<bool> wants_maintenance = false;
    std::mutex mutex;
    std::deque<Notice> notices;

    void tell(StoreTrouble trouble, const std::string& detail) {
        // A full disk has many wordings and is one trouble, but each repair gets its own notice.
        const bool is_new = told.emplace(trouble, trouble == StoreTrouble::cannot_save ? "" : detail).second;
        if (is_new && trouble != StoreTrouble::none) {
            const std::scoped_lock lock(mutex);
            notices.push_back({trouble, detail});
        }
    }
};

AsyncStore::AsyncStore(engine::Executor& executor, std::string folder, const Clock& clock)
    : executor_(executor), is_new_(!StoreFile::exists_in(folder)), shared_(std::make_shared<Shared>()) {
    shared_->folder = std::move(folder);
    shared_->clock = &clock;
    // Any trouble in opening the store is then told at once.
    post([](Store&) {});
}

AsyncStore::~AsyncStore() {
    executor_.finish(engine::Lane::saving);
}

Store& AsyncStore::store_of(Shared& shared) {
    if (!shared.store) {
        shared.store.emplace(shared.folder, *shared.clock);
    }
    return *shared.store;
}

void AsyncStore::collect_notices(Shared& shared) {
    Store& store = store_of(shared);
    shared.tell(store.file().trouble(), store.file().trouble_detail());
    const bool is_requested = store.take_maintenance_request();
    if (is_requested) {
        shared.wants_maintenance = true;
    }
}

bool AsyncStore::take_maintenance_request() {
    return shared_->wants_maintenance.exchange(false);
}

void AsyncStore::serve(Shared& shared, const std::function<void(Store&)>& job) {
    try {
        job(store_of(shared));
        collect_notices(shared);
    } catch (const std::exception& error) {
        shared.tell(StoreTrouble::cannot_save, error.what());
    } catch (...) {
        shared.tell(StoreTrouble::cannot_save, shared.folder);
    }
}

void AsyncStore::post(std::function<void(Store&)> job) {
    executor_.run(engine::Lane::saving, [shared = shared_, job = std::move(job)] { serve(*shared, job); });
}

void AsyncStore::update_backup() {
    // The maintenance tries again after a failure.
    updating_backup_ = run_in_slices<UpdatingBackup>().then([] {}, [](const std::exception& /*error*/) {});
}

std::optional<AsyncStore::Notice> AsyncStore::take_notice() {
    const std::scoped_lock lock(shared_->mutex);
    if (shared_->notices.empty()) {
        return std::nullopt;
    }
    Notice notice = std::move(shared_->notices.front());
    shared_->notices.pop_front();
    return notice;
}

} // namespace hopstone
