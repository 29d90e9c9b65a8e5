#include "tests/bench/measuring.hpp"

#include <cstdlib>
#include <new>

namespace {

thread_local std::uint64_t allocations_made = 0;

} // namespace

std::uint64_t hopstone::bench::allocations() {
    return allocations_made;
}

// Not inlined, or the compiler would see free() called on what new returned.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations_made;
    void* memory = std::malloc(std::max<std::size_t>(size, 1));
    return memory != nullptr ? memory : throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
