#include "desktop/tournament/cross_table_pdf.h"

#include "wording/cross_table.h"
#include "wording/tournament_words.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>

namespace gato::desktop {

using namespace Qt::StringLiterals;

QByteArray crossTablePdf(const Tournament& tournament) {
    const Wording& words = Wording::system();
    QString rows;
    for (const QStringList& row : crossTableOf(words, tournament)) {
        QString cells;
        for (const QString& cell : row) {
            cells += u"<td>"_s + cell.toHtmlEscaped() + u"</td>"_s;
        }
        rows += (rows.isEmpty() ? u"<thead><tr>%1</tr></thead>"_s : u"<tr>%1</tr>"_s).arg(cells);
    }
    QTextDocument document;
    document.setHtml(
        u"<h2>%1</h2><p>%2</p><table border=1 cellspacing=0 cellpadding=3 width=100%>%3</table><p>%4</p>"_s
            .arg(planText(words, tournament.plan).toHtmlEscaped(),
                 tournamentStatus(words, tournament).toHtmlEscaped(), rows,
                 tieBreakText(words).toHtmlEscaped()));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf{&buffer};
        pdf.setPageOrientation(QPageLayout::Landscape);
        document.print(&pdf);
    }
    return buffer.data();
}

} // namespace gato::desktop
