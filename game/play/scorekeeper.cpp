#include "game/play/scorekeeper.hpp"

#include "engine/core/error.hpp"

#include "game/sharing/challenge.hpp"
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

std::shared_ptr<const Replay> ghost_on(Store& store, std::uint64_t seed, int rules) {
    const auto best = store.best_on_seed(seed, rules);
    if (!best || best->entry.score.points == 0) {
        return nullptr;
    }
    try {
        return std::make_shared<const Replay>(best->replay());
    } catch (const engine::BadInput&) {
        // A damaged replay costs the ghost, and not the run.
        return nullptr;
    }
}

} // namespace

Scorekeeper::Scorekeeper(Archive& archive, LiveMatch& match, std::optional<RunDraft> continued, Receipt receipt)
    : archive_(archive), match_(match) {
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
    saved_->draft.displaces_unfinished = match.mode().field == Field::endless_course;
}

Scorekeeper::~Scorekeeper() {
    count_release();
    note_time();
    archive_.post([saved = saved_](Store& store) { store.disown(saved->draft.entry.id); });
}

void Scorekeeper::note_time() {
    archive_.post([saved = saved_, step = match_.tick()](Store& store) {
        RunEntry& entry = saved->draft.entry;
        if (entry.id != 0 && !entry.finished && entry.rest_step < step) {
            entry.rest_step = step;
            saved->stored = store.save(saved->draft);
        }
    });
}

void Scorekeeper::follow_past() {
    if (const auto table = match_.table(); table && table != asked_about_) {
        asked_about_ = table;
        const Setup& setup = match_.setup();
        const bool races_own_best = !setup.rival && setup.mode->field == Field::endless_course;
        past_ = archive_.ask([saved = saved_, ranking = Ranking{*table, setup.ruleset().number},
                              seed = races_own_best ? setup.seed : std::nullopt](Store& store) {
            return Past{.best = store.best_besides(ranking, saved->draft.entry.id),
                        .furthest = store.statistics(ranking).furthest,
                        .best_on_seed = seed ? ghost_on(store, *seed, ranking.rules) : nullptr};
        });
    }
    if (engine::is_ready(past_)) {
        match_.set_past(std::exchange(past_, {}).get());
    }
}

void Scorekeeper::note(const News& news, const std::string& name) {
    if (!match_.table()) {
        return;
    }
    if (news.has(Cue::scored)) {
        save(name);
    } else if (news.has(Cue::waited)) {
        note_time();
    }
    const bool is_stored_anyway = news.has(Cue::scored) || match_.over();
    if (news.has(Cue::judged)) {
        count_release();
        release_error_ = match_.release_error();
    }
    if (is_stored_anyway) {
        count_release();
    }
}

void Scorekeeper::count_release() {
    if (const std::optional<Millis> error = std::exchange(release_error_, std::nullopt)) {
        archive_.post(
            [ranking = match_.entry().ranking(), error](Store& store) { store.count_release(ranking, *error); });
    }
}

void Scorekeeper::save(const std::string& name) {
    RunEntry entry = match_.entry();
    entry.name = name;
    entry.played_at = current_time();
    std::string head = match_.keepsake(name);
    std::string part;
    if (const Replay* replay = match_.replay()) {
        head = replay_head(*replay);
        part = replay_part(*replay, written_);
    }
    archive_.post([saved = saved_, entry, head = std::move(head), part = std::move(part)](Store& store) {
        RunDraft& draft = saved->draft;
        const std::int64_t id = draft.entry.id;
        const bool is_seed_chosen = draft.entry.is_seed_chosen;
        draft.entry = entry;
        draft.entry.is_seed_chosen = is_seed_chosen;
        draft.entry.id = id;
        draft.entry.day = local_day(entry.played_at);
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

std::shared_future<Standing> Scorekeeper::conclude(std::function<void(const Standing&)> then) {
    if (!match_.table()) {
        return archive_.ask([standing = Standing{match_.entry()}, then = std::move(then)](Store&) {
            then(standing);
            return standing;
        });
    }
    auto answer = archive_.ask([saved = saved_, then = std::move(then)](Store& store) {
        const RunEntry& entry = saved->draft.entry;
        Standing standing{entry, saved->stored, store.top(entry.ranking(), table_length)};
        take_place(entry, standing.table);
        if (!entry.course.empty()) {
            standing.best_strokes = store.best_strokes(entry.seed);
        }
        then(standing);
        return standing;
    });
    archive_.post([](Store& store) { store.file().back_up(); });
    return answer;
}

} // namespace hopstone
