// The only file that includes Beast, which is slow to compile.
#include "http/message_parser.h"

#include "http/response.h"

#include <boost/beast/http/basic_parser.hpp>
#include <boost/beast/http/status.hpp>
#include <boost/version.hpp>

#include <limits>
#include <variant>

namespace gato::http {
namespace {

namespace beast = boost::beast;
using beast::error_code;
using beast::string_view;

QByteArray bytesOf(string_view text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

/// Copies what Beast finds into a Message.
template <bool IsRequest>
class Collector final : public beast::http::basic_parser<IsRequest> {
public:
    explicit Collector(MessageParser::Message& message) : message_(message) {}

private:
    static constexpr int http10 = 10;

    void on_request_impl(beast::http::verb, string_view method, string_view target, int version,
                         error_code&) override {
        message_.method = bytesOf(method);
        message_.target = bytesOf(target);
        message_.http10 = version == http10;
    }

    void on_response_impl(int status, string_view, int version, error_code&) override {
        message_.status = status;
        message_.http10 = version == http10;
    }

    void on_field_impl(beast::http::field, string_view name, string_view value,
                       error_code&) override {
        // A trailer must not pass for a header, which has been checked by then.
        if (!inBody_) {
            message_.headers.add(bytesOf(name), bytesOf(value));
        }
    }

#if BOOST_VERSION >= 109000
    void on_trailer_field_impl(beast::http::field, string_view, string_view, error_code&) override {
    }
#endif

    void on_header_impl(error_code&) override { inBody_ = true; }

    std::size_t on_body_impl(string_view body, error_code&) override {
        message_.body.append(body.data(), static_cast<qsizetype>(body.size()));
        return body.size();
    }

    std::size_t on_chunk_body_impl(std::uint64_t, string_view body, error_code& error) override {
        return on_body_impl(body, error);
    }

    void on_body_init_impl(const boost::optional<std::uint64_t>&, error_code&) override {}
    void on_chunk_header_impl(std::uint64_t, string_view, error_code&) override {}
    void on_finish_impl(error_code&) override {}

    MessageParser::Message& message_;
    bool inBody_ = false;
};

} // namespace

struct MessageParser::Beast {
    explicit Beast(Message& message) : parser(std::in_place_index<0>, message) {}

    std::variant<Collector<true>, Collector<false>> parser;
};

MessageParser::MessageParser(Kind kind, qsizetype headLimit)
    : kind_(kind), headLimit_(headLimit), beast_(std::make_unique<Beast>(message_)) {
    restart();
}

MessageParser::~MessageParser() = default;

void MessageParser::restart(bool bodiless) {
    message_ = {};
    headSize_ = 0;
    const auto configure = [&](auto& parser) {
        parser.header_limit(static_cast<std::uint32_t>(headLimit_));
        parser.body_limit(std::numeric_limits<std::uint64_t>::max());
        parser.skip(bodiless);
    };
    if (kind_ == Kind::Requests) {
        configure(beast_->parser.emplace<Collector<true>>(message_));
    } else {
        configure(beast_->parser.emplace<Collector<false>>(message_));
    }
}

void MessageParser::append(const QByteArray& bytes) {
    if (offset_ == input_.size()) {
        input_ = bytes;
    } else {
        input_.remove(0, offset_).append(bytes);
    }
    offset_ = 0;
}

// Some clients end a body with a line break that its length doesn't count.
void MessageParser::skipEmptyLines() {
    while (offset_ < input_.size() && (input_.at(offset_) == '\r' || input_.at(offset_) == '\n')) {
        ++offset_;
    }
}

// Beast has read nothing of a head that is too large. Its start still tells what was asked for.
MessageParser::Step MessageParser::overflowOfFirstLine() {
    const QByteArray start = input_.mid(offset_, headLimit_);
    const qsizetype space = start.indexOf(' ');
    if (kind_ != Kind::Requests || start.contains('\n') || space < 0) {
        return Step::HeadTooLarge;
    }
    message_.method = start.first(space);
    message_.target = start.sliced(space + 1);
    return Step::TargetTooLong;
}

MessageParser::Step MessageParser::advance() {
    if (headSize_ == 0) {
        skipEmptyLines();
    }
    const auto read = [this](auto& parser) {
        while (!parser.is_done()) {
            const qsizetype waiting = input_.size() - offset_;
            if (waiting == 0) {
                input_.clear();
                offset_ = 0;
                return Step::NeedMore;
            }
            const bool inHead = !parser.is_header_done();
            // Before 1.87, Beast asserts that it is not asked again with less than a whole
            // `0 CR LF CR LF`. Since then it takes that in parts, and may need no more.
            constexpr qsizetype leastToAskAgain = BOOST_VERSION < 108700 ? 5 : 1;
            if (stalled_ && !inHead && waiting < leastToAskAgain) {
                return Step::NeedMore;
            }
            const qsizetype bodyBefore = message_.body.size();
            error_code error;
            const auto used = static_cast<qsizetype>(parser.put(
                boost::asio::const_buffer(input_.constData() + offset_, waiting), error));
            offset_ += used;
            headSize_ += inHead ? used : 0;

            // Beast's own limit covers neither a head that comes in pieces nor a chunk's header
            // or trailer.
            stalled_ = error == beast::http::error::need_more;
            const qsizetype framing =
                inHead ? headSize_ : used - (message_.body.size() - bodyBefore);
            const qsizetype held = framing + (stalled_ ? waiting - used : 0);
            if (held > headLimit_ || error == beast::http::error::header_limit) {
                return headSize_ == 0 ? overflowOfFirstLine() : Step::HeadTooLarge;
            }
            if (stalled_) {
                return Step::NeedMore;
            }
            if (error) {
                fault_ = QByteArray::fromStdString(error.message());
                return Step::Malformed;
            }
            if (inHead && parser.is_header_done()) {
                message_.keepAlive = parser.keep_alive();
                if (const auto length = parser.content_length()) {
                    message_.contentLength = *length;
                }
                return Step::Head;
            }
        }
        return Step::Complete;
    };
    return std::visit(read, beast_->parser);
}

bool MessageParser::endsWithStream() const {
    return std::visit(
        [](const auto& parser) { return parser.is_header_done() && parser.need_eof(); },
        beast_->parser);
}

QByteArrayView reasonPhrase(int status) {
    const string_view phrase =
        beast::http::obsolete_reason(beast::http::int_to_status(static_cast<unsigned>(status)));
    return phrase.starts_with('<') ? QByteArrayView{"Unknown"}
                                   : QByteArrayView{phrase.data(), phrase.data() + phrase.size()};
}

} // namespace gato::http
