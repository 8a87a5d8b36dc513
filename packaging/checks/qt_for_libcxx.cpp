// Debian's Qt is built for libstdc++. These few of its functions take or return the standard
// library's types, so a build with libc++ needs its own.

#include <QHostAddress>
#include <QJsonObject>
#include <QThread>

std::string QByteArray::toStdString() const {
    return {begin(), end()};
}

QByteArray QByteArray::fromStdString(const std::string& text) {
    return {text.data(), std::ssize(text)};
}

QJsonObject::QJsonObject(std::initializer_list<std::pair<QString, QJsonValue>> fields)
    : QJsonObject() {
    for (const auto& [key, value] : fields) {
        insert(key, value);
    }
}

bool QHostAddress::isInSubnet(const std::pair<QHostAddress, int>& subnet) const {
    return isInSubnet(subnet.first, subnet.second);
}

QThread* QThread::createThreadImpl(std::future<void>&& work) {
    struct Worker : QThread {
        void run() override { deferred.get(); }
        std::future<void> deferred;
    };
    auto* worker = new Worker;
    worker->deferred = std::move(work);
    return worker;
}
