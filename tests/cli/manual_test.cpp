#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace Qt::StringLiterals;

namespace {

/// A command that the manual shows after `$ `, and the lines below it, where `…` is any text.
struct Example {
    QString command;
    QString output;
};

QList<Example> examplesIn(const QString& page) {
    static const QRegularExpression example{uR"(^\$ (.*)\n((?:(?!\$ |```).*\n)*))"_s,
                                            QRegularExpression::MultilineOption};
    QList<Example> examples;
    for (const auto& match : example.globalMatch(page)) {
        examples.append({match.captured(1), match.captured(2)});
    }
    return examples;
}

bool fits(const QString& output, const QString& shown) {
    const QString pattern = QRegularExpression::escape(shown).replace(u"\\…"_s, u".*"_s);
    return QRegularExpression{QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::DotMatchesEverythingOption}
        .match(output)
        .hasMatch();
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void eachCommandPrintsWhatThePageShows_data() {
        QTest::addColumn<QString>("page");
        QTest::newRow("terminal") << "docs/terminal.md";
        QTest::newRow("files") << "docs/files.md";
    }

    void eachCommandPrintsWhatThePageShows() {
        QFETCH(QString, page);
        QFile file{QDir{qEnvironmentVariable("GATO_SOURCE_DIR")}.filePath(page)};
        QVERIFY(file.open(QIODevice::ReadOnly));
        const auto examples = examplesIn(QString::fromUtf8(file.readAll()));
        QVERIFY(!examples.isEmpty());

        const QTemporaryDir folder;
        for (const Example& example : examples) {
            QProcess shell;
            shell.setWorkingDirectory(folder.path());
            shell.setProcessChannelMode(QProcess::MergedChannels);
            shell.setStandardInputFile(QProcess::nullDevice());
            shell.start(u"sh"_s, {u"-c"_s, u"PATH=\"$GATO_BIN_DIR:$PATH\"; "_s + example.command});
            QVERIFY(shell.waitForFinished(120'000));
            const QString output = QString::fromUtf8(shell.readAll());
            QVERIFY2(fits(output, example.output), qPrintable(example.command + u'\n' + output));
        }
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
