// Debian's Qt is built for libstdc++. These few of its functions take or return the standard
// library's types, so a build with libc++ needs its own. This file is compiled once with each
// library.

#include <QHostAddress>
#include <QJsonObject>
#include <QProcess>
#include <QThread>

void setModifierOf(QProcess& process, void (*call)(const void*), const void* modifier);

#ifdef __GLIBCXX__

void setModifierOf(QProcess& process, void (*call)(const void*), const void* modifier) {
    process.setChildProcessModifier([=] { call(modifier); });
}

#else

void QProcess::setChildProcessModifier(const std::function<void()>& modifier) {
    using Modifier = std::function<void()>;
    const auto* kept = new Modifier{modifier};
    connect(this, &QObject::destroyed, [kept] { delete kept; });
    setModifierOf(*this, [](const void* data) { (*static_cast<const Modifier*>(data))(); }, kept);
}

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

#endif
