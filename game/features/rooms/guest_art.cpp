#include "game/features/rooms/guest_art.hpp"

#include <array>
#include <qrcodegen.hpp>

namespace hopstone {

Colour guest_colour(const Guest& guest) {
    static constexpr std::array<std::uint32_t, 12> colours{0xff5d52, 0x4f9dff, 0x3fcf8e, 0xffd166, 0xc187ff, 0xff9b8a,
                                                           0x8aeaff, 0xff9f2e, 0xff7ac8, 0xb5e04a, 0xf4f0ff, 0x8f96ff};
    return engine::rgb(colours.at(static_cast<std::size_t>(guest.id - 1) % colours.size()));
}

BallLook guest_look(const Guest& guest, Vec2 position, Seconds clock) {
    return {.position = position, .clock = clock + 0.37 * guest.id, .ball = guest.ball, .colour = guest_colour(guest)};
}

Widget guest_portrait(const Guest& guest, double radius) {
    BallLook look = guest_look(guest, {0, 0}, 0);
    look.clock = 1;
    return ui::picture({2.2 * radius, 2.4 * radius}, [look, radius](const Pen& pen, Vec2 size, const Theme& /*theme*/) {
        draw_ball(pen.at(size / 2.0 + Vec2{0, radius / 8}).scaled(Vec2{1, -1} * (radius / ball_radius)), look);
    });
}

Widget qr_code(const std::string& text, double side) {
    constexpr int quiet_zone = 4;
    const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
    const auto paint = [code](const Pen& page, Vec2 size, const Theme& /*theme*/) {
        // Whole pixels keep the squares sharp, with no seams between them.
        const Bounds room = page.to_pixels(Bounds::around(size / 2.0, Vec2{std::min(size.x, size.y) / 2}));
        const double square = std::max(std::floor(room.size().x / (code.getSize() + 2 * quiet_zone)), 1.0);
        const Vec2 corner = room.centre() - square * code.getSize() / 2;
        const Pen pen = Pen(page.list()).at({std::round(corner.x), std::round(corner.y)}).scaled(square);
        Pen(page.list()).box(room, engine::white, 2 * square);
        for (int y = 0; y < code.getSize(); ++y) {
            for (int x = 0; x < code.getSize(); ++x) {
                const int first = x;
                while (code.getModule(x, y)) {
                    ++x;
                }
                if (x > first) {
                    pen.box({{first, y}, {x, y + 1}}, engine::black);
                }
            }
        }
    };
    return ui::picture({side, side}, paint);
}

} // namespace hopstone
