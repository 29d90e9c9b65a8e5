#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace engine {

/// Numbered locks, shared by all who open the same file. The system frees them when their holder
/// ends, however it ends. Where the file can't be opened or locked, every lock seems free.
class LockFile {
public:
    explicit LockFile(const std::string& path);
    LockFile(const LockFile&) = delete;
    LockFile& operator=(const LockFile&) = delete;
    ~LockFile();

    /// Blocks until the lock is free.
    void lock(std::int64_t number) const;
    [[nodiscard]] bool try_lock(std::int64_t number) const;
    void unlock(std::int64_t number) const;
    [[nodiscard]] bool held_by_another(std::int64_t number) const;

private:
    struct File;
    std::unique_ptr<File> file_;
};

/// Holds one of a LockFile's locks for a scope.
class HeldLock {
public:
    HeldLock(const LockFile& file, std::int64_t number) : file_(file), number_(number) { file.lock(number); }
    HeldLock(const HeldLock&) = delete;
    HeldLock& operator=(const HeldLock&) = delete;
    ~HeldLock() { file_.unlock(number_); }

private:
    const LockFile& file_;
    std::int64_t number_;
};

} // namespace engine
