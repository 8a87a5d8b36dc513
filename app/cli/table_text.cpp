#include "cli/table_text.h"

#include "cli/typed_line.h"
#include "record/codes.h"

namespace gato::cli {

using namespace Qt::StringLiterals;

QString introductionText(const Console& console, const Wording& words, const TableState& state) {
    QStringList players;
    for (const Mark mark : state.marks()) {
        players += console.inColourOf(mark, codeOf(mark)) + u' ' +
                   words.player(state.lineup(), mark, state.rules(), Sender::owner());
    }
    QStringList lines{console.bold(words.title(state.rules())) + u" · "_s +
                          words.summary(state.record),
                      players.join(players.size() <= 3 ? u" · "_s : u"\n"_s)};
    if (!state.marksOf(Sender::owner()).empty()) {
        lines +=
            words.howToType(state.rules()) + u' ' + words.translate("Cli", "For more, type help.");
    }
    return lines.join(u'\n') + u'\n';
}

QString clocksText(const Console& console, const Wording& words, const TableState& state,
                   const ClockReading& clocks) {
    QStringList faces;
    for (const Mark mark : state.marks()) {
        faces += console.inColourOf(mark, codeOf(mark)) + u' ' + faceOf(clocks.left[indexOf(mark)]);
    }
    return (faces.join(u" · ") + u"  "_s + words.clocksWaiting(state)).trimmed() + u'\n';
}

QString openingText(const Wording& words, const TableState& state) {
    if (!state.isTurnOf(Sender::owner()) || state.record.stage() == Swap2::Stage::Done) {
        return {};
    }
    QString text = words.openingHelp(state, Sender::owner()) + u'\n';
    for (const Swap2::Choice choice : state.record.choices()) {
        text += u"  %1: %2\n"_s.arg(wordFor(choice, words), words.choice(choice, state.record));
    }
    return text;
}

} // namespace gato::cli
