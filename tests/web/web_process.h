#pragma once

#include <QProcess>
#include <QUrl>

namespace gato::test {

/// The real `gato-web`, on a free port of loopback for as long as this lives.
class WebProcess {
public:
    static QString program() { return qEnvironmentVariable("GATO_BIN_DIR") + "/gato-web"; }

    explicit WebProcess(const QStringList& routes) {
        QStringList arguments{"--port", "0", "--allow-host", "games.example"};
        for (const QString& route : routes) {
            arguments << "--route" << route;
        }
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.start(program(), arguments);
        while (!process.canReadLine() && process.waitForReadyRead()) {
        }
        firstLine = QString::fromUtf8(process.readLine()).trimmed();
        port = QUrl{firstLine.section(u' ', -1)}.port(0);
    }

    ~WebProcess() {
        process.kill();
        process.waitForFinished();
    }

    /// The next line of the access log.
    QString logLine() {
        while (!process.canReadLine() && process.waitForReadyRead()) {
        }
        return QString::fromUtf8(process.readLine()).trimmed();
    }

    QProcess process;
    QString firstLine;
    quint16 port = 0;
};

} // namespace gato::test
