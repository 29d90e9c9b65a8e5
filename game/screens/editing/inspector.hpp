#pragma once

#include "game/editor/properties.hpp"
#include "game/screens/editing/editing.hpp"
#include "game/screens/kit/menu_screen.hpp"

namespace hopstone {

/// The panel of exact values, and the typing of them.
class Inspector {
public:
    static constexpr double width = 276;

    Inspector(const Kit& kit, const Studio& studio, EditorDocument& document)
        : kit_(kit), host_(studio.host), notices_(studio.notices), document_(document) {}
    Inspector(const Inspector&) = delete;
    Inspector& operator=(const Inspector&) = delete;
    ~Inspector() { host_.accept_text(false); }

    /// The height of its heading and rows.
    [[nodiscard]] double height() const;
    /// Returns the caret's place, while something is being typed.
    std::optional<Bounds> compose(Widgets& ui, Vec2 corner) const;

    [[nodiscard]] bool is_typing() const { return typing_.has_value(); }
    /// Takes the keyboard while something is being typed. Returns whether it took the event.
    bool handle(const InputEvent& event);
    /// Takes what has been typed so far.
    void finish_typing();

private:
    struct Typing {
        std::size_t row;
        std::string text;
        /// The first thing typed takes the place of what was there.
        bool is_whole_selected = true;
        std::string composition{};
    };

    [[nodiscard]] std::size_t spark() const;
    [[nodiscard]] std::vector<Property> rows() const { return properties_of(document_, spark()); }
    [[nodiscard]] Phrase heading() const;
    void begin_typing(std::size_t row);
    void add_text(std::string_view text);
    void take_key(const InputEvent& event);
    void compose_choice(Widgets& ui, const Bounds& well, const Property& row) const;
    [[nodiscard]] Bounds draw_typing(const Widgets& ui, const Bounds& well) const;

    Kit kit_;
    Host& host_;
    Notices& notices_;
    EditorDocument& document_;
    std::optional<Typing> typing_;
    std::size_t spark_ = 0;

    std::function<void(std::size_t)> type_in_ = [this](std::size_t row) { begin_typing(row); };
    std::function<void()> next_spark_ = [this] { spark_ = spark() + 1; };
};

} // namespace hopstone
