#include "formats/study_link.h"

#include "formats/properties_json.h"
#include "formats/written_game.h"
#include "record/branches.h"
#include "record/codes.h"

#include <QHash>
#include <QJsonDocument>
#include <QUrl>
#include <QUrlQuery>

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

QString propertiesKey(int node) {
    return u"more"_s + QString::number(node + 1);
}

FileResult<MoveTree> treeInFields(const RuleWishes::FieldReader& field, const Game& start) {
    MoveTree tree;
    const QString text = field(u"tree"_s).value_or(QString{});
    for (const QString& entry : text.split(u',', Qt::SkipEmptyParts)) {
        const int number = static_cast<int>(tree.nodes().size()) + 1;
        const auto cell = parseMove(start, entry.section(u'-', -1).toStdString());
        const int after = entry.contains(u'-') ? entry.section(u'-', 0, 0).toInt() : number - 1;
        if (tree.nodes().size() == MoveTree::maxMoves) {
            return refuseFile(FileFault::TooManyMoves);
        }
        if (!cell || after >= number) {
            return refuseFile(FileFault::BadTree, QString::number(number));
        }
        tree.append(after - 1, *cell);
    }
    for (int node = MoveTree::root; node < std::ssize(tree.nodes()); ++node) {
        tree.setComment(node, field(noteKey(node)).value_or(QString{}));
        if (const auto json = field(propertiesKey(node))) {
            readProperties(QJsonDocument::fromJson(json->toUtf8()).object(), tree, node);
        }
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

/// A link says who played by kind, and names nobody.
void addSeats(LinkFields& fields, const Lineup& lineup) {
    QStringList seats;
    for (const Player& player : lineup) {
        seats += codeOf(player.isGuest() ? Player::open() : player);
    }
    if (seats.count(codeOf(Player::human())) < seats.size()) {
        fields.append({u"seats"_s, seats.join(u',')});
    }
}

void readSeats(const RuleWishes::FieldReader& field, Lineup& lineup) {
    const auto seats = parseSeats(field(u"seats"_s).value_or(QString{}).split(u','));
    for (std::size_t index = 0; seats && index < std::min(seats->size(), lineup.size()); ++index) {
        lineup[index].kind = (*seats)[index].kind;
        lineup[index].level = (*seats)[index].level;
    }
}

/// The game that ends at the entry `end` of `written`, or else where its first line does.
FileResult<Game> gameInTree(const MoveTree& written, const std::optional<QString>& end, Game game) {
    const int node = end ? end->toInt() - 1 : Branches{written, {}}.endAfter(MoveTree::root);
    if (node < MoveTree::root || node >= std::ssize(written.nodes())) {
        return refuseFile(FileFault::BadTree, end.value_or(QString{}));
    }
    for (const Cell cell : written.lineTo(node)) {
        if (!game.play(cell)) {
            break;
        }
    }
    return game;
}

} // namespace

LinkFields studyFields(const Record& record, const std::vector<Cell>& shown) {
    const Game& game = record.game;
    LinkFields fields = fieldsOf(game.rules());
    if (!game.setup().empty()) {
        fields.append({u"setup"_s, rowsOf(game.restarted()).join(u'/')});
    }
    if (!game.setup().empty() || game.starter() != Mark::X) {
        fields.append({u"starter"_s, codeOf(game.starter())});
    }
    if (!shown.empty()) {
        fields.append({u"moves"_s, codesOf(shown).join(u',')});
    }
    if (game.isForfeited()) {
        fields.append({u"ending"_s, codeOf(*game.ending())});
    }
    if (game.isForfeited() && game.winner()) {
        fields.append({u"winner"_s, codeOf(*game.winner())});
    }
    addSeats(fields, record.lineup);
    if (shown == game.moves() && !record.hasNotes()) {
        return fields;
    }

    MoveTree tree = record.tree;
    const int end = tree.add(game.moves());
    fields.append({u"tree"_s, treeText(tree)});
    if (end != Branches{tree, {}}.endAfter(MoveTree::root)) {
        fields.append({u"end"_s, QString::number(end + 1)});
    }
    for (int node = MoveTree::root; node < std::ssize(tree.nodes()); ++node) {
        if (!tree.commentOn(node).isEmpty()) {
            fields.append({noteKey(node), tree.commentOn(node)});
        }
        if (const Properties& more = tree.propertiesOf(node); !more.isEmpty()) {
            fields.append(
                {propertiesKey(node),
                 QString::fromUtf8(QJsonDocument{toJson(more)}.toJson(QJsonDocument::Compact))});
        }
    }
    return fields;
}

FileResult<LinkedStudy> parseStudyFields(const RuleWishes::FieldReader& field) {
    const auto start = startInFields(field);
    if (!start) {
        return std::unexpected(FileProblem{.cause = start.error()});
    }
    const auto position = playWrittenMoves(*start, field(u"moves"_s).value_or(QString{}));
    const auto written = position ? treeInFields(field, *start) : std::unexpected(position.error());
    if (!written) {
        return std::unexpected(written.error());
    }
    const Game& shown = position->record.game;
    auto game = written->nodes().empty() ? shown : gameInTree(*written, field(u"end"_s), *start);
    if (!game) {
        return std::unexpected(game.error());
    }
    if (const auto ended = endAsTold(*game, field(u"ending"_s).value_or(QString{}),
                                     field(u"winner"_s).value_or(QString{}));
        !ended) {
        return std::unexpected(FileProblem{.cause = ended.error()});
    }

    GameFile file{Record::readyMade(*game), position->warnings};
    readSeats(field, file.record.lineup);
    if (const int cutShort = file.record.tree.graft(*written, *start); cutShort > 0) {
        file.warnings.push_back({FileFault::LinesCutShort, 0, QString::number(cutShort)});
    }
    file.record.tree.add(shown.moves());
    return LinkedStudy{file, shown.moves()};
}

RuleWishes::FieldReader fieldsInQuery(QString query) {
    QHash<QString, QString> fields;
    // QUrlQuery takes time in the square of the number of fields.
    for (const QString& pair : query.replace(u'+', u' ').split(u'&')) {
        const auto decoded = [&](int from, int to) {
            return QUrl::fromPercentEncoding(pair.section(u'=', from, to).toUtf8());
        };
        fields.insert(decoded(0, 0), fields.value(decoded(0, 0), decoded(1, -1)));
    }
    return [fields](const QString& key) {
        return fields.contains(key) ? std::optional{fields[key]} : std::nullopt;
    };
}

QString queryOf(const LinkFields& fields) {
    QStringList pairs;
    for (const auto& [key, value] : fields) {
        pairs += key + u'=' + QString::fromLatin1(QUrl::toPercentEncoding(value, ",/"));
    }
    return pairs.join(u'&');
}

QString addressOf(const QString& page, const LinkFields& fields) {
    return fields.isEmpty() ? page : page + u'?' + queryOf(fields);
}

QString studyLinkTo(const Game& game) {
    return addressOf(u"study.html"_s, studyFields(Record::readyMade(game), game.moves()));
}

} // namespace gato
