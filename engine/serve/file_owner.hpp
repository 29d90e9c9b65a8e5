#pragma once

#include <string>

namespace engine {

/// Makes a file the property of a folder's owner, so that a service's own user can open what root has put there.
/// Throws std::system_error if that is refused.
void give_to_owner_of(const std::string& folder, const std::string& path);

} // namespace engine
