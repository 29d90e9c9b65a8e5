#include "game/match/run_recorder.hpp"

#include "game/sim/sharing/challenge.hpp"

namespace hopstone {
namespace {

/// The entry as the match gives it, with what only the store knows of the run.
RunEntry as_stored(RunEntry entry, const RunEntry& stored) {
    entry.id = stored.id;
    entry.identity = stored.identity;
    entry.origin = stored.origin;
    entry.is_seed_chosen = stored.is_seed_chosen;
    return entry;
}

} // namespace

RunRecorder::RunRecorder(AsyncStore& store, const Clock& clock, LiveMatch& match, std::optional<RunDraft> continued,
                         SaveListener on_saved)
    : store_(store), clock_(clock), match_(match) {
    saved_->on_saved = std::move(on_saved);
    if (continued) {
        saved_->draft = std::move(*continued);
        written_ = all_of(*match.replay());
    }
    if (const std::optional<Rival>& rival = match.setup().rival; rival && !rival->is_own) {
        const Replay& raced = *rival->replay;
        saved_->draft.race = RaceEntry{raced.name, raced.score, challenge_text(challenge_of(raced, rival->ball))};
    }
    saved_->draft.entry.is_seed_chosen |= match.setup().seed && !match.mode().is_dated;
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
    if (const auto table = match_.table(); match_.is_ranked() && table != asked_about_) {
        asked_about_ = table;
        ask_for_bests(*table);
    }
}

void RunRecorder::ask_for_bests(const Table& table) {
    const Setup& setup = match_.setup();
    const bool races_own_best =
        setup.seed && !setup.rival && setup.mode->field == Field::endless_course && !match_.bests().best_on_seed;
    const bool is_dated = setup.seed && setup.mode->is_dated;
    const auto read = [saved = saved_, ranking = Ranking{table, setup.ruleset().number}, seed = setup.seed.value_or(0),
                       races_own_best, is_dated](Store& store) {
        const std::int64_t id = saved->draft.entry.id;
        return Records{is_dated ? store.bests_on_seed_besides(ranking, seed, id)
                                : Store::Bests{store.best_besides(ranking, id), store.statistics(ranking).furthest},
                       races_own_best ? store.best_on_seed(seed, ranking.rules) : std::nullopt};
    };
    records_ = store_.ask(read).then([this](const Records& records) { take_records(records); });
}

void RunRecorder::take_records(const Records& records) {
    match_.set_bests({records.bests.points, records.bests.platform, match_.bests().best_on_seed});
    if (!records.to_race || records.to_race->entry.score.points == 0) {
        return;
    }
    const auto race = [this](const std::shared_ptr<const Replay>& replay) {
        match_.set_bests({match_.bests().best, match_.bests().furthest, replay});
    };
    // A damaged replay costs the ghost, and not the run.
    const auto play_alone = [](const std::exception&) {};
    ghost_ = store_.executor()
                 .run_in_slices(engine::Lane::files, std::make_shared<StoredReplay>(*records.to_race))
                 .then(race, play_alone);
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
    if (update.has(Cue::judged)) {
        count_release();
        release_error_ = match_.release_error();
    }
    if (match_.over()) {
        count_release();
    }
}

void RunRecorder::count_release() {
    if (release_error_) {
        store_.post([ranking = match_.entry().ranking(), error = *release_error_](Store& store) {
            store.count_release(ranking, error);
        });
        release_error_.reset();
    }
}

void RunRecorder::save(const std::string& name) {
    RunEntry entry = match_.entry();
    entry.name = name;
    entry.played_at = clock_.now();
    entry.day = clock_.local_day(entry.played_at);
    std::string head = match_.finish_line(name);
    std::string part;
    if (const Replay* replay = match_.replay()) {
        head = replay_head(*replay);
        part = replay_part(*replay, written_);
    }
    store_.post([saved = saved_, entry, head = std::move(head), part = std::move(part),
                 release_error = std::exchange(release_error_, std::nullopt)](Store& store) {
        RunDraft& draft = saved->draft;
        draft.entry = as_stored(entry, draft.entry);
        draft.replay_head = head;
        if (!part.empty()) {
            draft.replay_parts.push_back(part);
        }
        saved->stored = store.save(draft, release_error);
        if (saved->stored && saved->on_saved) {
            saved->on_saved(draft.entry);
        }
    });
    if (entry.finished) {
        note_deeds();
    }
}

void RunRecorder::note_deeds() {
    const Replay* replay = match_.replay();
    if (const auto* log = replay != nullptr ? std::get_if<JumpLog>(&replay->log) : nullptr) {
        store_.post([saved = saved_, log = *log, tuning = match_.setup().ruleset().tuning](Store& store) {
            const RunEntry& entry = saved->draft.entry;
            store.note_deeds({entry.identity, entry.score.jumps, deeds_in(log, tuning)});
        });
    }
}

void RunRecorder::conclude(std::function<void(const RunEntry&, bool is_stored)> then) {
    if (!match_.table()) {
        store_.post([entry = match_.entry(), then = std::move(then)](Store&) { then(entry, false); });
        return;
    }
    store_.post([saved = saved_, then = std::move(then)](Store&) { then(saved->draft.entry, saved->stored); });
    store_.update_backup();
}

} // namespace hopstone
