#include "game/sim/progress/deeds.hpp"

#include "game/sim/course/stretch.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace hopstone {
namespace {

/// Whether a ledger's entry is added up over every run. Any other keeps the best of one run.
bool is_total(std::string_view name) {
    static constexpr std::array totals{
        Deed::quick,     Deed::long_shots, Deed::perfect_long_shots, Deed::banks,       Deed::ramps,    Deed::springs,
        Deed::prizes,    Deed::rides,      Deed::perfect_rides,      Deed::perfect_ice, Deed::crumbles, Deed::hazards,
        Deed::set_pieces};
    return name.starts_with(daily_tries_entry) ||
           std::ranges::any_of(totals, [name](Deed deed) { return name_of(deed) == name; });
}

/// Whether a flight would have passed a ledge, but for the wall behind it.
bool overshoots(const JumpRecord& jump, const Piece& ledge, double gravity) {
    const double fall = jump.position.y - ball_radius - ledge.top();
    const double falling = std::sqrt(std::max(engine::square(jump.velocity.y) + 2 * gravity * fall, 0.0));
    const double reached = jump.position.x + jump.velocity.x * (jump.velocity.y + falling) / gravity;
    return reached + ball_radius > ledge.at.x + ledge.size.x / 2 + 0.06;
}

void note_obstacles(const Stretch& stretch, const JumpRecord& jump, double gravity, Ledger& ledger) {
    for (const Piece& piece : std::span(stretch).subspan(1)) {
        if (piece.kind == Kind::sparks || piece.motion) {
            ledger.note(Deed::hazards, 1);
        } else if (piece.kind == Kind::wall) {
            ledger.note(Deed::banks, overshoots(jump, stretch.front(), gravity) ? 1 : 0);
        } else {
            ledger.note(piece.kind == Kind::ramp ? Deed::ramps : Deed::springs, 1);
        }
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

Ledger deeds_in(const JumpLog& log, const Tuning& tuning) {
    std::vector<Stretch> stretches;
    for (std::span rest(log.pieces); !rest.empty();) {
        stretches.push_back(take_stretch(rest));
    }
    Ledger ledger;
    std::set<LandId> lands{LandId::dawn};
    std::size_t standing_on = 0;
    bool just_arrived = false;
    int quick_chain = 0;
    for (const JumpRecord& jump : log.jumps) {
        ledger.note(Deed::prizes, jump.bonus > 0 ? 1 : 0);
        const auto reached = static_cast<std::size_t>(jump.outcome.platform);
        const bool arrives = advances(jump.outcome.result) && reached + 1 < stretches.size();
        const bool quick = just_arrived && arrives && tuning.quick_points > 0 && jump.jump.wait <= tuning.quick_wait;
        just_arrived = arrives;
        quick_chain = quick ? quick_chain + 1 : 0;
        if (!arrives) {
            continue;
        }
        const Piece& platform = stretches[reached].front();
        ledger.note(Deed::quick, quick ? 1 : 0);
        ledger.note(Deed::quick_chain, quick_chain);
        note_obstacles(stretches[reached], jump, log.gravity, ledger);
        note_platform(platform, jump.outcome.result == Result::perfect,
                      platform.long_shot > 0 && reached > standing_on + 1, ledger);
        for (; standing_on < reached; ++standing_on) {
            const bool ends_set_piece =
                stretches[standing_on + 1].front().set_piece && !stretches[standing_on + 2].front().set_piece;
            ledger.note(Deed::set_pieces, ends_set_piece ? 1 : 0);
        }
        lands.insert(platform.shown_land());
    }
    ledger.note(Deed::lands, std::ssize(lands));
    ledger.note(Deed::long_shots_in_run, ledger[name_of(Deed::long_shots)]);
    return ledger;
}

} // namespace hopstone
