#include "game/store/maintenance.hpp"

#include "game/store/packing_rows.hpp"

#include <utility>

namespace hopstone {
namespace {

/// Maintenance is requested again after the next run, so a failure only ends this round of it.
void wait_for_next_request(const std::exception& /*error*/) {}

} // namespace

std::optional<std::vector<RunDraft>> StoreMaintenance::work(Store& store) {
    switch (step_) {
    case Step::keep_packed:
        // A store that can't be written would offer the same runs for ever.
        if (const bool is_written = packed_.empty() || keep_packed(store, packed_); !is_written) {
            return std::vector<RunDraft>{};
        }
        step_ = Step::update_backup;
        break;
    case Step::update_backup:
        if (!store.backups().update()) {
            downgrade_copy_.emplace(store.file());
            step_ = Step::copy_for_downgrade;
        }
        break;
    case Step::copy_for_downgrade: step_ = downgrade_copy_->work() ? step_ : Step::renew_backup; break;
    case Step::renew_backup: step_ = store.backups().renew() ? step_ : Step::find_runs; break;
    case Step::find_runs: return find_runs(store);
    }
    return std::nullopt;
}

std::optional<std::vector<RunDraft>> StoreMaintenance::find_runs(Store& store) {
    if (downgrade_copy_->is_owed()) {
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
    if (step_.is_waiting()) {
        return;
    }
    const bool is_requested = store_.take_maintenance_request();
    if (is_requested || !has_begun_) {
        has_begun_ = true;
        work_on_store({});
    }
}

void Maintenance::work_on_store(std::vector<Packing> packed) {
    step_ = store_.run_in_slices<StoreMaintenance>(std::move(packed))
                .then([this](const std::vector<RunDraft>& runs) { pack(runs); }, wait_for_next_request);
}

void Maintenance::pack(const std::vector<RunDraft>& runs) {
    const auto keep = [this](const std::vector<Packing>& packed) {
        if (!packed.empty()) {
            work_on_store(packed);
        }
    };
    if (!runs.empty()) {
        step_ = store_.executor()
                    .run_in_slices(engine::Lane::files, std::make_shared<RunPacker>(runs))
                    .then(keep, wait_for_next_request);
    }
}

} // namespace hopstone
