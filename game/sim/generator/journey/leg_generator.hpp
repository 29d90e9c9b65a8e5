#pragma once

#include "game/sim/generator/generator.hpp"
#include "game/sim/generator/journey/leg.hpp"
#include "game/sim/generator/parts.hpp"
#include "game/sim/generator/proof.hpp"

namespace hopstone {

/// Makes a course that is planned as legs. It has each one laid out again and again, until it is proved.
class LegGenerator : public Generator {
public:
    std::optional<Stretch> work() final;
    void skip(Stretch made) final;

protected:
    struct Proposal {
        Stretch stretch{};
        /// All must hold. With none, the stretch is refused.
        std::vector<Proof> proofs{};
    };

    LegGenerator(std::uint64_t seed, const Tuning& tuning) : tuning_(tuning), seed_(seed) {}

    [[nodiscard]] virtual Piece first_platform() const = 0;
    /// Nothing at the end of the course.
    virtual std::optional<Leg> next_leg() = 0;
    /// `relaxation` rises from 0 towards 1 with each refusal. After that the leg is made simpler, and it starts again.
    virtual Proposal propose(Leg leg, double relaxation, engine::Random& random) const = 0;

    [[nodiscard]] int next_number() const { return last_.front().stretch + 1; }

    /// Gives a stretch its number, and its place in its land.
    void label(Stretch& stretch, const Leg& leg) const;

    Tuning tuning_;
    Stretch before_last_;
    Stretch last_;

private:
    /// The search for one stretch.
    struct Search {
        Leg leg;
        engine::Random random;
        int attempts = 0;
        Proposal proposal{};
    };

    void accept(Stretch stretch);

    std::uint64_t seed_;
    std::optional<Search> search_;
};

/// Whether the view holds the stretch and the top of a direct jump to it.
bool shows_whole_jump(const Piece& from, const Stretch& stretch);

} // namespace hopstone
