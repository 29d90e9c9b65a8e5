#include "game/view/lands/land.hpp"

#include "engine/action/ease.hpp"
#include "engine/core/error.hpp"
#include "engine/core/random.hpp"
#include "engine/data/document.hpp"
#include "engine/data/file.hpp"

#include <charconv>
#include <optional>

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

constexpr std::array single_colours{std::pair{"mist", &Land::mist}, std::pair{"sun", &Land::sun},
                                    std::pair{"glow", &Land::glow}, std::pair{"cloud", &Land::cloud},
                                    std::pair{"cap", &Land::cap},   std::pair{"rock", &Land::rock},
                                    std::pair{"trim", &Land::trim}, std::pair{"ink", &Land::ink}};

Land read_land(const Value& table) {
    Land land;
    land.sky = table.at("sky").list_of<3>(read_colour);
    land.blaze = table.at("blaze").list_of<3>(read_colour);
    land.ridges = table.at("ridges").list_of<engine::Backdrop::ridge_count>(read_colour);
    for (const auto& [key, member] : single_colours) {
        land.*member = read_colour(table.at(key));
    }
    land.sun_at = table.at("sun_at").pair({0, 1});
    land.sun_radius = table.at("sun_radius").number({0.1, 2});
    land.glow_radius = table.at("glow_radius").number({0.1, 8});
    land.stars = table.at("stars").number({0, 1});
    return land;
}

template <typename T, std::size_t Count>
void mix_all(std::array<T, Count>& from, const std::array<T, Count>& to, double part) {
    for (std::size_t i = 0; i < Count; ++i) {
        from.at(i) = mix(from.at(i), to.at(i), part);
    }
}

template <std::size_t Count> void wash(std::array<Colour, Count>& colours, const Colour& tone, double part) {
    for (Colour& colour : colours) {
        colour = mix(colour, tone, part);
    }
}

} // namespace

Land blend(Land from, const Land& to, double part) {
    from.id = part < 0.5 ? from.id : to.id;
    mix_all(from.shares, to.shares, part);
    mix_all(from.sky, to.sky, part);
    mix_all(from.blaze, to.blaze, part);
    mix_all(from.ridges, to.ridges, part);
    for (const auto& [key, member] : single_colours) {
        from.*member = mix(from.*member, to.*member, part);
    }
    from.sun_at = mix(from.sun_at, to.sun_at, part);
    for (const auto member : {&Land::sun_radius, &Land::glow_radius, &Land::stars}) {
        from.*member = mix(from.*member, to.*member, part);
    }
    return from;
}

Land lit_by_streak(Land land, double part) {
    mix_all(land.sky, land.blaze, part);
    wash(land.ridges, land.blaze[1], 0.22 * part);
    land.mist = mix(land.mist, land.blaze[2], 0.5 * part);
    land.glow_radius *= 1 + 0.4 * part;
    return land;
}

Land washed_out(Land land) {
    constexpr double washed = 0.78;
    const Colour tone = land.is_dark() ? engine::rgb(0x0a0e24) : engine::white;
    wash(land.sky, tone, washed);
    wash(land.ridges, tone, washed);
    for (Colour* colour : {&land.mist, &land.sun, &land.glow}) {
        *colour = mix(*colour, tone, washed);
    }
    return land;
}

Lands::Lands(const std::string& path) {
    const auto attempt = [this](const auto& read) {
        try {
            read();
        } catch (const engine::BadInput& fault) {
            complaints_.emplace_back(fault.what());
        }
    };
    std::optional<Value> file;
    attempt([&] {
        Value parsed = Value::parse(engine::read_file(path, engine::mebibyte), path);
        parsed.require_format(1, "lands");
        file = std::move(parsed);
    });
    for (std::size_t i = 0; i < lands_.size(); ++i) {
        Land& land = lands_.at(i);
        if (file) {
            attempt([&] { land = read_land(file->at(land_names.at(i))); });
        }
        land.id = static_cast<LandId>(i);
        land.shares.at(i) = 1;
    }
}

Land Lands::of(LandId id, int round) const {
    Land land = of(id);
    if (round > 0) {
        const std::size_t number = static_cast<std::size_t>(round) * lands_.size() + static_cast<std::size_t>(id);
        static constexpr std::array tints{engine::rgb(0xe06a9a), engine::rgb(0x2fb9a5), engine::rgb(0x7a5fe0)};
        engine::Random random(number);
        const Colour tint = tints.at((number / lands_.size() + number) % tints.size());
        land.sky[0] = mix(land.sky[0], tint, 0.14);
        land.sky[1] = mix(land.sky[1], tint, 0.1);
        wash(land.ridges, tint, 0.16);
        land.sun_at.x = random.between(0.4, 0.88);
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
