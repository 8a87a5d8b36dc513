#pragma once

#include "engine/solver/book.h"

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>

namespace gato::bench {

/// A book being made. Its file is a whole, correct book at every moment, so the work can be ended
/// at any time and taken up again.
class Draft {
public:
    explicit Draft(std::filesystem::path path) : path_(std::move(path)) {
        std::ifstream file{path_, std::ios::binary};
        bytes_.assign(std::istreambuf_iterator<char>{file}, {});
        book_ = solver::Book{bytes_};
    }

    [[nodiscard]] const solver::Book& book() const { return book_; }
    [[nodiscard]] bool isFull() const { return bytes_.size() >= mostBytes; }

    void add(const Game& game, solver::Book::Entry entry) {
        solver::Book::insert(bytes_, game, entry);
        book_ = solver::Book{bytes_};
        if (Clock::now() - saved_ > savingPeriod) {
            save();
        }
    }

    void save() {
        auto fresh = path_;
        fresh += ".new";
        std::ofstream file;
        file.exceptions(std::ios::failbit | std::ios::badbit);
        file.open(fresh, std::ios::binary);
        file.write(reinterpret_cast<const char*>(bytes_.data()), std::ssize(bytes_));
        file.close();
        std::filesystem::rename(fresh, path_);
        saved_ = Clock::now();
        std::printf("%zu positions\n", book_.size());
        std::fflush(stdout);
    }

private:
    using Clock = std::chrono::steady_clock;

    static constexpr std::size_t mostBytes = std::size_t{2} << 20;
    static constexpr std::chrono::seconds savingPeriod{30};

    std::filesystem::path path_;
    std::vector<std::uint8_t> bytes_;
    solver::Book book_;
    Clock::time_point saved_ = Clock::now();
};

} // namespace gato::bench
