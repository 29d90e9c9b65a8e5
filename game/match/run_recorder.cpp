#include "game/match/run_recorder.hpp"

#include "engine/core/error.hpp"
#include "game/sim/sharing/challenge.hpp"

#include <algorithm>

namespace hopstone {
namespace {

constexpr std::size_t table_length = 10;

void take_place(const RunEntry& entry, std::vector<RunEntry>& table) {
    std::erase_if(table, [&](const RunEntry& other) { return other.id == entry.id; });
    const auto behind = std::find_if(table.begin(), table.end(),
                                     [&](const RunEntry& other) { return other.score.points < entry.score.points; });
    table.insert(behind, entry);
    table.resize(std::min(table.size(), table_length));
}

/// The entry as the match gives it, with what only the store knows of the run.
RunEntry as_stored(RunEntry entry, const RunEntry& stored) {
    entry.id = stored.id;
    entry.identity = stored.identity;
    entry.origin = stored.origin;
    entry.is_seed_chosen = stored.is_seed_chosen;
    entry.day = local_day(entry.played_at);
    return entry;
}

} // namespace

RunRecorder::RunRecorder(AsyncStore& store, LiveMatch& match, std::optional<RunDraft> continued, Receipt receipt)
    : store_(store), match_(match) {
    saved_->receipt = std::move(receipt);
    if (continued) {
        saved_->draft = std::move(*continued);
        written_ = all_of(*match.replay());
    }
    if (const std::optional<Rival>& rival = match.setup().rival; rival && !rival->is_own) {
        const Replay& raced = *rival->replay;
        saved_->draft.race = RaceEntry{raced.name, raced.score, challenge_text(challenge_of(raced, rival->ball))};
    }
    saved_->draft.entry.is_seed_chosen |= match.setup().seed && match.mode().seed_of_day == nullptr;
}

RunRecorder::~RunRecorder() {
    count_release();
    note_time();
    store_.post([saved = saved_](Store& store) { store.disown(saved->draft.entry.id); });
}

void RunRecorder::note_time() {
    store_.post([saved = saved_, step = match_.tick()](Store& store) {
        RunEntry& entry = saved->draft.entry;
        if (entry.id != 0 && !entry.finished && entry.rest_step < step) {
            entry.rest_step = step;
            saved->stored = store.save(saved->draft);
        }
    });
}

void RunRecorder::follow_bests() {
    if (const auto table = match_.table(); table && table != asked_about_) {
        asked_about_ = table;
        ask_for_bests(*table);
    }
    if (engine::is_ready(records_)) {
        const Records records = std::exchange(records_, {}).get();
        PersonalBests past = match_.bests();
        past.best = records.bests.points;
        past.furthest = records.bests.platform;
        match_.set_bests(past);
        if (records.to_race && records.to_race->entry.score.points > 0) {
            ghost_reader_ = std::make_shared<StoredReplay>(*records.to_race);
            ghost_ = store_.executor().run_in_slices(engine::Lane::files, ghost_reader_);
        }
    }
    if (engine::is_ready(ghost_)) {
        take_ghost();
    }
}

void RunRecorder::ask_for_bests(const Table& table) {
    const Setup& setup = match_.setup();
    const bool races_own_best =
        setup.seed && !setup.rival && setup.mode->field == Field::endless_course && !match_.bests().best_on_seed;
    const bool is_dated = setup.seed && setup.mode->seed_of_day != nullptr;
    records_ = store_.ask([saved = saved_, ranking = Ranking{table, setup.ruleset().number},
                           seed = setup.seed.value_or(0), races_own_best, is_dated](Store& store) {
        const std::int64_t id = saved->draft.entry.id;
        return Records{is_dated ? store.bests_on_seed_besides(ranking, seed, id)
                                : Store::Bests{store.best_besides(ranking, id), store.statistics(ranking).furthest},
                       races_own_best ? store.best_on_seed(seed, ranking.rules) : std::nullopt};
    });
}

void RunRecorder::take_ghost() {
    const auto ghost = std::exchange(ghost_, {});
    ghost_reader_.reset();
    try {
        PersonalBests past = match_.bests();
        past.best_on_seed = ghost.get();
        match_.set_bests(past);
    } catch (const engine::BadInput&) {
        // A damaged replay costs the ghost, and not the run.
        return;
    }
}

void RunRecorder::note(const MatchUpdate& update, const std::string& name) {
    if (!match_.table()) {
        return;
    }
    if (update.has(Cue::scored)) {
        save(name);
    } else if (update.has(Cue::waited)) {
        note_time();
    }
    const bool is_stored_anyway = update.has(Cue::scored) || match_.over();
    if (update.has(Cue::judged)) {
        count_release();
        release_error_ = match_.release_error();
    }
    if (is_stored_anyway) {
        count_release();
    }
}

void RunRecorder::count_release() {
    if (const std::optional<Millis> error = std::exchange(release_error_, std::nullopt)) {
        store_.post(
            [ranking = match_.entry().ranking(), error](Store& store) { store.count_release(ranking, *error); });
    }
}

void RunRecorder::save(const std::string& name) {
    RunEntry entry = match_.entry();
    entry.name = name;
    entry.played_at = current_time();
    std::string head = match_.finish_line(name);
    std::string part;
    if (const Replay* replay = match_.replay()) {
        head = replay_head(*replay);
        part = replay_part(*replay, written_);
    }
    store_.post([saved = saved_, entry, head = std::move(head), part = std::move(part)](Store& store) {
        RunDraft& draft = saved->draft;
        draft.entry = as_stored(entry, draft.entry);
        draft.replay_head = head;
        if (!part.empty()) {
            draft.replay_parts.push_back(part);
        }
        saved->stored = store.save(draft);
        if (saved->stored && saved->receipt) {
            saved->receipt(draft.entry);
        }
    });
}

std::shared_future<StoredResult> RunRecorder::conclude(std::function<void(const StoredResult&)> then) {
    if (!match_.table()) {
        return store_.ask([standing = StoredResult{match_.entry()}, then = std::move(then)](Store&) {
            then(standing);
            return standing;
        });
    }
    auto answer = store_.ask([saved = saved_, then = std::move(then)](Store& store) {
        const RunEntry& entry = saved->draft.entry;
        StoredResult standing{entry, saved->stored, store.top(entry.ranking(), table_length)};
        take_place(entry, standing.table);
        if (!entry.course.empty()) {
            standing.best_strokes = store.best_strokes(entry.seed);
        }
        then(standing);
        return standing;
    });
    store_.post([](Store& store) { store.backups().update(); });
    return answer;
}

} // namespace hopstone
