#pragma once

#include "engine/core/input.hpp"

#include <memory>

namespace engine {

/// One line of text that is being typed, with a caret, a selection and undo. Places count characters.
class TextEditor {
public:
    /// What a field shows. An input method's unfinished text stands in the place of the selection.
    struct View {
        std::string text;
        std::size_t caret;
        std::size_t marked_from;
        std::size_t marked_to;
        /// Whether the marked part is unfinished text, and not the selection.
        bool is_composing;
    };

    /// The text grows to no more than `longest` characters, but one that begins longer is not cut.
    TextEditor(std::string_view text, std::size_t longest);
    TextEditor(TextEditor&& other) noexcept;
    TextEditor& operator=(TextEditor&& other) noexcept;
    ~TextEditor();

    /// Takes typed text, and the keys and gamepad buttons that edit. Returns whether the event was one of those.
    bool handle(const InputEvent& event);

    /// Takes the place of the selection. Line breaks become spaces.
    void insert(std::string_view text);
    /// Removes the selection, or else the character before the caret.
    void erase();
    void select_all();
    void move_caret_to(std::size_t place, bool extends_selection);

    /// With an input method's unfinished text, so that nothing on show is lost.
    [[nodiscard]] std::string text() const { return view().text; }
    [[nodiscard]] std::string selected_text() const;
    [[nodiscard]] View view() const;

private:
    struct State;

    std::unique_ptr<State> state_;
    std::size_t longest_;
    std::string composition_;
};

} // namespace engine
