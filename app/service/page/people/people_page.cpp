#include "record/names.h"
#include "record/pictures.h"
#include "service/page/page_routes.h"
#include "service/page/people/people_view.h"
#include "service/page/templates.h"
#include "service/secrets.h"

#include <QJsonArray>

namespace gato::service {

using namespace Qt::StringLiterals;

// Shows `people.html`, where a browser says who is playing, and the pictures to choose from.

namespace {

QJsonArray pictureChoices(Picture chosen, const Wording& words) {
    QJsonArray choices;
    for (const Picture picture : allPictures()) {
        choices.append(QJsonObject{{u"picture"_s, codeOf(picture)},
                                   {u"called"_s, words.picture(picture)},
                                   {u"chosen"_s, picture == chosen}});
    }
    return choices;
}

QJsonArray peopleChoices(const Device& device, const Wording& words) {
    // In a fixed order, so that nobody's picture moves when another is chosen.
    std::vector<Person> people = device.people;
    std::ranges::sort(people, {}, [](const Person& one) { return std::pair{one.picture, one.id}; });
    QJsonArray choices;
    for (const Person& person : people) {
        choices.append(QJsonObject{{u"id"_s, person.id},
                                   {u"picture"_s, codeOf(person.picture)},
                                   {u"called"_s, words.person(person)},
                                   {u"chosen"_s, person.id == device.playing().id}});
    }
    return choices;
}

/// The link that was just made, while it holds.
QJsonValue handoverView(const Visit& visit) {
    const QString secret = secretIn(visit.request.queryField(u"code"_s).value_or(QString{}));
    const auto person = visit.lobby.store().people().personOfHandover(keyOf(secret.toLatin1()));
    if (!person || !visit.device.find(person->id)) {
        return false;
    }
    return QJsonObject{{u"link"_s, handoverAddress(secret)}, {u"secret"_s, secret}};
}

} // namespace

void showPeople(const Visit& visit, const std::optional<QJsonObject>& question,
                const QString& notice) {
    const Wording& words = visit.words();
    const Person playing = visit.device.playing();
    const QString called = words.person(playing);
    const LinkFields back{{u"back"_s, visit.request.queryField(u"back"_s).value_or(QString{})}};
    Device withPictures = visit.device;
    withPictures.add({});
    const QJsonObject view{
        {u"address"_s, addressOf(u"people.html"_s, back + visit.wayBack())},
        {u"question"_s, question ? QJsonValue{*question} : false},
        {u"notice"_s, notice},
        {u"maxNameLength"_s, maxNameLength},
        {u"people"_s, peopleChoices(visit.device, words)},
        {u"newPictures"_s,
         pictureChoices(withPictures.people.size() > 1 ? withPictures.people.back().picture
                                                       : Picture::Sun,
                        words)},
        {u"isEmpty"_s, visit.device.people.empty()},
        {u"person"_s, playing.id},
        {u"ownName"_s, playing.name},
        {u"ownPictures"_s, pictureChoices(playing.picture, words)},
        //: %1 is a name.
        {u"change"_s, words.translate("Page", "Name and picture of %1").arg(called)},
        //: %1 is a name.
        {u"goOn"_s, words
                        .translate("Page", "Whoever opens the link within ten minutes plays as %1, "
                                           "with their games and puzzles.")
                        .arg(called)},
        //: %1 is a name.
        {u"forget"_s, words.translate("Page", "Forget %1 on this device").arg(called)},
        {u"handover"_s, handoverView(visit)}};
    visit.send(pageResponse(200, renderPage(u"people"_s, words, visit.withLinks(view))));
}

void sendPicture(const Visit& visit) {
    const auto picture = parseCode<Picture>(visit.request.queryField(u"of"_s).value_or(QString{}));
    if (!picture) {
        visit.notFound();
        return;
    }
    QString svg = uR"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">)"_s;
    for (const Patch& patch : patchesOf(*picture)) {
        QStringList points;
        for (const QPointF& point : patch.outline) {
            points += QString::asprintf("%.1f,%.1f", point.x(), point.y());
        }
        svg += uR"(<polygon fill="%1" points="%2"/>)"_s.arg(patch.colour, points.join(u' '));
    }
    auto response = http::Response::of(200, "image/svg+xml", svg.toUtf8() + "</svg>");
    response.headers.add("Cache-Control", "max-age=86400");
    visit.responder.send(response);
}

} // namespace gato::service
