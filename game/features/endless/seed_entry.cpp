#include "engine/core/text.hpp"
#include "game/features/endless/endless.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/sharing/link.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/ui/text_entry.hpp"

namespace hopstone {
namespace {

constexpr std::string_view seed_keys = "1234567890ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t longest_seed = 20;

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

/// What is typed is added, and a seed that is pasted takes the place of what was there.
std::string add_to_seed(const std::string& text, const std::string& added) {
    const std::string pasted = engine::upper_case(without_addresses(added));
    std::string bare = pasted;
    std::erase_if(bare, [](char byte) { return !is_letter_or_digit(byte); });
    if (engine::count_characters(added) == 1) {
        return (text + bare).substr(0, longest_seed);
    }
    const std::string seed = parse_seed(pasted) ? bare : last_seed_in(pasted).value_or(text);
    return seed.size() <= longest_seed ? seed : text;
}

} // namespace

void open_seed_entry(Ui& ui, Host& host, const std::string& typed) {
    const auto accept = [&ui](const std::string& text) {
        const Words& words = ui.words();
        const std::optional<std::uint64_t> seed = parse_seed(text);
        if (!seed && !text.empty()) {
            open_choice(ui, words["seed_entry.refused"], words.say("seed_entry.example", example_code), {});
        } else if (seed && ruleset_numbered(rules_owning(*seed)) == nullptr) {
            open_choice(ui, words["seed_entry.refused"], words.say("seed_entry.newer", example_code), {});
        } else {
            ui.go(route::Play{{.seed = seed}});
        }
    };
    const auto add = [&ui](const std::string& text, const std::string& added) {
        if (mentions_challenge(added) || board_link_in(added)) {
            ui.go(route::Pasted{added});
            return text;
        }
        return add_to_seed(text, added);
    };
    open_text_entry(ui, host, {"seed_entry", seed_keys, add, accept}, typed);
}

} // namespace hopstone
