#include "record/player.h"

#include "record/codes.h"

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

void Player::recognise(const Person& person) {
    if (id == person.id) {
        name = person.name;
        picture = person.picture;
    }
}

Player Player::stranger(Mark mark, const QString& name) {
    return {.kind = Kind::Stranger, .name = name, .id = u"stranger-"_s + codeOf(mark)};
}

QString searchCodeOf(const Player& player) {
    return player.isComputer() ? codeOf(player) : player.id;
}

const Player* findPlayer(const std::vector<Player>& players, const QString& id) {
    const auto found = std::ranges::find(players, id, &Player::id);
    return id.isEmpty() || found == players.end() ? nullptr : &*found;
}

QString codeOf(const Player& player) {
    switch (player.kind) {
    case Player::Kind::Human:
    case Player::Kind::Stranger:
        return u"human"_s;
    case Player::Kind::Open:
        return u"open"_s;
    case Player::Kind::Guest:
        return u"guest"_s;
    case Player::Kind::Computer:
        break;
    }
    return codeOf(player.level);
}

Refusable<Lineup> parseSeats(const QStringList& codes) {
    Lineup lineup;
    for (const QString& written : codes) {
        const QString code = written.trimmed().toLower();
        if (const auto level = parseCode<Level>(code)) {
            lineup.push_back(Player::computer(*level));
        } else if (code == codeOf(Player::human())) {
            lineup.push_back(Player::human());
        } else if (code == codeOf(Player::open())) {
            lineup.push_back(Player::open());
        } else {
            return std::unexpected(TableError::UnknownSeat);
        }
    }
    return lineup;
}

Lineup againstComputer(int players, Level level) {
    Lineup lineup{Player::human()};
    lineup.resize(players, Player::computer(level));
    return lineup;
}

bool hasPerson(const Lineup& lineup) {
    return !std::ranges::all_of(lineup, &Player::isComputer);
}

QStringList namesOf(const Lineup& lineup) {
    QStringList names;
    for (const Player& player : lineup) {
        names += player.name;
    }
    return names;
}

} // namespace gato
