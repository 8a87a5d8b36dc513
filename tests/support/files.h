#pragma once

#include <QFile>

#include <stdexcept>

namespace gato::test {

/// Empty if the file can't be read.
inline QByteArray contentsOf(const QString& path) {
    QFile file{path};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

/// Throws if the file can't be written, which fails the test that asked.
inline void writeFile(const QString& path, const QByteArray& contents) {
    QFile file{path};
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size()) {
        throw std::runtime_error{"can't write " + path.toStdString()};
    }
}

} // namespace gato::test
