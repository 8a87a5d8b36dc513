#include "formats/sgf_syntax.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>

namespace gato::sgf {

using namespace Qt::StringLiterals;

namespace {

const QRegularExpression& gameStart() {
    static const QRegularExpression start{uR"(\(\s*;)"_s};
    return start;
}

class Parser {
public:
    explicit Parser(const QString& text) : text_(text), at_(text.indexOf(gameStart())) {
        line_ += static_cast<int>(text.left(at_).count(u'\n'));
    }

    FileResult<std::vector<Node>> parse() {
        do {
            if (const auto read = readSign(); !read) {
                return std::unexpected(read.error());
            }
        } while (!forks_.empty());
        return std::move(nodes_);
    }

private:
    [[nodiscard]] bool isAtEnd() const { return at_ < 0 || at_ >= text_.size(); }

    QChar take() {
        line_ += text_[at_] == u'\n' ? 1 : 0;
        return text_[at_++];
    }

    void skipSpace() {
        while (!isAtEnd() && text_[at_].isSpace()) {
            take();
        }
    }

    [[nodiscard]] std::unexpected<FileProblem> broken() const {
        return refuseFile(FileFault::BadSgf, {}, line_);
    }

    FileResult<> readSign() {
        skipSpace();
        if (isAtEnd()) {
            return broken();
        }
        if (text_[at_].isLetter()) {
            return readProperty();
        }
        const QChar sign = take();
        if (sign == u'(') {
            forks_.push_back(latest_);
        } else if (sign == u')') {
            latest_ = forks_.back();
            forks_.pop_back();
        } else if (sign == u';') {
            nodes_.push_back({latest_, line_});
            latest_ = static_cast<int>(nodes_.size()) - 1;
        } else {
            return broken();
        }
        if (forks_.size() > maxDepth) {
            return refuseFile(FileFault::TooDeep, {}, line_);
        }
        return nodes_.size() > MoveTree::maxMoves ? refuseFile(FileFault::TooManyMoves)
                                                  : FileResult<>{};
    }

    FileResult<> readProperty() {
        Property property;
        while (!isAtEnd() && text_[at_].isLetter()) {
            property.name += take();
        }
        property.name = canonical(property.name);
        for (skipSpace(); !isAtEnd() && text_[at_] == u'['; skipSpace()) {
            const int firstLine = line_;
            const auto value = readValue();
            if (!value) {
                return refuseFile(FileFault::BadSgf, {}, firstLine);
            }
            property.values += *value;
        }
        if (property.values.isEmpty() || latest_ != std::ssize(nodes_) - 1) {
            return broken();
        }
        if (!property.name.isEmpty()) {
            nodes_.back().properties.push_back(std::move(property));
        }
        return {};
    }

    std::optional<QString> readValue() {
        QString value;
        for (take(); !isAtEnd();) {
            const QChar sign = take();
            if (sign == u']') {
                return value;
            }
            if (sign != u'\\' || isAtEnd()) {
                value += sign;
            } else if (const QChar escaped = take(); escaped != u'\n') {
                value += escaped;
            }
        }
        return std::nullopt;
    }

    // Older files spell names out, as `AddBlack`, and only the capitals count.
    static QString canonical(const QString& name) {
        const auto isCapital = [](QChar letter) { return letter.isUpper(); };
        QString capitals = std::ranges::any_of(name, isCapital) ? name : name.toUpper();
        return capitals.removeIf(std::not_fn(isCapital));
    }

    const QString& text_;
    qsizetype at_;
    int line_ = 1;
    std::vector<Node> nodes_;
    int latest_ = MoveTree::root;
    std::vector<int> forks_; ///< For each open parenthesis, the node that it follows.
};

} // namespace

std::optional<QString> Node::value(QStringView name) const {
    const auto found = std::ranges::find_if(
        properties, [&](const Property& property) { return property.name == name; });
    if (found == properties.end()) {
        return std::nullopt;
    }
    return found->values.front().trimmed();
}

std::vector<qsizetype> startsOfGames(const QString& text) {
    std::vector<qsizetype> starts;
    int depth = 0;
    bool isInValue = false;
    qsizetype opened = -1;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar sign = text[at];
        if (isInValue) {
            isInValue = sign != u']';
            at += sign == u'\\' ? 1 : 0;
        } else if (depth > 0) {
            isInValue = sign == u'[';
            depth += (sign == u'(' ? 1 : 0) - (sign == u')' ? 1 : 0);
        } else if (sign == u';' && opened >= 0) {
            starts.push_back(std::exchange(opened, -1));
            depth = 1;
        } else if (!sign.isSpace()) {
            opened = sign == u'(' ? at : -1;
        }
    }
    return starts;
}

bool lacksBrackets(const QString& text) {
    static const QRegularExpression runOn{uR"([^\x00-\x7f][\s()]*+;?[A-Z]{1,2}\[)"_s};
    return text.contains(runOn);
}

QString withoutStraySigns(QString text) {
    static const QRegularExpression stray{
        uR"((?<=[^\x00-\x7f])(?:\\(?=\]\s*+(?:[;()\[]|[A-Z]++\[))|\](?!\s*+(?:[;()\[]|[A-Za-z]++\s*+\[|\z))))"_s};
    return text.replace(stray, QString{});
}

FileResult<std::vector<Node>> parse(const QString& text) {
    return Parser{text}.parse();
}

QString quoted(QString text) {
    return u'[' + text.replace(u'\\', u"\\\\"_s).replace(u']', u"\\]"_s) + u']';
}

} // namespace gato::sgf
