// How SQLite reaches the page's files: https://sqlite.org/vfs.html. Its own way, for Unix, looks a path up three times
// in each transaction, and that is half of a save in Emscripten's file system.
//
// One thread uses the files, so they need no locks. The page stores them only between jobs, and never after a fault, so
// they need no syncing, and each commit is atomic. SQLite then makes a journal file only if its cache overflows.

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <ctime>
#include <fcntl.h>
#include <set>
#include <span>
#include <sqlite3.h>
#include <string>
#include <unistd.h>

namespace {

constexpr int block_size = 4096;
constexpr int longest_path = 1024;

struct OpenFile : sqlite3_file {
    int descriptor;
};

int descriptor_of(sqlite3_file* file) {
    return static_cast<OpenFile*>(file)->descriptor;
}

/// Each transaction looks for a journal. Only SQLite puts one beside an open database, so a path that is missing stays
/// so until SQLite opens a file.
std::set<std::string, std::less<>>& missing_paths() {
    static std::set<std::string, std::less<>> paths;
    return paths;
}

int close_file(sqlite3_file* file) {
    return close(descriptor_of(file)) == 0 ? SQLITE_OK : SQLITE_IOERR_CLOSE;
}

int read_bytes(sqlite3_file* file, void* into, int count, sqlite3_int64 offset) {
    const std::span bytes(static_cast<char*>(into), static_cast<std::size_t>(count));
    const ssize_t done = pread(descriptor_of(file), bytes.data(), bytes.size(), offset);
    if (done < 0) {
        return SQLITE_IOERR_READ;
    }
    std::fill(bytes.begin() + done, bytes.end(), '\0');
    return done < count ? SQLITE_IOERR_SHORT_READ : SQLITE_OK;
}

int write_bytes(sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
    const ssize_t done = pwrite(descriptor_of(file), bytes, static_cast<std::size_t>(count), offset);
    return done == count ? SQLITE_OK : SQLITE_IOERR_WRITE;
}

int set_size(sqlite3_file* file, sqlite3_int64 size) {
    return ftruncate(descriptor_of(file), size) == 0 ? SQLITE_OK : SQLITE_IOERR_TRUNCATE;
}

int find_size(sqlite3_file* file, sqlite3_int64* size) {
    *size = lseek(descriptor_of(file), 0, SEEK_END);
    return *size < 0 ? SQLITE_IOERR_FSTAT : SQLITE_OK;
}

int find_other_writer(sqlite3_file* /*file*/, int* has_one) {
    *has_one = 0;
    return SQLITE_OK;
}

int control(sqlite3_file* /*file*/, int request, void* /*argument*/) {
    const bool frames_commit =
        request == SQLITE_FCNTL_BEGIN_ATOMIC_WRITE || request == SQLITE_FCNTL_COMMIT_ATOMIC_WRITE;
    return frames_commit ? SQLITE_OK : SQLITE_NOTFOUND;
}

int do_nothing(sqlite3_file* /*file*/, int /*kind*/) {
    return SQLITE_OK;
}

constexpr sqlite3_io_methods file_methods = [] {
    sqlite3_io_methods methods{};
    methods.iVersion = 1;
    methods.xClose = close_file;
    methods.xRead = read_bytes;
    methods.xWrite = write_bytes;
    methods.xTruncate = set_size;
    methods.xSync = methods.xLock = methods.xUnlock = do_nothing;
    methods.xFileSize = find_size;
    methods.xCheckReservedLock = find_other_writer;
    methods.xFileControl = control;
    methods.xSectorSize = [](sqlite3_file*) { return block_size; };
    methods.xDeviceCharacteristics = [](sqlite3_file*) { return SQLITE_IOCAP_BATCH_ATOMIC; };
    return methods;
}();

/// SQLite is built to keep its temporary files in memory, so each has a path.
int open_file(sqlite3_vfs* /*system*/, const char* path, sqlite3_file* file, int flags, int* flags_given) {
    missing_paths().clear();
    const int mode =
        ((flags & SQLITE_OPEN_READWRITE) != 0 ? O_RDWR : O_RDONLY) | ((flags & SQLITE_OPEN_CREATE) != 0 ? O_CREAT : 0);
    const int descriptor = open(path, mode, 0644);
    *static_cast<OpenFile*>(file) = {{descriptor < 0 ? nullptr : &file_methods}, descriptor};
    if (flags_given != nullptr) {
        *flags_given = flags;
    }
    return descriptor < 0 ? SQLITE_CANTOPEN : SQLITE_OK;
}

int remove_file(sqlite3_vfs* /*system*/, const char* path, int /*syncs*/) {
    if (unlink(path) == 0) {
        return SQLITE_OK;
    }
    return errno == ENOENT ? SQLITE_IOERR_DELETE_NOENT : SQLITE_IOERR_DELETE;
}

int find_file(sqlite3_vfs* /*system*/, const char* path, int /*purpose*/, int* is_there) {
    *is_there = !missing_paths().contains(path) && access(path, F_OK) == 0 ? 1 : 0;
    if (*is_there == 0) {
        missing_paths().emplace(path);
    }
    return SQLITE_OK;
}

int copy_path(sqlite3_vfs* /*system*/, const char* path, int room, char* into) {
    const auto size = static_cast<std::size_t>(room);
    return strlcpy(into, path, size) < size ? SQLITE_OK : SQLITE_CANTOPEN;
}

/// Each run's identity comes from these bytes, so they must differ in every page. getentropy() gives 256 at most.
int fill_randomly(sqlite3_vfs* /*system*/, int count, char* into) {
    const int wanted = std::min(count, 256);
    return getentropy(into, static_cast<std::size_t>(wanted)) == 0 ? wanted : 0;
}

int find_julian_day(sqlite3_vfs* /*system*/, double* day) {
    constexpr double start_of_1970 = 2440587.5;
    *day = start_of_1970 + static_cast<double>(std::time(nullptr)) / (24 * 3600);
    return SQLITE_OK;
}

} // namespace

// SQLite calls these two, since it is built with SQLITE_OS_OTHER.
int sqlite3_os_init() {
    static sqlite3_vfs system{};
    system.iVersion = 1;
    system.szOsFile = sizeof(OpenFile);
    system.mxPathname = longest_path;
    system.zName = "page";
    system.xOpen = open_file;
    system.xDelete = remove_file;
    system.xAccess = find_file;
    system.xFullPathname = copy_path;
    system.xRandomness = fill_randomly;
    system.xSleep = [](sqlite3_vfs*, int /*microseconds*/) { return 0; };
    system.xCurrentTime = find_julian_day;
    return sqlite3_vfs_register(&system, 1);
}

int sqlite3_os_end() {
    return SQLITE_OK;
}
