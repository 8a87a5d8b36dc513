#include "formats/sgf_syntax.h"

#include <QRegularExpression>

#include <algorithm>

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

    FileResult<Document> parse() {
        do {
            if (const auto read = readSign(); !read) {
                return std::unexpected(read.error());
            }
        } while (!forks_.empty());
        return Document{std::move(nodes_), text_.indexOf(gameStart(), at_) >= 0};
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
        nodes_.back().properties.push_back(std::move(property));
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
        QString capitals = name;
        capitals.removeIf([](QChar letter) { return letter.isLower(); });
        return capitals.isEmpty() ? name.toUpper() : capitals;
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

FileResult<Document> parse(const QString& text) {
    return Parser{text}.parse();
}

QString quoted(QString text) {
    return u'[' + text.replace(u'\\', u"\\\\"_s).replace(u']', u"\\]"_s) + u']';
}

} // namespace gato::sgf
