#include "game/store/async_store.hpp"

#include <atomic>
#include <deque>
#include <mutex>
#include <set>

namespace hopstone {

struct Archive::Desk {
    // Touched only by jobs.
    std::string folder;
    std::optional<Store> store;
    std::set<std::pair<StoreTrouble, std::string>> told{{StoreTrouble::none, {}}};

    std::atomic<bool> wants_upkeep = false;
    std::mutex mutex;
    std::deque<Notice> notices;

    void tell(StoreTrouble trouble, const std::string& detail) {
        // A full disk has many wordings and is one trouble, but each mending is news.
        if (told.emplace(trouble, trouble == StoreTrouble::cannot_save ? "" : detail).second) {
            const std::lock_guard lock(mutex);
            notices.push_back({trouble, detail});
        }
    }
};

Archive::Archive(engine::Executor& executor, std::string folder)
    : executor_(executor), desk_(std::make_shared<Desk>()) {
    desk_->folder = std::move(folder);
    // Any trouble in opening the store is then told at once.
    post([](Store&) {});
}

Archive::~Archive() {
    executor_.finish(engine::Lane::saving);
}

Store& Archive::store_of(Desk& desk) {
    if (!desk.store) {
        desk.store.emplace(desk.folder);
    }
    return *desk.store;
}

void Archive::pass_on_news(Desk& desk) {
    Store& store = store_of(desk);
    desk.tell(store.file().trouble(), store.file().trouble_detail());
    if (store.take_wish_for_upkeep()) {
        desk.wants_upkeep = true;
    }
}

bool Archive::take_wish_for_upkeep() {
    return desk_->wants_upkeep.exchange(false);
}

void Archive::serve(Desk& desk, const std::function<void(Store&)>& job) {
    try {
        job(store_of(desk));
        pass_on_news(desk);
    } catch (const std::exception& error) {
        desk.tell(StoreTrouble::cannot_save, error.what());
    } catch (...) {
        desk.tell(StoreTrouble::cannot_save, desk.folder);
    }
}

void Archive::post(std::function<void(Store&)> job) {
    executor_.run(engine::Lane::saving, [desk = desk_, job = std::move(job)] { serve(*desk, job); });
}

std::optional<Archive::Notice> Archive::take_notice() {
    const std::lock_guard lock(desk_->mutex);
    if (desk_->notices.empty()) {
        return std::nullopt;
    }
    Notice notice = std::move(desk_->notices.front());
    desk_->notices.pop_front();
    return notice;
}

} // namespace hopstone
