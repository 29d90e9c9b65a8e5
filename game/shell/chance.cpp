#include "game/shell/chance.hpp"

#include <random>

namespace hopstone {

std::uint64_t seed_by_chance() {
    return 100000000 + std::random_device()() % 900000000;
}

} // namespace hopstone
