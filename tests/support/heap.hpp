#pragma once

#include <cstddef>
#include <malloc.h>

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#include <sanitizer/allocator_interface.h>
#define HOPSTONE_SANITIZED_HEAP
#endif
#endif

namespace hopstone::testing {

/// Bytes allocated and not yet freed, by every thread and library.
inline std::size_t heap_in_use() {
#ifdef HOPSTONE_SANITIZED_HEAP
    return __sanitizer_get_current_allocated_bytes();
#else
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#endif
}

} // namespace hopstone::testing
