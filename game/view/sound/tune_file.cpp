#include "game/view/sound/tune_file.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/data/document.hpp"
#include "engine/data/file.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <sstream>

namespace hopstone {
namespace {

using engine::Value;

constexpr std::size_t largest_tune_file = std::size_t{64} * 1024;
constexpr int most_octave_marks = 2;
constexpr double soft_beat = 0.5;
constexpr std::array<std::string_view, 7> timbre_names{"sine", "reed", "bell", "noise", "pluck", "wood", "flute"};

/// Splits a text at white space.
std::vector<std::string> signs_in(const std::string& text) {
    std::vector<std::string> signs;
    std::istringstream stream(text);
    for (std::string sign; stream >> sign;) {
        signs.push_back(sign);
    }
    return signs;
}

int read_degree(const Value& source, const std::string& sign) {
    const auto up = std::ranges::count(sign, '\'');
    const auto down = std::ranges::count(sign, ',');
    const bool is_marked_digit = std::ssize(sign) == 1 + up + down && sign[0] >= '1' && sign[0] <= '7';
    if (!is_marked_digit || up + down > most_octave_marks) {
        source.fail(fmt::format("\"{}\" is not a note: write 1 to 7, with ' for an octave up or , for one down", sign));
    }
    return sign[0] - '1' + Key::degrees * static_cast<int>(up - down);
}

void add_sign(Line& line, const Value& source, const std::string& sign, Part::Role role) {
    if (sign == "-") {
        for (WrittenNote& written : line.notes) {
            written.length += written.step + written.length == line.steps ? 1 : 0;
        }
    } else if (sign != "." && role == Part::Role::drum) {
        if (sign != "x" && sign != "o") {
            source.fail(fmt::format("\"{}\" is not a beat: write x, or o for a soft one", sign));
        }
        line.notes.push_back({.step = line.steps, .force = sign == "x" ? 1 : soft_beat});
    } else if (sign != ".") {
        for (const std::string& note : engine::split_at('+', sign)) {
            line.notes.push_back({.step = line.steps, .degree = read_degree(source, note)});
        }
    }
    ++line.steps;
}

Line read_line(const Value& source, Part::Role role, int steps_each_bar) {
    Line line;
    for (const std::string& bar : engine::split_at('|', engine::trimmed(source.word()))) {
        const auto signs = signs_in(bar);
        if (std::ssize(signs) != steps_each_bar) {
            source.fail(fmt::format("bar {} of '{}' has {} steps, but must have {}", line.steps / steps_each_bar + 1,
                                    source.key(), signs.size(), steps_each_bar));
        }
        for (const std::string& sign : signs) {
            add_sign(line, source, sign, role);
        }
    }
    if (line.steps == 0) {
        source.fail(fmt::format("'{}' has no bars", source.key()));
    }
    return line;
}

Part read_part(const Value& table, int steps_each_bar) {
    table.allow_only({"timbre", "gain", "attack", "sustain", "decay", "echo", "pan", "octave", "streak", "bars",
                      "hertz", "bend", "beats"});
    Part part;
    part.name = table.key();
    part.voice = {.timbre = static_cast<engine::Timbre>(table.at("timbre").choice(timbre_names)),
                  .gain = table.at("gain").number({0, 1}),
                  .decay = table.at("decay").number({0.02, 4}),
                  .attack = table.number_or("attack", {0.002, 2}, 0.004),
                  .echo = table.number_or("echo", {0, 1}, 0),
                  .pan = table.number_or("pan", {-1, 1}, 0),
                  .bus = engine::Bus::music};
    part.sustain = table.number_or("sustain", {0, 1}, 0);
    if (const Value* octave = table.find("octave")) {
        part.octave = static_cast<int>(octave->whole(-3, 2));
    }
    if (const Value* streak = table.find("streak")) {
        part.streak = static_cast<int>(streak->whole(0, 99));
    }
    if (const Value* beats = table.find("beats")) {
        part.role = Part::Role::drum;
        part.voice.pitch = table.at("hertz").number({30, 8000});
        part.voice.bend = table.number_or("bend", {0.1, 2}, 1);
        part.line = read_line(*beats, part.role, steps_each_bar);
    } else if (const Value* bars = table.find("bars")) {
        part.role = Part::Role::harmony;
        part.line = read_line(*bars, part.role, steps_each_bar);
    }
    return part;
}

TunePhrase read_phrase(const Value& table, int steps_each_bar) {
    table.allow_only({"chords", "melody"});
    TunePhrase phrase{.chords = {}, .melody = read_line(table.at("melody"), Part::Role::melody, steps_each_bar)};
    const Value& chords = table.at("chords");
    for (const std::string& sign : signs_in(chords.text())) {
        phrase.chords.push_back(read_degree(chords, sign));
    }
    if (const int bars = phrase.melody.steps / steps_each_bar; std::ssize(phrase.chords) != bars) {
        chords.fail(fmt::format("'chords' must have one for each of the melody's {} bars", bars));
    }
    return phrase;
}

template <std::size_t Count> std::array<int, Count> read_wholes(const Value& list, int least, int most) {
    return list.list_of<Count>([&](const Value& entry) { return static_cast<int>(entry.whole(least, most)); });
}

Key read_key(const Value& file) {
    Key key{.root = static_cast<int>(file.at("root").whole(55, 76)),
            .scale = read_wholes<Key::degrees>(file.at("scale"), 0, 11),
            .chimes = read_wholes<5>(file.at("chimes"), 1, Key::degrees)};
    for (int& degree : key.chimes) {
        --degree;
    }
    return key;
}

std::vector<std::size_t> read_form(const Value& source, std::span<const Value> phrases) {
    std::vector<std::size_t> form;
    for (const std::string& name : signs_in(source.word())) {
        const auto found =
            std::ranges::find(phrases, name, [](const Value& phrase) { return engine::lower_case(phrase.key()); });
        if (found == phrases.end()) {
            source.fail(fmt::format("there is no phrase called \"{}\"", name));
        }
        form.push_back(static_cast<std::size_t>(found - phrases.begin()));
    }
    return form;
}

} // namespace

Tune read_tune(std::string_view text, const std::string& source) {
    const Value file = Value::parse(text, source);
    file.require_format(1, "tune");
    file.allow_only({"format", "root", "scale", "chimes", "tempo", "beats", "swing", "form", "phrases", "parts"});

    Tune tune;
    tune.key = read_key(file);
    tune.step_seconds = 30 / file.at("tempo").number({40, 240});
    tune.steps_each_bar = 2 * static_cast<int>(file.at("beats").whole(2, 8));
    tune.swing = file.number_or("swing", {0, 0.5}, 0);
    for (const Value& phrase : file.at("phrases").entries()) {
        tune.phrases.push_back(read_phrase(phrase, tune.steps_each_bar));
    }
    for (const Value& part : file.at("parts").entries()) {
        tune.parts.push_back(read_part(part, tune.steps_each_bar));
    }
    tune.form = read_form(file.at("form"), file.at("phrases").entries());
    return tune;
}

void Tunes::read(const std::string& folder, std::size_t number) {
    const std::string path = fmt::format("{}/{}.toml", folder, number == ending ? "ending" : land_names.at(number));
    try {
        tunes_.at(number) = read_tune(engine::read_file(path, largest_tune_file), path);
    } catch (const engine::BadInput& fault) {
        complaints_.emplace_back(fault.what());
    }
}

std::optional<Tunes> TuneReader::work() {
    tunes_.read(folder_, next_++);
    return next_ == Tunes::count ? std::optional(std::move(tunes_)) : std::nullopt;
}

} // namespace hopstone
