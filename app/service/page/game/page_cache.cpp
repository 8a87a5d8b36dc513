#include "service/page/game/page_cache.h"

#include "service/page/templates.h"

namespace gato::service {

QByteArray PageCache::pageOf(const TablePointer& table, const PageFacts& facts) {
    const auto draw = [&] {
        return renderPage(QStringLiteral("game"), facts.words, pageView(facts));
    };
    if (!table || facts.hint || facts.threats || facts.question || facts.refused) {
        return draw();
    }
    const QString viewer = facts.around.device.playing().id;
    const QByteArray name =
        (table->id() + facts.words.locale().name() + viewer).toUtf8() + facts.viewer.key;
    if (const Page* page = pages_.object(name); page && page->table.lock() == table &&
                                                page->version == facts.state.version &&
                                                page->around == facts.around) {
        return page->html;
    }
    const QByteArray html = draw();
    pages_.insert(name, new Page{table, facts.state.version, facts.around, html}, html.size());
    return html;
}

} // namespace gato::service
