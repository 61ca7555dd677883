#pragma once

#include "game/content/pack.h"
#include "game/storage/files.h"

namespace sefer {

/// Some of a pack's records with all that they need, as a small pack to carry inside another file.
class Excerpt {
public:
    /// With the rules and the manifest. The pack must be valid, and outlive this.
    explicit Excerpt(const Pack &pack);

    /// Empty ids are passed over. A level brings its chapter, but no record brings another level.
    void add(Kind kind, const QStringList &ids);

    /// By the files' paths in the pack.
    const QJsonObject &json() const { return m_files; }

private:
    const Pack &m_pack;
    QJsonObject m_files;
};

/// Validated like any pack; the failure is its first error.
Result<Pack> packOfExcerpt(const QJsonObject &json);

} // namespace sefer
