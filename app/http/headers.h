#pragma once

#include <QByteArray>

#include <initializer_list>
#include <vector>

namespace gato::http {

/// Whether two names or keywords are the same to HTTP, which ignores their letter case.
inline bool sameWord(QByteArrayView a, QByteArrayView b) {
    return a.size() == b.size() && a.compare(b, Qt::CaseInsensitive) == 0;
}

struct Header {
    QByteArray name;
    QByteArray value;

    bool is(QByteArrayView other) const { return sameWord(name, other); }
};

/// Header fields in the order given. A name may repeat, and its letter case doesn't matter.
class Headers {
public:
    Headers() = default;
    Headers(std::initializer_list<Header> fields) : fields_(fields) {}

    /// The first value under `name`, or nothing.
    QByteArray value(QByteArrayView name) const;
    int count(QByteArrayView name) const;
    bool contains(QByteArrayView name) const { return count(name) > 0; }

    void add(QByteArray name, QByteArray value);
    /// Replaces every field called `name`.
    void set(QByteArray name, QByteArray value);
    void remove(QByteArrayView name);

    auto begin() const { return fields_.begin(); }
    auto end() const { return fields_.end(); }

private:
    std::vector<Header> fields_;
};

} // namespace gato::http
