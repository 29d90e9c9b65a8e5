#include "game/view/scene/inventory_view.hpp"

#include "game/view/art/charm_art.hpp"
#include "game/view/art/style/placement.hpp"

namespace hopstone {
namespace {

constexpr Seconds sign_seconds = 1.1;
constexpr Seconds heart_seconds = 0.8;

/// From 0 up to 1 and back to 0, as `part` goes from 0 to 1.
double pulse(double part) {
    return part < 1 ? wave(part / 2) : 0;
}

} // namespace

void InventoryView::cut_to(const World& world) {
    const Inventory* inventory = inventory_of(world);
    signs_ = {};
    hearts_ = hearts_before_ = inventory != nullptr ? inventory->hearts : 0;
}

void InventoryView::note(const CharmActed& acted, const World& world) {
    const std::span<const Charm> held = inventory_of(world)->charms.all();
    const auto place = static_cast<std::size_t>(std::ranges::find(held, acted.charm) - held.begin());
    signs_.at(std::min(place, signs_.size() - 1)) = {acted.charm, 0};
    // A ball that has missed is out of sight.
    const auto& rescue = world.registry.get<Rescue>(world.player);
    const bool has_missed = world.phase() == Phase::over && rescue.platform;
    signs_at_ = has_missed ? rescue.platform->top_at(rescue.along, world.time()) : world.ball().position;
}

void InventoryView::advance(const World& world, Seconds elapsed) {
    for (Sign& sign : signs_) {
        sign.age += elapsed;
    }
    since_hearts_changed_ += elapsed;
    if (const Inventory* inventory = inventory_of(world); inventory != nullptr && inventory->hearts != hearts_) {
        hearts_before_ = std::exchange(hearts_, inventory->hearts);
        since_hearts_changed_ = 0;
    }
}

double InventoryView::draw(const Page& page, const World& world, double top) const {
    const Inventory* inventory = inventory_of(world);
    if (inventory == nullptr) {
        return top;
    }
    const double radius = is_narrow(page.size) || page.size.y < 420 ? 11 : 14;
    const double spacing = 2.45 * radius;
    const double motion = looks_.reduced_motion ? 0 : 1;
    const Vec2 corner{tally_left(page.size), top + space::tight};
    const auto pen_at = [&](double column, double row) {
        return page.pen.at(corner + Vec2{column, row} * spacing + radius).scaled({radius, -radius});
    };
    const double change = since_hearts_changed_ / heart_seconds;
    for (int heart = 0; heart < most_hearts; ++heart) {
        const Pen pen = pen_at(heart, 0);
        if (heart < hearts_) {
            const Pen swollen = pen.scaled(1 + (heart >= hearts_before_ ? 0.5 * motion * pulse(change) : 0));
            draw_heart(swollen, palette::cream);
            draw_heart(swollen.scaled(0.84), palette::ball);
            continue;
        }
        pen.disc({0, 0}, 0.26, palette::plum.faded(0.5));
        pen.disc({0, 0}, 0.17, palette::cream);
        if (heart < hearts_before_ && change < 1) {
            draw_heart(pen.at({0, -3 * motion * change * change}, 0.15 * motion * change).scaled(1 - change),
                       palette::ball);
        }
    }
    const std::span<const Charm> charms = inventory->charms.all();
    for (std::size_t place = 0; place < charms.size(); ++place) {
        const double acting = pulse(signs_.at(place).age / sign_seconds);
        const Pen pen = pen_at(static_cast<double>(place), 1).scaled(1.1 + 0.25 * motion * acting);
        pen.ring({0, 0}, {1.2, 1.2}, palette::cream.faded(acting), 0.14);
        draw_charm(pen, charms[place]);
    }
    const Vec2 size{most_hearts * spacing, (charms.empty() ? 1 : 2) * spacing};
    reserve(page.pen, Bounds::from_corner(corner, size));
    return corner.y + size.y;
}

void InventoryView::draw_signs(const Pen& world) const {
    constexpr double radius = 0.2;
    const auto is_shown = [](const Sign& sign) { return sign.age < sign_seconds; };
    double place = (1 - static_cast<double>(std::ranges::count_if(signs_, is_shown))) / 2;
    const Pen pen = label_pen(world, signs_at_ - Vec2{0, 0.75}, looks_);
    for (const Sign& sign : signs_) {
        if (is_shown(sign)) {
            const double size = looks_.reduced_motion ? 1 : std::min(3 * pulse(sign.age / sign_seconds), 1.0);
            draw_charm(pen.at({2.3 * radius * place, -radius}).scaled(radius * std::max(size, 0.01)), sign.charm);
            place += 1;
        }
    }
}

} // namespace hopstone
