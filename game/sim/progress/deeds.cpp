#include "game/sim/progress/deeds.hpp"

#include "game/sim/course/stretch.hpp"
#include "game/sim/generator/adventure/road.hpp"

#include <algorithm>
#include <cmath>

namespace hopstone {
namespace {

/// Whether a ledger's entry is added up over every run. Any other keeps the best of one run.
bool is_total(std::string_view name) {
    static constexpr std::array totals{Deed::quick,       Deed::long_shots, Deed::perfect_long_shots,
                                       Deed::banks,       Deed::ramps,      Deed::springs,
                                       Deed::prizes,      Deed::rides,      Deed::perfect_rides,
                                       Deed::perfect_ice, Deed::crumbles,   Deed::hazards,
                                       Deed::set_pieces,  Deed::gates,      Deed::summits,
                                       Deed::drills};
    return name.starts_with(daily_tries_entry) ||
           std::ranges::any_of(totals, [name](Deed deed) { return name_of(deed) == name; });
}

/// Where a flight would come down to a platform's top, with nothing in its way.
double comes_down_at(const JumpRecord& jump, const Piece& platform, double gravity) {
    const double fall = jump.position.y - ball_radius - platform.top();
    const double falling = std::sqrt(std::max(engine::square(jump.velocity.y) + 2 * gravity * fall, 0.0));
    return jump.position.x + jump.velocity.x * (jump.velocity.y + falling) / gravity;
}

void note_obstacles(std::span<const Piece> stretch, const JumpRecord& jump, const Tuning& tuning, Ledger& ledger) {
    const Piece& platform = stretch.front();
    const double reached = comes_down_at(jump, platform, tuning.gravity) + ball_radius;
    for (const Piece& piece : stretch.subspan(1)) {
        if (piece.kind == Kind::sparks || piece.motion) {
            ledger.note(Deed::hazards, 1);
        } else if (piece.kind == Kind::wall) {
            ledger.note(Deed::banks, reached > platform.at.x + platform.size.x / 2 + 0.06 ? 1 : 0);
        } else {
            // The Adventure's wider platforms can also be reached over their pads.
            const bool bounced = tuning.grade == 0 || reached < platform.at.x - platform.size.x / 2;
            ledger.note(piece.kind == Kind::ramp ? Deed::ramps : Deed::springs, bounced ? 1 : 0);
        }
    }
}

void note_adventure(const Piece& platform, const Outcome& outcome, int grade, Ledger& ledger) {
    if (outcome.charm) {
        ledger.note(Deed::gates, 1);
        ledger.note(std::string(charm_entry).append(name_of(*outcome.charm)), 1);
        ledger.note(grade_entry(camp_entry, grade), static_cast<int>(platform.shown_land()));
    }
    if (platform.kind == Kind::goal) {
        // A run from a camp numbers its platforms from its own first.
        const bool is_whole_road = platform.stretch == summit_platform;
        ledger.note(Deed::summits, 1);
        ledger.note(Deed::summit_grade, grade);
        ledger.note(Deed::whole_road_grade, is_whole_road ? grade : 0);
        ledger.note(grade_entry(summit_entry, grade), 1);
    }
}

void note_platform(const Piece& platform, bool perfect, bool long_shot, Ledger& ledger) {
    const auto count = [&](Deed deed, bool done) { ledger.note(deed, done ? 1 : 0); };
    const bool travels = static_cast<bool>(platform.motion);
    count(Deed::long_shots, long_shot);
    count(Deed::perfect_long_shots, long_shot && perfect);
    count(Deed::rides, travels);
    count(Deed::perfect_rides, travels && perfect);
    count(Deed::perfect_ice, platform.kind == Kind::ice && perfect);
    count(Deed::crumbles, platform.kind == Kind::crumble);
}

} // namespace

void Ledger::note(std::string_view name, std::int64_t amount) {
    if (amount > 0) {
        std::int64_t& held = amounts_[std::string(name)];
        held = is_total(name) ? held + amount : std::max(held, amount);
    }
}

void Ledger::merge(const Ledger& more) {
    for (const auto& [name, amount] : more.amounts_) {
        note(name, amount);
    }
}

std::int64_t Ledger::operator[](std::string_view name) const {
    const auto found = amounts_.find(name);
    return found != amounts_.end() ? found->second : 0;
}

void DeedCounter::count_new_jumps(const JumpLog& log, const Tuning& tuning) {
    for (; jumps_counted_ < log.jumps.size(); ++jumps_counted_) {
        const JumpRecord& jump = log.jumps[jumps_counted_];
        ledger_.note(Deed::prizes, jumps_counted_ > 0 && log.jumps[jumps_counted_ - 1].bonus > 0 ? 1 : 0);
        const bool is_on_course = !log.pieces.empty() && jump.outcome.platform <= log.pieces.back().stretch;
        const bool arrives = advances(jump.outcome.result) && is_on_course;
        const bool quick = just_arrived_ && arrives && tuning.quick_points > 0 && jump.jump.wait <= tuning.quick_wait;
        just_arrived_ = arrives;
        quick_chain_ = quick ? quick_chain_ + 1 : 0;
        if (arrives) {
            ledger_.note(Deed::quick, quick ? 1 : 0);
            ledger_.note(Deed::quick_chain, quick_chain_);
            count_landing(log, jump, tuning);
        }
    }
    has_last_prize_ = !log.jumps.empty() && log.jumps.back().bonus > 0;
}

void DeedCounter::count_landing(const JumpLog& log, const JumpRecord& jump, const Tuning& tuning) {
    const int reached = jump.outcome.platform;
    const std::span<const Piece> stretch = log.stretch(reached);
    const Piece& platform = stretch.front();
    note_obstacles(stretch, jump, tuning, ledger_);
    note_adventure(platform, jump.outcome, tuning.grade, ledger_);
    note_platform(platform, jump.outcome.result == Result::perfect,
                  platform.long_shot > 0 && reached > standing_on_ + 1, ledger_);
    for (; standing_on_ < reached; ++standing_on_) {
        const std::span<const Piece> beyond = log.stretch(standing_on_ + 2);
        const bool ends_set_piece =
            log.stretch(standing_on_ + 1).front().set_piece && (beyond.empty() || !beyond.front().set_piece);
        ledger_.note(Deed::set_pieces, ends_set_piece ? 1 : 0);
    }
    lands_.insert({log.pieces.front().shown_land(), platform.shown_land()});
}

Ledger DeedCounter::ledger() const {
    Ledger whole = ledger_;
    whole.note(Deed::prizes, has_last_prize_ ? 1 : 0);
    whole.note(Deed::lands, std::max<std::int64_t>(std::ssize(lands_), 1));
    whole.note(Deed::charms, ledger_[name_of(Deed::gates)]);
    whole.note(Deed::long_shots_in_run, ledger_[name_of(Deed::long_shots)]);
    return whole;
}

void note_score(Ledger& ledger, const Score& score, int platform) {
    ledger.note(Deed::platform, platform);
    ledger.note(Deed::score, score.points);
    ledger.note(Deed::streak, score.longest_streak);
    ledger.note(Deed::perfects, score.perfects);
}

Ledger deeds_in(const JumpLog& log, const Tuning& tuning) {
    DeedCounter counter;
    counter.count_new_jumps(log, tuning);
    return counter.ledger();
}

} // namespace hopstone
