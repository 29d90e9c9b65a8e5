#include "engine/core/text.hpp"
#include "game/features/endless/endless.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/sharing/contents.hpp"
#include "game/sim/sharing/link.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/ui/text_entry.hpp"

namespace hopstone {
namespace {

constexpr std::string_view seed_keys = "1234567890ABCDEFGHJKMNPQRSTVWXYZ";
/// A challenge that is pasted is read at once, whatever its length. This is for one that a phone's keyboard types in.
constexpr std::size_t longest_code = 4000;

bool is_letter_or_digit(char byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'A' && byte <= 'Z');
}

/// The last word that is a seed, as in a copied result.
std::optional<std::string> last_seed_in(std::string_view text) {
    for (auto end = text.rbegin(); end != text.rend();) {
        end = std::find_if(end, text.rend(), is_letter_or_digit);
        const auto start = std::find_if_not(end, text.rend(), is_letter_or_digit);
        std::string word(start.base(), end.base());
        if (parse_seed(word)) {
            return word;
        }
        end = start;
    }
    return std::nullopt;
}

/// The seed that a text is, or that it ends with. Empty if there is none.
std::string seed_in(const std::string& text) {
    std::string bare = engine::upper_case(without_addresses(text));
    if (!parse_seed(bare)) {
        return last_seed_in(bare).value_or("");
    }
    std::erase_if(bare, [](char byte) { return !is_letter_or_digit(byte); });
    return bare;
}

void follow_code(Ui& ui, const std::string& text) {
    const Words& words = ui.words();
    if (is_challenge_or_link(text)) {
        ui.go(route::Pasted{text});
        return;
    }
    if (room_code_in(text)) {
        ui.go(route::JoinRoom{text});
        return;
    }
    // A typed code with a slip in it must not play the number that it happens to end with.
    const bool is_a_sentence = text.find(':') != std::string::npos || text.find("：") != std::string::npos;
    const std::string last_word = is_a_sentence ? seed_in(text) : "";
    const std::optional<std::uint64_t> seed = parse_seed(last_word.empty() ? engine::upper_case(text) : last_word);
    if (!seed && !engine::trimmed(text).empty()) {
        open_choice(ui, words["code_entry.refused"], words.say("code_entry.example", example_code), {});
    } else if (seed && ruleset_numbered(rules_owning(*seed)) == nullptr) {
        open_choice(ui, words["code_entry.refused"], words.say("code_entry.newer", example_code), {});
    } else {
        ui.go(route::Play{{.seed = seed}});
    }
}

} // namespace

void open_code_entry(Ui& ui, Host& host, const std::string& typed) {
    const auto read_paste = [&ui](const std::string& pasted) -> std::optional<std::string> {
        if (is_challenge_or_link(pasted)) {
            ui.go(route::Pasted{pasted});
            return std::nullopt;
        }
        const std::string seed = seed_in(pasted);
        return seed.empty() ? std::string(engine::trimmed(pasted)) : seed;
    };
    const auto accept = [&ui](const std::string& text) { follow_code(ui, text); };
    const std::string start = typed.size() > 1 ? seed_in(typed) : engine::upper_case(typed);
    open_text_entry(ui, host, {"code_entry", seed_keys, longest_code, accept, read_paste}, start);
}

} // namespace hopstone
