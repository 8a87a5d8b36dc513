#pragma once

#include <QStringList>

#include <array>

class QTranslator;

namespace gato {

/// One of the languages that Gato speaks. Each has a translator of its own, because tr() is
/// process-wide and a server answers in several at once. It knows no game.
class Language {
public:
    /// Each has a file in resources/translations. The first is for those who speak none of them.
    static constexpr auto spoken = std::to_array<QStringView>({u"en", u"es"});

    /// The first of `tags` (such as `es-MX`) that Gato speaks.
    explicit Language(const QStringList& tags);

    /// `en` or `es`.
    [[nodiscard]] const QString& language() const { return code_; }
    /// As QCoreApplication::translate, in this language. lupdate finds calls to it by its name.
    [[nodiscard]] QString translate(const char* context, const char* source,
                                    const char* disambiguation = nullptr, int n = -1) const;
    /// Makes this the language of tr(), for a program that speaks only one.
    void install() const;

private:
    QString code_;
    QTranslator* translator_;
};

} // namespace gato
