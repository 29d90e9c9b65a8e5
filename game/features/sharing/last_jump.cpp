#include "game/features/sharing/last_jump.hpp"

#include "game/sim/rulesets/adventure.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

Phrase last_jump_text(const std::optional<Miss>& miss, const Words& words) {
    if (miss && miss->hit_hazard()) {
        return words[miss->hit_blade ? "share.blade" : "share.spark"];
    }
    if (miss && miss->error != 0) {
        return words.say(miss->error < 0 ? "share.short" : "share.long", std::abs(miss->error));
    }
    return {};
}

} // namespace

LandId LastJump::land() const {
    const Piece* underfoot = platform_piece(recorded.at_rest, platform());
    return underfoot != nullptr ? underfoot->shown_land() : LandId::dawn;
}

std::optional<LastJump> last_jump_of(const std::shared_ptr<const Replay>& replay) {
    const bool has_jumps = std::holds_alternative<JumpLog>(replay->log);
    std::optional<RecordedJump> recorded = has_jumps ? recorded_jump(replay, final_jump_of(*replay)) : std::nullopt;
    if (!recorded) {
        return std::nullopt;
    }
    LastJump last{std::move(*recorded)};
    if (last.recorded.jump) {
        last.judgement = judge(last.recorded.before_press, *last.recorded.jump);
    }
    return last;
}

std::string boast_about(const Replay& replay, const LastJump& last, const Words& words) {
    const std::string_view key = replay.table == tables::assisted ? "share.assisted_run" : "share.run";
    const std::string_view land = words.in("land", name_of(last.land()));
    const Phrase table = ranking_label({replay.table, replay.rules}, words);
    Phrase run = words.say(key, replay.score, last.platform(), land);
    if (grade_of_rules(replay.rules) > 0) {
        run = words.say(reaches_summit(replay) ? "share.summit" : "share.adventure", replay.score, table, land);
    }
    const Phrase ending = last_jump_text(last.miss(), words);
    return std::string(ending.view().empty() ? run.view() : words.say("share.both", run, ending).view());
}

} // namespace hopstone
