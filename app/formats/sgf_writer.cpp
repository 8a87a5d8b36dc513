#include "formats/sgf_format.h"

#include "formats/psq_format.h"
#include "formats/sgf_header.h"
#include "formats/sgf_syntax.h"
#include "formats/terms_json.h"
#include "record/branches.h"
#include "record/codes.h"
#include "record/markup.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

QString colourOf(Mark mark) {
    return mark == Mark::X ? u"B"_s : u"W"_s;
}

QString propertiesText(const Properties& properties) {
    QString text;
    for (const auto& [name, values] : properties.asKeyValueRange()) {
        text += name;
        for (const QString& value : values) {
            text += sgf::quoted(value);
        }
    }
    return text;
}

/// Nothing where `value` is empty.
QString property(const QString& name, const QString& value) {
    return value.isEmpty() ? QString{} : name + sgf::quoted(value);
}

// Other programs know only five in a row.
QString ruleNameOf(const Rules& rules) {
    return rules.isGomoku() ? leagueOf(rules) : codeOf(rules);
}

QString resultCodeOf(const Game& game) {
    const auto winner = game.winner();
    if (!winner) {
        return game.isOver() ? u"0"_s : QString{};
    }
    static const std::map<Ending, QString> causes{{Ending::Line, {}},
                                                  {Ending::Stated, {}},
                                                  {Ending::Resigned, u"R"_s},
                                                  {Ending::Time, u"T"_s},
                                                  {Ending::Foul, u"F"_s}};
    return colourOf(*winner) + u'+' + causes.at(*game.ending());
}

QString sizeOf(const Rules& rules) {
    const QString width = QString::number(rules.width());
    return rules.height() == rules.width() ? width : width + u':' + QString::number(rules.height());
}

QString ownJsonOf(const Record& record) {
    QJsonObject json;
    addTerms(json, record.terms);
    if (record.game.isForfeited() && !record.game.winner() &&
        record.game.ending() != Ending::Stated) {
        json[u"ending"] = codeOf(*record.game.ending());
    }
    QJsonObject levels;
    for (const Mark mark : {Mark::X, Mark::O}) {
        if (record.holder(mark).isComputer()) {
            levels[codeOf(mark)] = codeOf(record.holder(mark).level);
        }
    }
    if (!levels.isEmpty()) {
        json[u"levels"] = levels;
    }
    return json.isEmpty() ? QString{}
                          : QString::fromUtf8(QJsonDocument{json}.toJson(QJsonDocument::Compact));
}

/// What was read goes back in its own words, such as `RU[Soosorv]`, unless the game now says
/// otherwise.
Properties wholeGamePropertiesOf(const Record& record) {
    const Properties own = headerPropertiesOf(record);
    Properties all = own;
    all.insert(record.tree.propertiesOf(MoveTree::root));
    const sgf::Node read{.properties = {{u"GM"_s, {u"4"_s}},
                                        {u"RU"_s, all[u"RU"_s]},
                                        {u"SZ"_s, {sizeOf(record.rules())}}}};
    if (sgf::Header{std::span{&read, 1}}.rules({}) != record.rules()) {
        all[u"RU"_s] = own[u"RU"_s];
    }
    if (own.contains(u"RE"_s)) {
        all[u"RE"_s] = own[u"RE"_s];
    }
    return all;
}

QString rootOf(const Record& record) {
    const Game& game = record.game;
    const Rules& rules = game.rules();
    QString root =
        u";FF[4]GM[4]CA[UTF-8]AP[Gato:" GATO_VERSION "]"_s + property(u"SZ"_s, sizeOf(rules)) +
        property(u"PB"_s, record.holder(Mark::X).name) +
        property(u"PW"_s, record.holder(Mark::O).name) +
        propertiesText(wholeGamePropertiesOf(record)) + property(ownSgfProperty, ownJsonOf(record));
    for (const Mark mark : {Mark::X, Mark::O}) {
        QString points;
        for (const PlacedMark& placed : game.setup()) {
            points += placed.mark == mark ? sgf::quoted(pointOf(placed.cell, rules)) : QString{};
        }
        root += points.isEmpty() ? QString{} : u'A' + colourOf(mark) + points;
    }
    if (!game.setup().empty() || game.starter() != Mark::X) {
        root += property(u"PL"_s, colourOf(game.starter()));
    }
    return root + property(u"C"_s, record.tree.commentOn(MoveTree::root));
}

class SgfTreeWriter {
public:
    SgfTreeWriter(const Game& game, MoveTree tree)
        : game_(game), tree_(std::move(tree)), mainEnd_(tree_.add(game.moves())),
          branches_(tree_, game.moves()) {}

    /// Adds all that follows `node`, which was the move before `ply`.
    void writeAfter(int node, std::size_t ply, QString& text) const {
        const std::vector<int>& next = branches_.after(node);
        // The first branch is the main line, so an empty one ends it before moves that were tried.
        const bool endsMainLine = node == mainEnd_ && !next.empty();
        const bool forks = endsMainLine || next.size() > 1;
        text += endsMainLine ? u"\n(;)"_s : QString{};
        for (const int move : next) {
            text += (forks ? u"\n(;"_s : u";"_s) + colourOf(game_.moverOf(ply)) +
                    sgf::quoted(pointOf(tree_.nodes()[move].cell, game_.rules())) +
                    propertiesText(tree_.propertiesOf(move)) +
                    property(u"C"_s, tree_.commentOn(move));
            writeAfter(move, ply + 1, text);
            text += forks ? u")"_s : QString{};
        }
    }

private:
    const Game& game_;
    MoveTree tree_;
    int mainEnd_;
    Branches branches_;
};

} // namespace

Properties headerPropertiesOf(const Record& record) {
    const auto& clock = record.terms.clock;
    Properties all;
    const auto add = [&](const QString& name, const QString& value) {
        if (!value.isEmpty()) {
            all[name] = {value};
        }
    };
    add(u"RU"_s, ruleNameOf(record.rules()));
    add(u"DT"_s, record.startedAt.toLocalTime().date().toString(Qt::ISODate));
    add(u"RE"_s, resultCodeOf(record.game));
    if (clock) {
        add(u"TM"_s, QString::number(clock->each().count()));
    }
    if (clock && clock->increment().count() > 0) {
        add(u"OT"_s, u"%1 fischer"_s.arg(clock->increment().count()));
    }
    return all;
}

QByteArray sgfBytes(const Record& record) {
    QString text = u'(' + rootOf(record) + u'\n';
    SgfTreeWriter{record.game, record.tree}.writeAfter(MoveTree::root, 0, text);
    return (text + u")\n"_s).toUtf8();
}

} // namespace gato
