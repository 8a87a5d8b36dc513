#include "desktop/dialogs/message.h"

#include "desktop/look/icons.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPushButton>

namespace gato::desktop {

namespace {

// All in the main text, since the informative text would be read as markup.
QMessageBox* makeBox(QWidget& window, const QStringList& paragraphs) {
    auto* box = new QMessageBox{&window};
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(QStringLiteral("Gato"));
    box->setTextFormat(Qt::PlainText);
    box->setText(paragraphs.join(u"\n\n"));
    return box;
}

} // namespace

void showWarning(QWidget& window, const QString& what, const QString& why) {
    QMessageBox* box = makeBox(window, {what, why});
    box->setIcon(QMessageBox::Warning);
    box->open();
}

void showAdvice(QWidget& window, const QString& heading, const QString& advice) {
    makeBox(window, {heading, advice})->open();
}

void askFirst(QWidget& window, const Notice& question) {
    askWhich(window, question.text, {question});
}

void askWhich(QWidget& window, const QString& question, const std::vector<Notice>& answers) {
    QMessageBox* box = makeBox(window, {question});
    box->setObjectName("question");
    for (const Notice& answer : answers) {
        QPushButton* button = box->addButton(answer.offer, QMessageBox::AcceptRole);
        button->setObjectName(&answer == &answers.front() ? "yes" : "otherwise");
        // Once the box has closed, since what is agreed to may open another, or close its parent.
        QObject::connect(box, &QMessageBox::finished, &window,
                         [box, button, accept = answer.accept] {
                             if (box->clickedButton() == button) {
                                 accept();
                             }
                         });
    }
    const QString& refusal = answers.front().refusal;
    QPushButton* no = box->addButton(
        refusal.isEmpty() ? QCoreApplication::translate("Question", "Cancel") : refusal,
        QMessageBox::RejectRole);
    no->setObjectName("no");
    box->setDefaultButton(no);
    box->setEscapeButton(no);
    box->open();
}

void showAbout(QWidget& window) {
    QMessageBox* box = makeBox(
        window,
        {QStringLiteral("Gato " GATO_VERSION),
         QCoreApplication::translate("About", "Noughts and crosses, four in a row, gomoku "
                                              "and every game between, for 2 to 8 players."),
         //: %1 is a version.
         QCoreApplication::translate(
             "About", "Free software under the MIT licence. Made with Qt %1, under the GNU LGPL "
                      "3.0. NOTICES.md, installed with the manual, says more.")
             .arg(QLatin1StringView{qVersion()})});
    box->setIconPixmap(applicationIcon().pixmap(QSize{64, 64}, window.devicePixelRatio()));
    box->open();
}

} // namespace gato::desktop
