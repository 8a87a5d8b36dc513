#include "formats/sgf_header.h"

#include "formats/sgf_format.h"
#include "formats/terms_json.h"
#include "record/codes.h"
#include "record/plain_text.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace gato::sgf {

using namespace Qt::StringLiterals;

namespace {

/// The bits of a rule that is given by its number, as in the Gomocup protocol.
constexpr int exactBit = 1;
constexpr int renjuBit = 4;
constexpr int caroBit = 8;

} // namespace

Header::Header(std::span<const Node> mainLine) : line_(mainLine.front().line) {
    for (const Node& node : mainLine) {
        for (const auto& [name, values] : node.properties) {
            if (text(name).isEmpty()) {
                values_[name] = values.front().trimmed();
            }
        }
    }
    own_ = QJsonDocument::fromJson(text(ownSgfProperty).toUtf8()).object();
}

bool Header::isOwn(const QString& name) {
    static const QStringList own = u"B W AB AW AE PL C FF GM CA AP SZ PB PW"_s.split(u' ')
                                   << ownSgfProperty;
    return own.contains(name);
}

// Editors that are made for Go write its number into records of gomoku too.
bool Header::isOfAnotherGame() const {
    static const QRegularExpression go{u"japan|chinese|korea|^(aga|nz|goe|ing)$"_s,
                                       QRegularExpression::CaseInsensitiveOption};
    const int game = values_.value(u"GM"_s, u"1"_s).toInt();
    const bool mayBeGo = game == 0 || game == 1 || game == 5;
    return game != 4 && (!mayBeGo || text(u"KM"_s).toDouble() > 0 || text(u"RU"_s).contains(go));
}

FileResult<Rules> Header::rules(const RuleWishes& wishes) const {
    if (isOfAnotherGame()) {
        return refuseFile(FileFault::OtherGame);
    }
    const QString rule = text(u"RU"_s).toLower();
    if (const auto own = parseRulesCode(rule); own && own->players() == 2) {
        return *own;
    }
    // Renju's opening rules stand for renju.
    static const QRegularExpression renju{u"renju|rif|yamaguchi|sakata|soos|taraguchi"_s};
    bool isNumber = false;
    const int bits = rule.toInt(&isNumber);
    const QStringList sides =
        values_.value(u"SZ"_s, QString::number(Rules::gomoku().width())).split(u':');
    RuleOptions options{.width = sides.front().toInt(), .height = sides.back().toInt()};
    options.renju = rule.contains(renju) || (bits & renjuBit) != 0;
    options.exact = !options.renju && (rule.contains(u"standard") || rule.contains(u"exact") ||
                                       (bits & exactBit) != 0);
    if (options.exact || options.renju || isNumber || rule.contains(u"free")) {
        options.k = Rules::gomoku().k();
    } else if (const auto wished = wishes.over(options)) {
        options = {.width = options.width,
                   .height = options.height,
                   .k = wished->k(),
                   .gravity = wished->gravity(),
                   .misere = wished->misere(),
                   .exact = wished->exact(),
                   .renju = wished->hasFouls()};
    }
    const auto made = Rules::make(options);
    return made ? FileResult<Rules>{*made}
                : std::unexpected(FileProblem{.cause = made.error(), .line = line_});
}

bool Header::isCaro() const {
    return (text(u"RU"_s).toInt() & caroBit) != 0 ||
           text(u"RU"_s).contains(u"caro", Qt::CaseInsensitive);
}

std::optional<StatedResult> Header::result() const {
    static const QRegularExpression win{uR"(^([BW])(?:\s*+\+\s*+(?:([RTF])|.*)|$))"_s};
    static const QHash<QString, Ending> causes{
        {u"R"_s, Ending::Resigned}, {u"T"_s, Ending::Time}, {u"F"_s, Ending::Foul}};
    const QString result = text(u"RE"_s).toUpper();
    if (const auto match = win.match(result); match.hasMatch()) {
        return StatedResult{match.captured(1) == u"B" ? Mark::X : Mark::O,
                            causes.value(match.captured(2), Ending::Stated)};
    }
    if (!QStringList{u"0"_s, u"DRAW"_s, u"D"_s, u"JIGO"_s, u"1/2-1/2"_s}.contains(result)) {
        return std::nullopt;
    }
    const auto cause = parseCode<Ending>(own_[u"ending"].toString());
    return StatedResult{std::nullopt,
                        cause == Ending::Agreed || cause == Ending::Time ? *cause : Ending::Stated};
}

std::optional<Clock> Header::clock() const {
    static const QRegularExpression overtime{uR"(^(?:(\d++) fischer)?$)"_s,
                                             QRegularExpression::CaseInsensitiveOption};
    const auto added = overtime.match(text(u"OT"_s));
    const auto made = Clock::make(std::chrono::seconds{text(u"TM"_s).toInt()},
                                  std::chrono::seconds{added.captured(1).toInt()});
    return added.hasMatch() && made ? std::optional{*made} : std::nullopt;
}

Record Header::recordOf(const Game& game) const {
    const Terms plain = Terms::make(game, clock(), false).value_or(Terms{});
    const Terms terms = termsFromJson(own_, game).value_or(plain);
    Record record = Record::readyMade(game, {plainText(text(u"PB"_s)), plainText(text(u"PW"_s))},
                                      terms == Terms{} ? plain : terms);
    for (const Mark mark : {Mark::X, Mark::O}) {
        if (const auto level = parseCode<Level>(own_[u"levels"][codeOf(mark)].toString())) {
            record.lineup[indexOf(mark)].kind = Player::Kind::Computer;
            record.lineup[indexOf(mark)].level = *level;
        }
    }
    record.startedAt =
        QDate::fromString(text(u"DT"_s).left(u"yyyy-MM-dd"_s.size()), Qt::ISODate).startOfDay();
    return record;
}

} // namespace gato::sgf
