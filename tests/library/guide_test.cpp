#include "snippets.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTest>

#include <iostream>
#include <sstream>

using namespace gato::test;

namespace {

QString source(const QString& path) {
    QFile file{QDir{qEnvironmentVariable("GATO_SOURCE_DIR")}.filePath(path)};
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll())
                                                            : QString{};
}

QString printedBy(const Snippet& snippet) {
    std::ostringstream printed;
    const auto restore =
        qScopeGuard([console = std::cout.rdbuf(printed.rdbuf())] { std::cout.rdbuf(console); });
    snippet.run();
    return QString::fromStdString(printed.str());
}

} // namespace

class GuideTest : public QObject {
    Q_OBJECT

private slots:
    void everySnippetIsCompiled() {
        QVERIFY(!guideSnippets().empty());
        QCOMPARE(std::ssize(guideSnippets()), source("docs/library.md").count("```cpp"));
    }

    void snippetPrintsWhatTheGuideSays_data() {
        QTest::addColumn<Snippet>("snippet");
        for (const Snippet& snippet : guideSnippets()) {
            QTest::addRow("library.md:%d", snippet.line) << snippet;
        }
    }

    void snippetPrintsWhatTheGuideSays() {
        QFETCH(Snippet, snippet);
        QCOMPARE(printedBy(snippet), snippet.output);
    }

    void cmakeSnippetsAreThoseThatBuildTheExample() {
        const QString example = source("examples/three_players/CMakeLists.txt").simplified();
        auto blocks =
            QRegularExpression{"```cmake([^`]*)```"}.globalMatch(source("docs/library.md"));
        QVERIFY(blocks.hasNext());
        while (blocks.hasNext()) {
            const QString block = blocks.next().captured(1).simplified().replace(
                "/path/to/gato GIT_TAG main", "${GATO_GIT_URL} GIT_TAG ${GATO_GIT_TAG}");
            QVERIFY2(example.contains(block), qPrintable(block));
        }
    }
};

QTEST_APPLESS_MAIN(GuideTest)
#include "guide_test.moc"
