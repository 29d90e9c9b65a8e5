#include "engine/os/lock_file.hpp"

#include <filesystem>
#include <set>
#include <windows.h>

namespace engine {
namespace {

/// A lock is one byte of the file.
OVERLAPPED place_of(std::int64_t number) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(number);
    place.OffsetHigh = static_cast<DWORD>(number >> 32);
    return place;
}

} // namespace

struct LockFile::File {
    HANDLE handle;
    /// Windows refuses a lock even to its own holder.
    std::set<std::int64_t> held{};

    /// False only if another holds it.
    bool take(std::int64_t number, DWORD manner) {
        OVERLAPPED place = place_of(number);
        if (held.contains(number) || LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK | manner, 0, 1, 0, &place) != 0) {
            held.insert(number);
            return true;
        }
        return GetLastError() != ERROR_LOCK_VIOLATION;
    }
};

LockFile::LockFile(const std::string& path)
    : file_(std::make_unique<File>(File{CreateFileW(std::filesystem::path(path).c_str(), GENERIC_READ | GENERIC_WRITE,
                                                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                                    OPEN_ALWAYS, 0, nullptr)})) {}

LockFile::~LockFile() {
    CloseHandle(file_->handle);
}

void LockFile::lock(std::int64_t number) const {
    file_->take(number, 0);
}

bool LockFile::try_lock(std::int64_t number) const {
    return file_->take(number, LOCKFILE_FAIL_IMMEDIATELY);
}

void LockFile::unlock(std::int64_t number) const {
    const bool was_held = file_->held.erase(number) > 0;
    if (was_held) {
        OVERLAPPED place = place_of(number);
        UnlockFileEx(file_->handle, 0, 1, 0, &place);
    }
}

bool LockFile::held_by_another(std::int64_t number) const {
    if (file_->held.contains(number)) {
        return false;
    }
    const bool is_free = try_lock(number);
    unlock(number);
    return !is_free;
}

} // namespace engine
