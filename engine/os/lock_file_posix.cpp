#include "engine/os/lock_file.hpp"

#include <cerrno>
#include <fcntl.h>
#include <unistd.h>

namespace engine {
namespace {

// A lock is one byte of the file. F_OFD_ locks belong to the opening and not to the process, so
// two openings in one process exclude each other too.
struct flock byte_of(std::int64_t number, short type) {
    struct flock range {};
    range.l_type = type;
    range.l_whence = SEEK_SET;
    range.l_start = number;
    range.l_len = 1;
    return range;
}

} // namespace

struct LockFile::File {
    int descriptor;
};

LockFile::LockFile(const std::string& path)
    : file_(std::make_unique<File>(File{open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)})) {}

LockFile::~LockFile() {
    if (file_->descriptor >= 0) {
        close(file_->descriptor);
    }
}

void LockFile::lock(std::int64_t number) const {
    auto range = byte_of(number, F_WRLCK);
    while (fcntl(file_->descriptor, F_OFD_SETLKW, &range) != 0 && errno == EINTR) {
    }
}

bool LockFile::try_lock(std::int64_t number) const {
    auto range = byte_of(number, F_WRLCK);
    const bool refused = fcntl(file_->descriptor, F_OFD_SETLK, &range) != 0 && (errno == EAGAIN || errno == EACCES);
    return !refused;
}

void LockFile::unlock(std::int64_t number) const {
    auto range = byte_of(number, F_UNLCK);
    fcntl(file_->descriptor, F_OFD_SETLK, &range);
}

bool LockFile::held_by_another(std::int64_t number) const {
    auto range = byte_of(number, F_WRLCK);
    return fcntl(file_->descriptor, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

} // namespace engine
