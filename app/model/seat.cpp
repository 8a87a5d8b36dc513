#include "model/seat.h"

#include "formats/codes.h"
#include "formats/plain_text.h"

namespace gato {

using namespace Qt::StringLiterals;

namespace {

std::u32string plainCharacters(const QString& name) {
    return plainText(name).normalized(QString::NormalizationForm_C).toStdU32String();
}

} // namespace

QString codeOf(const Seat& seat) {
    switch (seat.kind) {
    case Seat::Kind::Human:
        return u"human"_s;
    case Seat::Kind::Open:
        return u"open"_s;
    case Seat::Kind::Guest:
        return u"guest"_s;
    case Seat::Kind::Computer:
        break;
    }
    return codeOf(seat.level);
}

Refusable<Seats> parseSeats(const QStringList& codes) {
    Seats seats;
    for (const QString& written : codes) {
        const QString code = written.trimmed().toLower();
        if (const auto level = parseLevel(code)) {
            seats.push_back(Seat::computer(*level));
        } else if (code == codeOf(Seat::human())) {
            seats.push_back(Seat::human());
        } else if (code == codeOf(Seat::open())) {
            seats.push_back(Seat::open());
        } else {
            return std::unexpected(TableError::UnknownSeat);
        }
    }
    return seats;
}

Seats againstComputer(int players, Level level) {
    Seats seats{Seat::human()};
    seats.resize(players, Seat::computer(level));
    return seats;
}

bool hasPerson(const Seats& seats) {
    return !std::ranges::all_of(seats, &Seat::isComputer);
}

QStringList namesOf(const Seats& seats) {
    QStringList names;
    for (const Seat& seat : seats) {
        names += seat.name;
    }
    return names;
}

Refusable<QString> checkedName(const QString& name) {
    const auto characters = plainCharacters(name);
    if (characters.size() > maxNameLength) {
        return std::unexpected(TableError::NameTooLong);
    }
    return QString::fromStdU32String(characters);
}

QString fittedName(const QString& name) {
    return QString::fromStdU32String(plainCharacters(name).substr(0, maxNameLength)).trimmed();
}

} // namespace gato
