#include "game/ui/faults.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "game/match/run_loader.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/view/scene/wording.hpp"

#include <algorithm>

namespace hopstone {
namespace {

/// A message of the form "path: cause" or "path:line: cause", taken apart.
struct Message {
    std::string_view file;
    std::string_view line;
    /// From the file's name on.
    std::string_view short_form;
};

Message parts_of(std::string_view message) {
    std::string_view place = message.substr(0, message.find(": "));
    const bool names_file = place.size() < message.size() && place.find_first_of("./\\") != std::string_view::npos;
    if (!names_file) {
        return {.file = {}, .line = {}, .short_form = message};
    }
    const std::size_t name_start = place.find_last_of("/\\") + 1;
    place.remove_prefix(name_start);
    const std::size_t colon = std::min(place.find(':'), place.size());
    const std::string_view after = place.substr(std::min(colon + 1, place.size()));
    return {place.substr(0, colon), after.substr(0, after.find_first_not_of("0123456789")), message.substr(name_start)};
}

bool is_english(const Words& words) {
    return words.code() == "en";
}

Phrase advice_for(const std::exception& error, const Message& message, std::string_view advice_key,
                  const Words& words) {
    if (dynamic_cast<const engine::BadInput*>(&error) == nullptr || message.file.empty()) {
        return words[advice_key];
    }
    const std::string file = engine::printable(message.file);
    return message.line.empty() ? words.say("fault.unreadable", file) : words.say("fault.mistake", file, message.line);
}

} // namespace

Phrase cause_text(std::string_view message, const Words& words) {
    const Message parts = parts_of(message);
    const std::string shown = engine::printable(is_english(words) ? parts.short_form : parts.file);
    if (shown.empty()) {
        return {};
    }
    const bool needs_line = !is_english(words) && !parts.line.empty();
    return words.say("fault.cause", needs_line ? words.say("fault.place", shown, parts.line) : Phrase(shown));
}

void open_fault(Ui& ui, Host& host, const std::exception& error, std::string_view title_key,
                std::string_view advice_key) {
    const Words& words = ui.words();
    host.report_error(error.what());
    if (const auto* fault = dynamic_cast<const BadChallenge*>(&error)) {
        open_choice(ui, words["challenge.refused"], refusal_of(*fault, words), {});
        return;
    }
    if (dynamic_cast<const CannotContinue*>(&error) != nullptr) {
        open_choice(ui, words[title_key], words["notice.cannot_continue"], {});
        return;
    }
    const Message message = parts_of(error.what());
    const std::string advice(advice_for(error, message, advice_key, words).view());
    const std::string cause = engine::printable(Phrase(message.short_form));
    if (is_english(words)) {
        open_choice(ui, words[title_key], advice + "\n\n" + cause, {});
    } else {
        const auto show_cause = [&ui, cause] { open_choice(ui, ui.words()["fault.details"], cause, {}); };
        open_choice(ui, words[title_key], advice, {{"fault.details", show_cause}});
    }
}

} // namespace hopstone
