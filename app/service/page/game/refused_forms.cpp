#include "service/page/game/refused_forms.h"

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

QByteArray entryNameOf(const Visit& visit, const Refusal& why) {
    // A browser's own table has no id until a form has made it.
    return visit.key() + (visit.address() + codeOf(why)).toUtf8();
}

} // namespace

void RefusedForms::sendBack(const Visit& visit, const Refusal& why) {
    constexpr qsizetype bytesBesideBody = 256;
    const QByteArray name = entryNameOf(visit, why);
    const Entry* earlier = entries_.object(name);
    const QByteArray& body = visit.request.body;
    entries_.insert(name, new Entry{body, earlier ? earlier->untold + 1 : 1},
                    body.size() + bytesBesideBody);
    const QString address = visit.address();
    visit.redirect(address + (address.contains(u'?') ? u'&' : u'?') + u"refused="_s + codeOf(why));
}

std::optional<RefusedForm> RefusedForms::recall(const Visit& visit) {
    const auto code = visit.request.queryField(u"refused"_s);
    const auto why = code ? parseRefusal(*code) : std::nullopt;
    if (!why) {
        return std::nullopt;
    }
    RefusedForm refused{*why};
    if (Entry* entry = entries_.object(entryNameOf(visit, *why))) {
        refused.form.body = entry->body;
        refused.isNews = entry->untold > 0;
        entry->untold -= refused.isNews ? 1 : 0;
    }
    return refused;
}

} // namespace gato::service
