#pragma once

#include "game/features/editor/model/editor_document.hpp"

namespace hopstone {

/// One row of exact values: of the course, or of what is selected.
struct Property {
    enum class Form : std::uint8_t { numbers, text, choice };

    /// The property's name in the language files.
    std::string_view name;
    Form form = Form::numbers;
    /// As it would be typed, or for a choice, the key of its words.
    std::string value{};
    std::string_view unit{};
    /// Takes what was typed. Returns false, and changes nothing, if that is not of the right form.
    std::function<bool(EditorDocument&, std::string_view typed)> set{};
    /// For a choice, goes to the next or the previous.
    std::function<void(EditorDocument&, int by)> turn{};
};

/// Everything that a course file can say of the selection, or of the course if nothing is selected.
/// Of a cage, it is one spark's values.
std::vector<Property> properties_of(const EditorDocument& document, std::size_t spark);

/// Separated by commas, spaces or a multiplication sign, and with or without their unit. Nothing unless there are
/// `count`.
std::optional<std::vector<double>> numbers_in(std::string_view typed, std::size_t count);

} // namespace hopstone
