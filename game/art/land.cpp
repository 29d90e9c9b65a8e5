#include "game/art/land.hpp"

#include "engine/action/ease.hpp"
#include "engine/core/random.hpp"
#include "engine/data/document.hpp"
#include "engine/data/file.hpp"

#include <charconv>

namespace hopstone {
namespace {

using engine::mix;
using engine::Value;

constexpr double blending_platforms = 4;

Colour read_colour(const Value& value) {
    const std::string& text = value.text();
    std::uint32_t hex = 0;
    const char* end = text.data() + text.size();
    const bool well_formed =
        text.size() == 7 && text[0] == '#' && std::from_chars(text.data() + 1, end, hex, 16).ptr == end;
    if (!well_formed) {
        value.fail("a colour is written like \"#ffcc66\"");
    }
    return engine::rgb(hex);
}

template <typename T, std::size_t Count, typename Read>
void read_all(const Value& list, std::array<T, Count>& target, Read read) {
    if (list.list().size() != Count) {
        list.fail("'" + list.key() + "' must have " + std::to_string(Count) + " entries");
    }
    std::transform(list.list().begin(), list.list().end(), target.begin(), read);
}

constexpr std::array single_colours{std::pair{"mist", &Land::mist}, std::pair{"sun", &Land::sun},
                                    std::pair{"glow", &Land::glow}, std::pair{"cloud", &Land::cloud},
                                    std::pair{"cap", &Land::cap},   std::pair{"rock", &Land::rock},
                                    std::pair{"ink", &Land::ink}};

Land read_land(const Value& table) {
    static constexpr std::array<std::string_view, 4> life_names{"birds", "snow", "sand", "fireflies"};
    Land land;
    read_all(table.at("sky"), land.sky, read_colour);
    read_all(table.at("ridges"), land.ridges, read_colour);
    for (const auto& [key, member] : single_colours) {
        land.*member = read_colour(table.at(key));
    }
    land.sun_at = table.at("sun_at").pair({0, 1});
    land.peaks = table.at("peaks").number({0, 1});
    land.domes = table.number_or("domes", {0, 1}, 0);
    land.billows = table.number_or("billows", {0, 1}, 0);
    land.stars = table.at("stars").number({0, 1});
    land.life.at(table.at("life").choice(life_names)) = 1;
    const Value& music = table.at("music");
    land.tune.root = static_cast<int>(music.at("root").whole(36, 84));
    land.tune.beat = music.at("beat").number({0.2, 2});
    read_all(music.at("scale"), land.tune.scale, [](const Value& step) { return static_cast<int>(step.whole(0, 12)); });
    return land;
}

} // namespace

Land blend(Land from, const Land& to, double part) {
    for (std::size_t i = 0; i < from.sky.size(); ++i) {
        from.sky.at(i) = mix(from.sky.at(i), to.sky.at(i), part);
        from.ridges.at(i) = mix(from.ridges.at(i), to.ridges.at(i), part);
    }
    for (const auto& [key, member] : single_colours) {
        from.*member = mix(from.*member, to.*member, part);
    }
    for (std::size_t i = 0; i < from.life.size(); ++i) {
        from.life.at(i) = mix(from.life.at(i), to.life.at(i), part);
    }
    from.sun_at = mix(from.sun_at, to.sun_at, part);
    from.peaks = mix(from.peaks, to.peaks, part);
    from.domes = mix(from.domes, to.domes, part);
    from.billows = mix(from.billows, to.billows, part);
    from.stars = mix(from.stars, to.stars, part);
    from.tune = part < 0.5 ? from.tune : to.tune;
    return from;
}

Lands::Lands(const std::string& path) {
    const Value file = Value::parse(engine::read_file(path, engine::mebibyte), path);
    file.require_format(1, "lands");
    for (std::size_t i = 0; i < lands_.size(); ++i) {
        lands_.at(i) = read_land(file.at(land_names.at(i)));
    }
}

Land Lands::of(LandId id, int round) const {
    Land land = lands_.at(static_cast<std::size_t>(id));
    if (round > 0) {
        const std::size_t number = static_cast<std::size_t>(round) * lands_.size() + static_cast<std::size_t>(id);
        static constexpr std::array tints{engine::rgb(0xe06a9a), engine::rgb(0x2fb9a5), engine::rgb(0x7a5fe0)};
        engine::Random random(number);
        const Colour tint = tints.at((number / lands_.size() + number) % tints.size());
        land.sky[0] = mix(land.sky[0], tint, 0.14);
        land.sky[1] = mix(land.sky[1], tint, 0.1);
        for (Colour& ridge : land.ridges) {
            ridge = mix(ridge, tint, 0.16);
        }
        land.sun_at.x = random.between(0.4, 0.88);
        land.peaks = mix(land.peaks, random.unit(), 0.6);
    }
    return land;
}

Land Lands::at(double platform) const {
    const auto visit = [this](int number) {
        return of(classic_land_at(number * platforms_each_classic_land),
                  number / static_cast<int>(classic_lands.size()));
    };
    const double place = std::max(platform, 0.0) / platforms_each_classic_land;
    const auto number = static_cast<int>(place);
    const double into_blend = (engine::fraction(place) - 1) * platforms_each_classic_land / blending_platforms + 1;
    return blend(visit(number), visit(number + 1), engine::ease::in_out(engine::clamp01(into_blend)));
}

} // namespace hopstone
