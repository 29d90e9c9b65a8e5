#include "game/features/adventure/adventure.hpp"
#include "game/features/adventure/panorama.hpp"
#include "game/sim/rulesets/adventure.hpp"
#include "game/ui/icons.hpp"
#include "game/ui/menu_screen.hpp"
#include "game/view/lands/land_art.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

struct MapRecords {
    std::optional<RunEntry> unfinished;
    std::optional<double> error_percent;
    /// The grade of the latest run, or 0.
    int last_grade = 0;
};

MapRecords read_map_records(Store& store, const Adventure::Player& player) {
    MapRecords records{store.unfinished(), player.error_percent(store)};
    if (records.unfinished && grade_of_rules(records.unfinished->rules) == 0) {
        records.unfinished.reset();
    }
    const std::vector<RunEntry> latest = store.latest(adventure_tables, 1);
    if (records.unfinished || !latest.empty()) {
        records.last_grade = grade_of_rules(records.unfinished ? records.unfinished->rules : latest.front().rules);
    }
    return records;
}

class MapScreen final : public MenuScreen {
public:
    MapScreen(Ui& ui, Adventure& adventure, const ProgressCache& progress, NextRun& next_run,
              const engine::Task<MapRecords>& records)
        : MenuScreen(ui, "adventure"), adventure_(adventure), progress_(progress), next_run_(next_run),
          reading_(records.then([this](const MapRecords& read) {
              records_ = read;
              if (!has_chosen_) {
                  choose(read.last_grade > 0 ? read.last_grade : grade_for_error(read.error_percent), std::nullopt);
              }
          })) {}

    [[nodiscard]] std::optional<Route> route() const override { return route::Adventure{}; }

    [[nodiscard]] bool is_scene() const override { return true; }

    [[nodiscard]] bool animated() const override { return true; }

private:
    [[nodiscard]] int furthest_camp() const { return progress_.achievements().camp_at(grade_); }

    /// With no land chosen, the furthest camp, until the summit has been reached.
    [[nodiscard]] int land() const {
        return land_.value_or(progress_.achievements().has_summit(grade_) ? 0 : furthest_camp());
    }

    [[nodiscard]] int camp() const { return std::min(land(), furthest_camp()); }

    void choose(int grade, std::optional<int> land) {
        grade_ = grade;
        land_ = land;
        has_chosen_ = true;
        next_run_.expect(adventure_setup(grade_, camp()));
    }

    void draw_beneath(DrawList& list) const override {
        Panorama panorama{.furthest_camp = furthest_camp(),
                          .chosen = camp(),
                          .has_summit = progress_.achievements().has_summit(grade_),
                          .clock = ui_.looks().reduced_motion ? 1 : std::fmod(ui_.display().now / 1000, 3600)};
        for (std::size_t land = 0; land < land_names.size(); ++land) {
            // The picture follows the layout, so that each name is on its own pillar.
            const Widget* name = menu_.find(land_names.at(land));
            if (name == nullptr) {
                return;
            }
            const Bounds& box = name->geometry.box;
            panorama.tops.at(land) = {box.centre().x, box.min.y - space::section * menu_.viewport().scale};
        }
        draw_panorama(list, panorama, ui_.looks());
    }

    Widget describe() override {
        const double margin = is_page_full(page_size()) ? space::gap : space::margin;
        return ui::column(describe_header(), describe_road(page_size().x - 2 * margin).grown(), describe_card())
            .padded({margin, margin});
    }

    [[nodiscard]] Widget describe_header() const {
        const auto round = [this](std::string_view key, Icon sign, ui::Action open) {
            return ui::icon_button(id_of_key(key), words()[key], icon(sign), std::move(open), Skin::floating)
                .focused_first(engine::FirstFocus::avoided);
        };
        const auto show_scores = [this] { ui_.go(route::Scores{tables::adventure, adventure_rules(grade_).number}); };
        return ui::row(round("menu.back", Icon::back, [this] { ui_.screens().pop(); }),
                       ui::heading(words()["mode.adventure"]).with_ink(Ink::on_backdrop).grown(),
                       progress_.achievements().has_summit(grade_)
                           ? round("adventure.ending", Icon::play, [this] { adventure_.open_ending(grade_, false); })
                           : Widget{},
                       round("menu.scores", Icon::scores, show_scores));
    }

    [[nodiscard]] Widget describe_stop(std::size_t number, double width) {
        constexpr double least_width_for_names = 120;
        const auto id = static_cast<LandId>(number);
        const std::string_view name = words().in("land", name_of(id));
        const auto pick = [this, number] { choose(grade_, static_cast<int>(number)); };
        if (width >= least_width_for_names) {
            const bool is_reached = static_cast<int>(number) <= furthest_camp();
            Widget label = ui::strong(name, type_size::small).with_ink(is_reached ? Ink::text : Ink::quiet).centred();
            return ui::tile(name_of(id), std::move(label), pick)
                .with_skin(Skin::floating)
                .padded({space::inset, space::gap});
        }
        const auto motif = [id, &looks = ui_.looks()](const Pen& pen, Vec2 size, const Theme& /*theme*/) {
            art_of(id).motif(pen.at(size / 2.0).scaled(10), looks.lands.of(id));
        };
        return ui::icon_button(name_of(id), name, motif, pick, Skin::floating);
    }

