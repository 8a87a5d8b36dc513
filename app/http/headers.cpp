#include "http/headers.h"

#include <algorithm>

namespace gato::http {

QByteArray Headers::value(QByteArrayView name) const {
    const auto found = std::ranges::find_if(fields_, [&](const Header& f) { return f.is(name); });
    return found == fields_.end() ? QByteArray{} : found->value;
}

int Headers::count(QByteArrayView name) const {
    return static_cast<int>(
        std::ranges::count_if(fields_, [&](const Header& field) { return field.is(name); }));
}

void Headers::add(QByteArray name, QByteArray value) {
    constexpr std::size_t usualCount = 8;
    fields_.reserve(usualCount);
    fields_.push_back({std::move(name), std::move(value)});
}

void Headers::set(QByteArray name, QByteArray value) {
    remove(name);
    add(std::move(name), std::move(value));
}

void Headers::remove(QByteArrayView name) {
    std::erase_if(fields_, [&](const Header& field) { return field.is(name); });
}

} // namespace gato::http
