#pragma once

#include "game/sheets/grid.h"

#include <QHash>

#include <functional>
#include <memory>
#include <string_view>

namespace sefer::sheets {

constexpr int maxParts = 10'000;

/// An XML element as it opens. Names are without their prefixes.
struct Element {
    /// Empty if there is none. Of several with that name, the first.
    std::string_view operator[](std::string_view attribute) const;
    /// `absent` if there is none.
    qint64 count(std::string_view attribute, qint64 absent) const;

    std::string_view name;
    const char **attributes;
};

struct XmlHandlers {
    std::function<void(const Element &)> open;
    std::function<void(std::string_view name)> close = [](std::string_view) { };
    std::function<void(std::string_view text)> text = [](std::string_view) { };
};

/// A zip file of XML parts, which both xlsx and ods are. Parts are streamed, so none is ever in memory whole.
class Archive {
public:
    /// Refuses one that would unpack to more than the limit.
    static Result<Archive> open(const QString &path);

    bool has(const QString &part) const { return m_offsets.contains(part.toLower()); }
    /// Stops early, and fails with it, once `fault` is set.
    Result<> read(const QString &part, const XmlHandlers &handlers, const QString &fault = {});

private:
    std::shared_ptr<void> m_zip;
    QHash<QString, quint64> m_offsets; ///< In its directory, by name in lower case.
    qint64 m_unpacked = 0;
};

QString textOf(std::string_view utf8);
/// As XML spells one.
std::optional<double> numberOf(std::string_view text);

} // namespace sefer::sheets
