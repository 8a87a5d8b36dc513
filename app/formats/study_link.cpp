#include "formats/study_link.h"

#include "formats/branches.h"
#include "formats/codes.h"
#include "formats/written_game.h"

#include <QUrl>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

// An entry of `tree` is a cell, after the number of the entry that it follows and a hyphen, where
// that is not the one before it.
QString treeText(const MoveTree& tree) {
    QStringList entries;
    for (const MoveTree::Node& node : tree.nodes()) {
        const bool followsOn = node.parent + 1 == entries.size();
        entries +=
            followsOn ? codeOf(node.cell) : u"%1-%2"_s.arg(node.parent + 1).arg(codeOf(node.cell));
    }
    return entries.join(u',');
}

QString noteKey(int node) {
    return u"note"_s + QString::number(node + 1);
}

FileResult<MoveTree> treeInFields(const RuleWishes::FieldReader& field, const Game& start) {
    MoveTree tree;
    const QString text = field(u"tree"_s).value_or(QString{});
    for (const QString& entry : text.split(u',', Qt::SkipEmptyParts)) {
        const int number = static_cast<int>(tree.nodes().size()) + 1;
        const auto cell = parseMove(start, entry.section(u'-', -1).toStdString());
        const int after = entry.contains(u'-') ? entry.section(u'-', 0, 0).toInt() : number - 1;
        if (!cell || after >= number) {
            return refuseFile(FileFault::BadTree, QString::number(number));
        }
        tree.append(after - 1, *cell);
    }
    for (int node = MoveTree::root; node < std::ssize(tree.nodes()); ++node) {
        tree.setComment(node, field(noteKey(node)).value_or(QString{}));
    }
    return tree;
}

LinkFields fieldsOf(const Rules& rules) {
    if (const QString preset = presetCodeOf(rules); !preset.isEmpty()) {
        return {{u"preset"_s, preset}};
    }
    LinkFields fields;
    for (const CountRule& rule : countRules) {
        fields.append({rule.key, QString::number((rules.*rule.of)())});
    }
    for (const SwitchRule& rule : switchRules) {
        if (rules.options().*rule.field) {
            fields.append({rule.key, u"on"_s});
        }
    }
    return fields;
}

Result<Game> startInFields(const RuleWishes::FieldReader& field) {
    const auto wishes = RuleWishes::ofFields(field);
    const auto rules = wishes ? wishes->over() : std::unexpected(wishes.error());
    return rules ? parsePosition(*rules, field(u"setup"_s), field(u"starter"_s))
                 : std::unexpected(rules.error());
}

/// A list keeps the meaning that it has for playMoves().
FileResult<GameFile> positionInFields(const RuleWishes::FieldReader& field, const Game& start) {
    const QString moves = field(u"moves"_s).value_or(QString{});
    const auto game = playMoves(start, moves.toStdString());
    return game ? GameFile{.game = *game} : playWrittenMoves(start, moves);
}

} // namespace

LinkFields studyFields(const LinkedStudy& study) {
    const Game& game = study.file.game;
    LinkFields fields = fieldsOf(game.rules());
    if (!game.setup().empty()) {
        fields.append({u"setup"_s, rowsOf(game.restarted()).join(u'/')});
    }
    if (!game.setup().empty() || game.starter() != Mark::X) {
        fields.append({u"starter"_s, codeOf(game.starter())});
    }
    if (!study.shown.empty()) {
        fields.append({u"moves"_s, codesOf(study.shown).join(u',')});
    }
    if (study.shown == game.moves() && !study.file.hasNotes()) {
        return fields;
    }
    MoveTree tree = study.file.tree;
    const int end = tree.add(game.moves());
    fields.append({u"tree"_s, treeText(tree)});
    if (end != Branches{tree, {}}.endAfter(MoveTree::root)) {
        fields.append({u"end"_s, QString::number(end + 1)});
    }
    for (int node = MoveTree::root; node < std::ssize(tree.nodes()); ++node) {
        if (!tree.commentOn(node).isEmpty()) {
            fields.append({noteKey(node), tree.commentOn(node)});
        }
    }
    return fields;
}

FileResult<LinkedStudy> parseStudyFields(const RuleWishes::FieldReader& field) {
    const auto start = startInFields(field);
    if (!start) {
        return std::unexpected(FileProblem{.cause = start.error()});
    }
    const auto position = positionInFields(field, *start);
    const auto written = position ? treeInFields(field, *start) : std::unexpected(position.error());
    if (!written) {
        return std::unexpected(written.error());
    }
    LinkedStudy study{*position, position->game.moves()};
    GameFile& file = study.file;
    if (const int cutShort = file.tree.graft(*written, *start); cutShort > 0) {
        file.warnings.push_back({FileFault::LinesCutShort, 0, QString::number(cutShort)});
    }
    if (!written->nodes().empty()) {
        const auto entry = field(u"end"_s);
        const int end =
            entry ? entry->toInt() - 1 : Branches{*written, {}}.endAfter(MoveTree::root);
        if (end < MoveTree::root || end >= std::ssize(written->nodes())) {
            return refuseFile(FileFault::BadTree, entry.value_or(QString{}));
        }
        file.game = *start;
        for (const Cell cell : written->lineTo(end)) {
            if (!file.game.play(cell)) {
                break;
            }
        }
    }
    file.tree.add(study.shown);
    return study;
}

QString addressOf(const QString& page, const LinkFields& fields) {
    QStringList pairs;
    for (const auto& [key, value] : fields) {
        pairs += key + u'=' + QString::fromLatin1(QUrl::toPercentEncoding(value, ",/"));
    }
    return page + u'?' + pairs.join(u'&');
}

QString studyLinkTo(const Game& game) {
    return addressOf(u"study.html"_s, studyFields({{.game = game}, game.moves()}));
}

} // namespace gato
