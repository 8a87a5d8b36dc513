#pragma once

#include "record/person.h"
#include "store/database.h"
#include "store/store_options.h"

#include <QDateTime>

#include <vector>

namespace gato {

/// Statements that stand or fall together. Once one has failed, the rest do nothing and give no
/// rows, so that only the outcome needs looking at.
class Batch {
public:
    explicit Batch(Database& database) : database_(database) {}

    /// `sql` must last, and is prepared once.
    Database::Rows run(const char* sql, const QVariantList& values = {}) {
        auto rows = outcome_ ? database_.run(sql, values) : Database::Rows{};
        include(done(rows));
        return std::move(rows).value_or(Database::Rows{});
    }
    /// The first value that a statement gives; null if it gives none.
    QVariant value(const char* sql, const QVariantList& values = {}) {
        return run(sql, values).value(0).value(0);
    }
    /// The first value of each row.
    QStringList texts(const char* sql, const QVariantList& values = {}) {
        QStringList all;
        for (const QVariantList& row : run(sql, values)) {
            all += row.front().toString();
        }
        return all;
    }
    /// Fails, if `other` has.
    void include(const Database::Answer<void>& other) { outcome_ = outcome_ ? other : outcome_; }

    [[nodiscard]] const Database::Answer<void>& outcome() const { return outcome_; }
    /// What was `found`, unless a statement failed.
    template <typename T>
    [[nodiscard]] Refusable<T> give(T found) const {
        return outcome_ ? Refusable<T>{std::move(found)} : std::unexpected(outcome_.error());
    }

private:
    Database& database_;
    Database::Answer<void> outcome_;
};

/// A transaction, and what to tell once it is committed.
struct Writing : Batch {
    const std::optional<StoreLimits>& limits;
    QDateTime now;

    std::vector<Person> peopleChanged = {};
    QByteArrayList devicesChanged = {};
    QStringList listsChanged = {};
    bool removesRecords = false;
};

} // namespace gato
