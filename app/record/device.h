#pragma once

#include "record/person.h"

#include <QByteArray>
#include <QStringList>

#include <vector>

namespace gato {

/// The window, a browser's cookie or a token, and the people who play on it.
struct Device {
    /// No hash is so short.
    static inline const QByteArray windowKey = "window";

    /// Someone without an id, while it holds nobody.
    [[nodiscard]] Person playing() const { return people.empty() ? Person{} : people.front(); }
    [[nodiscard]] QStringList ids() const;
    /// Null if it holds no such person.
    [[nodiscard]] const Person* find(const QString& id) const;
    /// The first who is called `name`, and whose id is not in `except`; null if nobody is.
    [[nodiscard]] const Person* called(const QString& name, const QStringList& except = {}) const;
    /// One that nobody here has, while there are any.
    [[nodiscard]] Picture sparePicture() const;

    /// Adds someone new, and gives their id. Once there are two, each has a picture.
    QString add(const QString& name, Picture picture = Picture::None);
    /// The id of whoever is called `name` here, or else of someone new.
    QString meet(const QString& name, const QStringList& except = {});
    /// As meet(), for someone who is described. Without a name, they are known by their picture.
    QString welcome(const QString& name, Picture picture);
    /// The id of whoever is playing, who is someone new if it holds nobody.
    QString meetPlayer();
    /// Adds `person`, or takes up their new name and picture.
    void put(const Person& person);
    /// Has the person with `id` play, if it holds them.
    void choose(const QString& id);
    void forget(const QString& id);

    friend bool operator==(const Device&, const Device&) = default;

    QByteArray key; ///< The hash of its token.
    /// What the ids of new people are made from. Whoever gives one sees that it was never used.
    QByteArray seed = key;
    std::vector<Person> people = {}; ///< Whoever is playing comes first.
    QString home = {}; ///< The table that a browser is shown unless it asks for another.
    /// The ids of those who have gone on to another device, until this one has been told.
    QStringList continued = {};
};

} // namespace gato
