#include "game/features/friends/board_words.hpp"

#include "game/view/scene/wording.hpp"

namespace hopstone {

std::vector<Phrase> overtaking_lines(const Overtaking& overtaking, const Words& words) {
    std::vector<Phrase> lines;
    if (!overtaking.passed.empty()) {
        const std::size_t others = overtaking.passed.size() - 1;
        const std::string& first = overtaking.passed.front();
        lines.push_back(
            words.say("board.passed", others > 0 ? words.say("board.and_others", others, first) : Phrase(first)));
    }
    if (overtaking.next) {
        lines.push_back(words.say("board.next", overtaking.next->name, overtaking.next->score));
    } else if (!overtaking.passed.empty()) {
        lines.emplace_back(words["board.leading"]);
    }
    if (overtaking.is_unsent) {
        lines.emplace_back(words["board.not_sent"]);
    }
    return lines;
}

Phrase board_failure_text(const BoardReply& reply, const Words& words) {
    if (reply.status == 0) {
        return words.say("board.no_answer", reply.error);
    }
    const Phrase key = Phrase::format("board.status_{}", reply.status);
    return words.has(key) ? Phrase(words[key]) : words.say("board.says", reply.error);
}

Phrase put_off_text(const BoardReply& reply, const Words& words) {
    return reply.status == 501 ? Phrase(words["board.run_needs_upgrade"]) : words.say("board.run_put_off", reply.error);
}

std::string_view short_address(std::string_view site) {
    site.remove_prefix(site.find("//") + 2);
    site.remove_suffix(1);
    return site;
}

} // namespace hopstone
