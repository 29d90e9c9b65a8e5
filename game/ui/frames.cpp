#include "game/ui/frames.hpp"

namespace hopstone {
namespace {

constexpr double dialog_width = 420;
constexpr double tallest_page = 620;

Widget card_of(Widget body, Widget footer, double padding) {
    return ui::column(ui::list("body", std::move(body)), std::move(footer))
        .spaced(space::inset)
        .padded({padding, padding})
        .with_skin(Skin::card);
}

} // namespace

Theme theme_of(const Looks& looks) {
    Theme theme{.card = palette::plum,
                .raised = engine::rgb(0x483a72),
                .text = palette::cream,
                .quiet = palette::lilac,
                .highlight = palette::gold,
                .action = palette::red,
                .good = palette::mint};
    if (looks.high_contrast) {
        theme.card = engine::black;
        theme.raised = engine::rgb(0x262626);
        theme.text = theme.quiet = engine::white;
        theme.is_stark = true;
    }
    return theme;
}

bool is_page_full(Vec2 page_size) {
    return is_narrow(page_size) || page_size.y < 440;
}

Widget page_frame(PageParts parts, Vec2 page_size) {
    Widget content = ui::column(std::move(parts.header), std::move(parts.top),
                                ui::list(parts.list_id, std::move(parts.body)).grown(), std::move(parts.footer))
                         .at_most_wide(parts.width);
    if (is_page_full(page_size)) {
        return ui::column(std::move(content).grown()).padded({space::inset, space::gap}).with_skin(Skin::page);
    }
    Widget card = std::move(content).spaced(space::inset).padded({space::section, space::margin}).with_skin(Skin::card);
    return ui::column(std::move(card).grown(parts.is_tall ? 1 : 0).at_most_tall(tallest_page))
        .padded({space::margin, space::margin})
        .packed(Place::centre)
        .with_skin(Skin::dimmer);
}

Widget dialog_frame(Widget body, Widget footer) {
    return ui::column(card_of(std::move(body), std::move(footer), space::margin)
                          .with_skin(Skin::dialog)
                          .at_most_wide(dialog_width))
        .padded({space::inset, space::inset})
        .packed(Place::centre)
        .with_skin(Skin::shade);
}

Widget aside_frame(Widget body, Widget footer, Vec2 page_size) {
    const Vec2 room = aside_room(page_size);
    const bool is_full = is_page_full(page_size);
    const double margin = is_full ? space::gap : space::section;
    Widget card = card_of(std::move(body), std::move(footer), is_full ? space::inset : space::section);
    if (room.x > 0) {
        return ui::column(std::move(card).with_width(room.x - 2 * margin).placed(Place::end))
            .padded({margin, margin})
            .packed(Place::centre);
    }
    return ui::column(std::move(card).at_most_wide(dialog_width).at_most_tall(room.y - margin))
        .padded({margin, margin});
}

} // namespace hopstone
