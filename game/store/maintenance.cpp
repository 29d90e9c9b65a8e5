#include "game/store/maintenance.hpp"

#include "game/store/packing_rows.hpp"

#include <utility>

namespace hopstone {
namespace {

/// The maintenance is tried again after the next run, so a failure only ends this round of it.
template <typename Result> Result result_or_nothing(const std::shared_future<Result>& future) {
    try {
        return future.get();
    } catch (const std::exception&) {
        return {};
    }
}

} // namespace

std::optional<std::vector<RunDraft>> StoreMaintenance::work(Store& store) {
    switch (step_) {
    case Step::keep_packed:
        // A store that can't be written would offer the same runs for ever.
        if (!packed_.empty() && !keep_packed(store, packed_)) {
            return std::vector<RunDraft>{};
        }
        step_ = Step::update_backup;
        break;
    case Step::update_backup:
        if (!store.backups().update()) {
            released_copy_.emplace(store.file());
            step_ = Step::copy_for_release;
        }
        break;
    case Step::copy_for_release: step_ = released_copy_->work() ? step_ : Step::renew_backup; break;
    case Step::renew_backup: step_ = store.backups().renew() ? step_ : Step::find_runs; break;
    case Step::find_runs: return find_runs(store);
    }
    return std::nullopt;
}

std::optional<std::vector<RunDraft>> StoreMaintenance::find_runs(Store& store) {
    if (released_copy_->is_owed()) {
        return std::vector<RunDraft>{};
    }
    std::vector<RunDraft> runs = runs_to_pack(store);
    if (runs.empty() && reclaim_space(store)) {
        // The backup has as much free room in it.
        store.backups().ask_for_renewal();
        step_ = Step::renew_backup;
        return std::nullopt;
    }
    return runs;
}

void Maintenance::update() {
    if (engine::is_ready(store_work_.result)) {
        std::vector<RunDraft> runs = result_or_nothing(store_work_.result);
        store_work_ = {};
        if (!runs.empty()) {
            packer_ = std::make_shared<RunPacker>(std::move(runs));
            packed_ = store_.executor().run_in_slices(engine::Lane::files, packer_);
        }
    }
    if (engine::is_ready(packed_)) {
        std::vector<Packing> packings = result_or_nothing(packed_);
        packed_ = {};
        packer_.reset();
        if (!packings.empty()) {
            store_work_ = store_.run_in_slices<StoreMaintenance>(std::move(packings));
        }
    }
    is_wanted_ = store_.take_maintenance_request() || is_wanted_;
    if (is_wanted_ && !packer_ && !store_work_.job) {
        is_wanted_ = false;
        store_work_ = store_.run_in_slices<StoreMaintenance>();
    }
}

} // namespace hopstone
