#include "engine/ui/text_editor.hpp"

#include "engine/core/text.hpp"

#include <algorithm>
#include <cstring>

// stb_textedit is included twice: once for its types, and once, told what a string is, for its code.
#define STB_TEXTEDIT_CHARTYPE char32_t
#include <stb_textedit.h>

namespace {

// NOLINTNEXTLINE(performance-enum-size): stb_textedit takes its keys as int.
enum Key : int {
    key_left = 1,
    key_right,
    key_up,
    key_down,
    key_page_up,
    key_page_down,
    key_line_start,
    key_line_end,
    key_text_start,
    key_text_end,
    key_delete,
    key_backspace,
    key_undo,
    key_redo,
    key_word_left,
    key_word_right,
    with_shift = 0x100,
};

int length_of(const std::u32string* text) {
    return static_cast<int>(text->size());
}

int insert_into(std::u32string* text, int place, const char32_t* added, int count) {
    text->insert(static_cast<std::size_t>(place), added, static_cast<std::size_t>(count));
    return 1;
}

} // namespace

// The field finds the caret's place from the pointer itself, so stb_textedit needs no true widths.
#define STB_TEXTEDIT_STRING std::u32string
#define STB_TEXTEDIT_STRINGLEN length_of
#define STB_TEXTEDIT_LAYOUTROW(row, text, start) (*(row) = {0, 0, 1, 0, 1, length_of(text) - (start)})
#define STB_TEXTEDIT_GETWIDTH(text, start, place) 0
#define STB_TEXTEDIT_KEYTOTEXT(key) (-1)
#define STB_TEXTEDIT_GETCHAR(text, place) (text)->at(static_cast<std::size_t>(place))
#define STB_TEXTEDIT_NEWLINE U'\n'
#define STB_TEXTEDIT_DELETECHARS(text, place, count)                                                                   \
    (text)->erase(static_cast<std::size_t>(place), static_cast<std::size_t>(count))
#define STB_TEXTEDIT_INSERTCHARS insert_into
#define STB_TEXTEDIT_IS_SPACE(character) ((character) == U' ')
#define STB_TEXTEDIT_K_SHIFT with_shift
#define STB_TEXTEDIT_K_LEFT key_left
#define STB_TEXTEDIT_K_RIGHT key_right
#define STB_TEXTEDIT_K_UP key_up
#define STB_TEXTEDIT_K_DOWN key_down
#define STB_TEXTEDIT_K_PGUP key_page_up
#define STB_TEXTEDIT_K_PGDOWN key_page_down
#define STB_TEXTEDIT_K_LINESTART key_line_start
#define STB_TEXTEDIT_K_LINEEND key_line_end
#define STB_TEXTEDIT_K_TEXTSTART key_text_start
#define STB_TEXTEDIT_K_TEXTEND key_text_end
#define STB_TEXTEDIT_K_DELETE key_delete
#define STB_TEXTEDIT_K_BACKSPACE key_backspace
#define STB_TEXTEDIT_K_UNDO key_undo
#define STB_TEXTEDIT_K_REDO key_redo
#define STB_TEXTEDIT_K_WORDLEFT key_word_left
#define STB_TEXTEDIT_K_WORDRIGHT key_word_right
#define STB_TEXTEDIT_IMPLEMENTATION
#include <stb_textedit.h>

namespace engine {
namespace {

std::u32string characters_in(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        characters += take_character(text);
    }
    return characters;
}

std::string utf8_of(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        append_character(text, character);
    }
    return text;
}

std::string on_one_line(std::string_view text) {
    std::string line(text);
    std::erase(line, '\r');
    std::ranges::replace_if(
        line, [](char byte) { return byte == '\n' || byte == '\t'; }, ' ');
    return printable(line);
}

/// 0 if the event edits nothing.
int editing_key_of(const InputEvent& event) {
    const int shift = event.shift ? with_shift : 0;
    if (event.strikes("left") || event.strikes("pad_leftshoulder")) {
        return (event.control ? key_word_left : key_left) | shift;
    }
    if (event.strikes("right") || event.strikes("pad_rightshoulder")) {
        return (event.control ? key_word_right : key_right) | shift;
    }
    if (event.strikes("home") || event.strikes("end")) {
        return (event.name == "home" ? key_text_start : key_text_end) | shift;
    }
    if (event.strikes("backspace") || event.strikes("pad_x")) {
        return key_backspace;
    }
    if (event.strikes("pad_y") || (event.control && (event.strikes("z") || event.strikes("y")))) {
        return event.name == "y" || event.shift ? key_redo : key_undo;
    }
    return event.strikes("delete") ? key_delete : 0;
}

} // namespace

