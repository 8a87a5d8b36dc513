#include "desktop/puzzles/puzzle_sheet.h"

#include "desktop/board/worksheet.h"
#include "puzzles/puzzle_maker.h"
#include "record/codes.h"
#include "record/positions.h"
#include "wording/puzzle_words.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

constexpr int sheetColumns = 2;
constexpr int sheetRows = 3;
constexpr int dotsPerInch = 300;

/// From a set-up, so that only the solution's own moves get numbers.
Game solutionOf(const Puzzle& puzzle, const Limits& limits) {
    Engine engine;
    auto attempt = PuzzleAttempt::of({asSetup(puzzle.game), puzzle.in});
    while (attempt.stage() == PuzzleAttempt::Stage::Solving && !attempt.ranOutOfTime) {
        attempt = attempt.hinted(engine, limits);
        attempt = attempt.hint ? attempt.after(*attempt.hint, engine, limits) : attempt;
    }
    return attempt.position;
}

void paintSheetPage(QPainter& painter, const QString& title, const QString& subtitle,
                    const std::vector<std::pair<QString, BoardScene>>& boards) {
    const auto write = [&](const QRectF& box, int points, bool isBold, const QString& text) {
        QFont font = painter.font();
        font.setPointSize(points);
        font.setBold(isBold);
        painter.setFont(font);
        painter.drawText(box, Qt::AlignCenter | Qt::TextWordWrap, text);
    };
    const QRectF page = painter.viewport();
    const qreal line = dotsPerInch * 0.36;
    write({0, 0, page.width(), line}, 18, true, title);
    write({0, line, page.width(), line}, 10, false, subtitle);
    const QSizeF slot{page.width() / sheetColumns, (page.height() - 2 * line) / sheetRows};
    for (int index = 0; index < std::ssize(boards); ++index) {
        const int row = index / sheetColumns;
        const QRectF box{{index % sheetColumns * slot.width(), 2 * line + row * slot.height()},
                         slot};
        write({box.topLeft(), QSizeF{box.width(), line}}, 11, true,
              u"%1. %2"_s.arg(index + 1).arg(boards[index].first));
        paintWorksheet(painter, box.adjusted(0, line * 0.6, 0, 0), boards[index].second);
    }
}

} // namespace

std::vector<SheetPuzzle> makeSheet(const Rules& rules, int in, std::uint64_t seed,
                                   const Limits& limits) {
    constexpr std::size_t wanted = std::size_t{sheetColumns} * sheetRows;
    std::vector<SheetPuzzle> sheet;
    QStringList ids;
    for (std::size_t tries = 0; sheet.size() < wanted && tries < 3 * wanted; ++tries) {
        const auto puzzle = makePuzzleUpTo(rules, in, seed + tries, limits);
        if (!puzzle) {
            break;
        }
        in = puzzle->in;
        if (!ids.contains(puzzle->id())) {
            ids += puzzle->id();
            sheet.push_back({*puzzle, solutionOf(*puzzle, limits)});
        }
    }
    return sheet;
}

QByteArray sheetPdf(const std::vector<SheetPuzzle>& sheet) {
    const Wording& words = Wording::system();
    std::vector<std::pair<QString, BoardScene>> tasks;
    std::vector<std::pair<QString, BoardScene>> answers;
    for (const auto& [puzzle, solved] : sheet) {
        tasks.emplace_back(puzzleTask(words, puzzle), BoardScene{puzzle.game});
        answers.emplace_back(codesOf(puzzle.solutions).join(u", "),
                             BoardScene{.game = solved, .notes = {.numbered = true}});
    }
    const Rules& rules = sheet.front().solved.rules();
    const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;

    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer{&pdf};
    writer.setResolution(dotsPerInch);
    writer.setPageSize(QPageSize{usesLetter ? QPageSize::Letter : QPageSize::A4});
    writer.setPageMargins({15, 15, 15, 15}, QPageLayout::Millimeter);
    //: %1 is a game’s name.
    writer.setTitle(QCoreApplication::translate("Sheet", "Puzzles: %1").arg(words.name(rules)));
    QPainter painter{&writer};
    paintSheetPage(painter, writer.title(), words.help(rules).mid(0, 2).join(u' '), tasks);
    writer.newPage();
    paintSheetPage(painter, QCoreApplication::translate("Sheet", "Answers"),
                   QCoreApplication::translate("Sheet", "The first move, and one way to the end."),
                   answers);
    painter.end();
    return pdf.data();
}

} // namespace gato::desktop
