#include "service/page/people/people_view.h"

namespace gato::service {

using namespace Qt::StringLiterals;

void addWhoPlays(QJsonObject& view, const Device& device, const QString& page,
                 const LinkFields& wayBack, const Wording& words) {
    const QString toPeople =
        addressOf(u"people.html"_s, LinkFields{{u"back"_s, page.section(u'.', 0, 0)}} + wayBack);
    view[u"toPeople"] = toPeople;
    if (device.people.size() > 1) {
        view[u"whoPlays"] = QJsonObject{
            {u"picture"_s, codeOf(device.playing().picture)},
            {u"text"_s,
             //: %1 is a name.
             words.translate("Page", "%1 is playing. Change").arg(words.person(device.playing()))}};
    }
    QStringList news;
    for (const QString& id : device.continued) {
        news += words.continued(*device.find(id));
    }
    view[u"continued"] = news.join(u' ');
}

QString handoverAddress(const QString& secret) {
    return u"continue.html?code="_s + secret;
}

} // namespace gato::service
