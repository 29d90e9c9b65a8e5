#pragma once

#include <string>
#include <utility>

namespace engine {

/// Makes a file the property of a folder's owner, so that a service's own user can open what root has put there.
/// Throws std::system_error if that is refused.
void give_to_owner_of(const std::string& folder, const std::string& path);

/// From now on, the calling thread gets little more than the time that the serving one leaves.
void lower_thread_priority();

/// An open file or socket, which is closed with it.
class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
    ~Descriptor();

    [[nodiscard]] int number() const { return number_; }
    int release() { return std::exchange(number_, -1); }

private:
    int number_;
};

} // namespace engine