    [[nodiscard]] Widget describe_road(double width) {
        const auto lands = static_cast<double>(land_names.size());
        const double stride = std::floor(width / lands) - 1;
        Widget road = ui::row().spaced(0).packed(Place::centre);
        for (std::size_t number = 0; number < land_names.size(); ++number) {
            const double height = 0.02 + 0.1 * static_cast<double>(number);
            Widget stop = describe_stop(number, stride).focused_first(engine::FirstFocus::avoided);
            road.add(ui::column(ui::spacer(1 - height), std::move(stop).placed(Place::centre), ui::spacer(height))
                         .spaced(0)
                         .with_width(stride));
        }
        return road;
    }

    [[nodiscard]] std::string_view advice() const {
        const int suggested = grade_for_error(records_.error_percent);
        if (grade_ != suggested) {
            return words()[grade_ < suggested ? "adventure.gentler" : "adventure.harder"];
        }
        return words()[records_.error_percent ? "adventure.suits" : "adventure.first"];
    }

    [[nodiscard]] Widget describe_grades() {
        Widget all = ui::row().spaced(2).packed(Place::centre);
        for (int grade = 1; grade <= grade_count; ++grade) {
            const bool is_climbed = progress_.achievements().has_summit(grade);
            const auto star = [is_climbed](const Pen& pen, Vec2 size, const Theme& theme) {
                pen.at({size.x - 8, 8})
                    .scaled({1, -1})
                    .star({0, 0}, 7, 5, 0.5, theme.highlight.faded(is_climbed ? 1 : 0));
            };
            const std::string_view id = adventure_rules(grade).name;
            all.add(ui::tab(id, std::to_string(grade), grade == grade_, [this, grade] { choose(grade, std::nullopt); })
                        .labelled(mode_label(id, words()))
                        .painted(star)
                        .at_least({engine::target_size, engine::target_size})
                        .grown());
        }
        return all;
    }

    [[nodiscard]] Widget describe_buttons() const {
        const auto from = [this](int camp) {
            return [this, camp] { ui_.go(route::Play{adventure_setup(grade_, camp)}); };
        };
        Widget main = primary(camp() > 0 ? "adventure.from_camp" : "adventure.set_out", from(camp()));
        Widget other = camp() > 0 ? button("adventure.from_start", from(0)).grown() : Widget{};
        if (const std::optional<RunEntry>& run = records_.unfinished) {
            other = button(camp() > 0 ? "adventure.from_camp" : "adventure.set_out", from(camp())).grown();
            main = ui::button(
                "continue", words().say("menu.continue", run->score.points),
                [this, id = run->id] { ui_.go(route::Continue{id}); }, Skin::primary);
        }
        return ui::row(std::move(other), std::move(main).focused_first().grown());
    }

    [[nodiscard]] Phrase about_choice() const {
        const std::string_view name = words().in("land", land_names.at(static_cast<std::size_t>(land())));
        if (land() > furthest_camp()) {
            return words().say("adventure.unreached", name);
        }
        return land() > 0 ? words().say("adventure.at_camp", name) : Phrase(words()["adventure.about"]);
    }

    [[nodiscard]] Widget describe_card() {
        constexpr double widest_card = 760;
        const Phrase grade = side_by_side(mode_label(adventure_rules(grade_).name, words()), advice());
        Widget left = ui::column(ui::strong(grade, type_size::small).centred(), describe_grades()).spaced(space::tight);
        Widget right = ui::column(ui::note(about_choice()).centred(), describe_buttons()).spaced(space::tight);
        Widget card = is_narrow(page_size()) ? ui::column(std::move(left), std::move(right))
                                             : ui::row(std::move(left), std::move(right).grown()).spaced(space::margin);
        return std::move(card).padded({space::inset, space::gap}).with_skin(Skin::card).at_most_wide(widest_card);
    }

    Adventure& adventure_;
    const ProgressCache& progress_;
    NextRun& next_run_;
    MapRecords records_;
    int grade_ = 1;
    std::optional<int> land_;
    bool has_chosen_ = false;
    engine::Callback reading_;
};

} // namespace

void Adventure::open_map() {
    const auto records = store_.ask([player = player_](Store& store) { return read_map_records(store, player); });
    ui_.screens().push(std::make_unique<MapScreen>(ui_, *this, progress_, next_run_, records));
}

} // namespace hopstone
