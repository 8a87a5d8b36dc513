#pragma once

#include <QLocale>
#include <QStringList>

#include <vector>

class QTranslator;

namespace gato {

/// One of the languages that Gato speaks. Each has a translator of its own, because tr() is
/// process-wide and a server answers in several at once. It knows no game.
class Language {
public:
    struct Spoken {
        QString tag;     ///< Such as `de` or `pt-BR`.
        QString ownName; ///< For someone who reads no other.
    };

    /// Each has a file in resources/translations. The first is for those who speak none of them.
    static const std::vector<Spoken>& spoken();

    /// That of the first of `tags` (such as `es-MX`) which Gato speaks, in that tag's script.
    explicit Language(const QStringList& tags);

    /// Its tag, as in spoken().
    [[nodiscard]] const QString& language() const { return tag_; }
    /// For dates, numbers and lists. It has the region that was asked for.
    [[nodiscard]] const QLocale& locale() const { return locale_; }
    [[nodiscard]] bool isRightToLeft() const { return locale_.textDirection() == Qt::RightToLeft; }
    /// As QCoreApplication::translate, in this language. lupdate finds calls to it by its name.
    [[nodiscard]] QString translate(const char* context, const char* source,
                                    const char* disambiguation = nullptr, int n = -1) const;
    /// Makes this the language of tr(), for a program that speaks one at a time.
    void install() const;

private:
    QString tag_ = spoken().front().tag;
    QLocale locale_{tag_};
    QTranslator* translator_;
};

/// `tags` behind the language that was `chosen`, if any. Their region is kept where it fits.
QStringList withChoice(const QString& chosen, const QStringList& tags);

} // namespace gato