struct TextEditor::State {
    std::u32string text;
    STB_TexteditState edit{};

    [[nodiscard]] std::size_t caret() const { return static_cast<std::size_t>(edit.cursor); }
    [[nodiscard]] bool has_selection() const { return edit.select_start != edit.select_end; }
    [[nodiscard]] std::size_t selection_from() const {
        return has_selection() ? static_cast<std::size_t>(std::min(edit.select_start, edit.select_end)) : caret();
    }
    [[nodiscard]] std::size_t selection_length() const {
        return static_cast<std::size_t>(std::abs(edit.select_end - edit.select_start));
    }
};

TextEditor::TextEditor(std::string_view text, std::size_t longest)
    : state_(std::make_unique<State>(State{characters_in(on_one_line(text))})),
      longest_(std::max(longest, state_->text.size())) {
    stb_textedit_initialize_state(&state_->edit, 1);
    state_->edit.cursor = length_of(&state_->text);
}

TextEditor::TextEditor(TextEditor&& other) noexcept = default;
TextEditor& TextEditor::operator=(TextEditor&& other) noexcept = default;
TextEditor::~TextEditor() = default;

bool TextEditor::handle(const InputEvent& event) {
    using Type = InputEvent::Type;
    const bool is_key = event.device == Device::keyboard && (event.type == Type::press || event.type == Type::repeat);
    if (event.type == Type::composition) {
        composition_ = on_one_line(first_characters(event.name, 2 * longest_));
    } else if (event.type == Type::text) {
        insert(event.name);
    } else if (event.type == Type::whole_text) {
        select_all();
        insert(event.name);
        move_caret_to(static_cast<std::size_t>(event.value.x), false);
    } else if (is_key && !composition_.empty()) {
        // The keys are the input method's until it has finished.
    } else if (event.control && event.presses("a")) {
        select_all();
    } else if (const int key = editing_key_of(event); key != 0) {
        stb_textedit_key(&state_->text, &state_->edit, key);
        stb_textedit_clamp(&state_->text, &state_->edit);
    } else {
        return false;
    }
    return true;
}

void TextEditor::insert(std::string_view text) {
    composition_.clear();
    const std::size_t room = longest_ - std::min(state_->text.size() - state_->selection_length(), longest_);
    std::u32string added = characters_in(on_one_line(first_characters(text, room)));
    if (added.empty()) {
        stb_textedit_cut(&state_->text, &state_->edit);
    } else {
        stb_textedit_paste(&state_->text, &state_->edit, added.data(), length_of(&added));
    }
}

void TextEditor::erase() {
    stb_textedit_key(&state_->text, &state_->edit, key_backspace);
}

void TextEditor::select_all() {
    move_caret_to(0, false);
    move_caret_to(state_->text.size(), true);
}

void TextEditor::move_caret_to(std::size_t place, bool extends_selection) {
    STB_TexteditState& edit = state_->edit;
    const int anchor = state_->has_selection() ? edit.select_start : edit.cursor;
    edit.cursor = edit.select_end = static_cast<int>(std::min(place, state_->text.size()));
    edit.select_start = extends_selection ? anchor : edit.cursor;
}

std::string TextEditor::selected_text() const {
    return utf8_of(std::u32string_view(state_->text).substr(state_->selection_from(), state_->selection_length()));
}

TextEditor::View TextEditor::view() const {
    const std::size_t from = state_->selection_from();
    if (composition_.empty()) {
        return {utf8_of(state_->text), state_->caret(), from, from + state_->selection_length(), false};
    }
    const std::u32string composed = characters_in(composition_);
    const std::size_t end = from + composed.size();
    return {utf8_of(std::u32string(state_->text).replace(from, state_->selection_length(), composed)), end, from, end,
            true};
}

} // namespace engine
