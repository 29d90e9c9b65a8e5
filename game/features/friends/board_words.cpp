#include "game/features/friends/board_words.hpp"

namespace hopstone {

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
