#include "tests/support/store/faulty_disk.hpp"

#include "engine/core/random.hpp"
#include "tests/support/scratch.hpp"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace hopstone::testing {

struct FaultyDisk::State {
    struct Write {
        std::size_t offset;
        std::string bytes;
    };

    /// It is followed by a descriptor of its own, so that renaming does not lose it.
    struct File {
        int descriptor = -1;
        bool is_synced = true;
        std::string synced{};
        std::vector<Write> since{};

        [[nodiscard]] std::string path() const { return "/proc/self/fd/" + std::to_string(descriptor); }
    };

    Fault fault;
    int failing;
    int operations = 0;
    sqlite3_vfs* real = sqlite3_vfs_find(nullptr);
    sqlite3_vfs faulty = *real;
    std::map<ino_t, File> files{};
    /// Those whose folder was not synced afterwards, with their content.
    std::map<std::string, std::string> unsynced_deletions{};

    struct Opening {
        const sqlite3_io_methods* real;
        sqlite3_io_methods faulty;
        File* file;
    };
    std::map<sqlite3_file*, Opening> openings{};

    bool fails_next() {
        const int number = operations++;
        return fault == Fault::hiccup ? number == failing : number >= failing;
    }
};

namespace {

using Disk = FaultyDisk::State;

// SQLite's callbacks have no room for a pointer of ours.
Disk* disk = nullptr;

Disk::File& about_to_change(sqlite3_file* opened) {
    Disk::File& file = *disk->openings.at(opened).file;
    if (std::exchange(file.is_synced, false)) {
        file.synced = contents_of(file.path());
    }
    return file;
}

int faulty_write(sqlite3_file* opened, const void* bytes, int count, sqlite3_int64 offset) {
    if (disk->fails_next()) {
        return SQLITE_IOERR_WRITE;
    }
    about_to_change(opened).since.push_back(
        {static_cast<std::size_t>(offset), {static_cast<const char*>(bytes), static_cast<std::size_t>(count)}});
    return disk->openings.at(opened).real->xWrite(opened, bytes, count, offset);
}

int faulty_truncate(sqlite3_file* opened, sqlite3_int64 size) {
    if (disk->fails_next()) {
        return SQLITE_IOERR_TRUNCATE;
    }
    about_to_change(opened);
    return disk->openings.at(opened).real->xTruncate(opened, size);
}

int faulty_sync(sqlite3_file* opened, int /*flags*/) {
    if (disk->fails_next()) {
        return SQLITE_IOERR_FSYNC;
    }
    Disk::File& file = *disk->openings.at(opened).file;
    file.is_synced = true;
    file.since.clear();
    return SQLITE_OK;
}

int faulty_delete(sqlite3_vfs* /*vfs*/, const char* path, int syncs_folder) {
    if (disk->fails_next()) {
        return SQLITE_IOERR_DELETE;
    }
    if (syncs_folder == 0) {
        disk->unsynced_deletions[path] = contents_of(path);
    }
    return disk->real->xDelete(disk->real, path, 0);
}

int faulty_open(sqlite3_vfs* /*vfs*/, const char* path, sqlite3_file* opened, int flags, int* granted) {
    const int status = disk->real->xOpen(disk->real, path, opened, flags, granted);
    struct stat found {};
    if (status != SQLITE_OK || path == nullptr || stat(path, &found) != 0) {
        return status;
    }
    disk->unsynced_deletions.erase(path);
    Disk::File& file = disk->files[found.st_ino];
    if (file.descriptor < 0) {
        file.descriptor = open(path, O_RDWR | O_CLOEXEC);
    }
    Disk::Opening& opening = disk->openings[opened] = {opened->pMethods, *opened->pMethods, &file};
    opening.faulty.xWrite = faulty_write;
    opening.faulty.xTruncate = faulty_truncate;
    opening.faulty.xSync = faulty_sync;
    opened->pMethods = &opening.faulty;
    return status;
}

std::string torn(const Disk::File& file, engine::Random& random) {
    std::string content = file.synced;
    for (Disk::Write write : file.since) {
        const auto fate = random.below(3);
        if (fate == 0) {
            continue;
        }
        if (fate == 1) {
            const auto tear = static_cast<std::ptrdiff_t>(random.below(write.bytes.size()));
            std::generate(write.bytes.begin() + tear, write.bytes.end(),
                          [&] { return static_cast<char>(random.below(256)); });
        }
        content.resize(std::max(content.size(), write.offset + write.bytes.size()));
        content.replace(write.offset, write.bytes.size(), write.bytes);
    }
    return content;
}

} // namespace

FaultyDisk::FaultyDisk(Fault fault, int at_operation) : state_(std::make_unique<State>(State{fault, at_operation})) {
    disk = state_.get();
    disk->faulty.zName = "faulty";
    disk->faulty.xOpen = faulty_open;
    disk->faulty.xDelete = faulty_delete;
    sqlite3_vfs_register(&disk->faulty, 1);
}

FaultyDisk::~FaultyDisk() {
    sqlite3_vfs_unregister(&disk->faulty);
    const bool loses = disk->fault == Fault::cut_and_lost || disk->fault == Fault::cut_and_torn;
    engine::Random random(static_cast<std::uint64_t>(disk->failing));
    for (const auto& [inode, file] : disk->files) {
        if (loses && !file.is_synced) {
            std::ofstream(file.path(), std::ios::binary)
                << (disk->fault == Fault::cut_and_torn ? torn(file, random) : file.synced);
        }
        close(file.descriptor);
    }
    for (const auto& [path, content] : disk->unsynced_deletions) {
        if (loses) {
            std::ofstream(path, std::ios::binary) << content;
        }
    }
    disk = nullptr;
}

int FaultyDisk::operations() const {
    return state_->operations;
}

bool FaultyDisk::has_failed() const {
    return state_->operations > state_->failing;
}

} // namespace hopstone::testing
