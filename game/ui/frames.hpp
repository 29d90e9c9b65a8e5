// The three shapes that screens come in. Each has a body that scrolls, and parts that stay in view.

#pragma once

#include "engine/ui/widgets.hpp"
#include "game/view/art/style/page.hpp"

namespace hopstone {

namespace ui = engine::ui;
using engine::Ink;
using engine::Place;
using engine::Skin;
using engine::Theme;
using engine::Widget;

Theme theme_of(const Looks& looks);

struct PageParts {
    /// The button that goes back, the title and whatever stands beside them.
    Widget header{};
    Widget top{};
    Widget body{};
    Widget footer{};
    /// The most that a wide window gives it.
    double width = 560;
    /// Keeps one height whatever its body, so that its tabs stay under the pointer.
    bool is_tall = false;
    /// The body's id. A body with another id has its own scrolling.
    std::string_view list_id = "body";
};

/// Whether a page fills the window, and does not stand on a card.
bool is_page_full(Vec2 page_size);

Widget page_frame(PageParts parts, Vec2 page_size);
/// A small card in the middle, which dims what it is over.
Widget dialog_frame(Widget body, Widget footer);
/// A card that leaves the scene clear. It keeps within aside_room().
Widget aside_frame(Widget body, Widget footer, Vec2 page_size);

} // namespace hopstone
