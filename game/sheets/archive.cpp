#include "game/sheets/archive.h"

#include <QFile>
#include <QLocale>
#include <QScopeGuard>

#include <charconv>
#include <cmath>
#include <expat.h>
#include <minizip/unzip.h>

namespace sefer::sheets {
namespace {

constexpr int maxDepth = 100;

std::string_view withoutPrefix(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

QString overTheLimit()
{
    //: %1 is a size, such as "256 MiB".
    return SheetText::tr("Unpacked, the workbook is over the limit of %1.")
        .arg(QLocale().formattedDataSize(maxUnpackedBytes));
}

QString damaged(const QString &part)
{
    //: %1 is the name of a file inside the workbook.
    return SheetText::tr("The workbook is damaged: %1 in it cannot be read.").arg(part);
}

struct Parsing {
    static void onOpen(void *self, const char *name, const char **attributes)
    {
        auto &parsing = *static_cast<Parsing *>(self);
        if (++parsing.depth > maxDepth)
            XML_StopParser(parsing.parser, XML_FALSE);
        else
            parsing.handlers.open({withoutPrefix(name), attributes});
    }

    static void onClose(void *self, const char *name)
    {
        auto &parsing = *static_cast<Parsing *>(self);
        --parsing.depth;
        parsing.handlers.close(withoutPrefix(name));
    }

    static void onText(void *self, const char *text, int size)
    {
        static_cast<Parsing *>(self)->handlers.text({text, size_t(size)});
    }

    // No spreadsheet writes one, and its entities could blow a small part up.
    static void onDoctype(void *self, const char *, const char *, const char *, int)
    {
        XML_StopParser(static_cast<Parsing *>(self)->parser, XML_FALSE);
    }

    XML_Parser parser;
    const XmlHandlers &handlers;
    int depth = 0;
};

} // namespace

std::string_view Element::operator[](std::string_view attribute) const
{
    for (const char *const *pair = attributes; *pair; pair += 2) {
        if (withoutPrefix(pair[0]) == attribute)
            return pair[1];
    }
    return {};
}

qint64 Element::count(std::string_view attribute, qint64 absent) const
{
    const auto number = numberOf((*this)[attribute]);
    return number ? qint64(std::clamp<double>(*number, 0, std::numeric_limits<int>::max())) : absent;
}

Result<Archive> Archive::open(const QString &path)
{
    Archive archive;
    unzFile zip = unzOpen64(QFile::encodeName(path).constData());
    if (!zip) {
        return failure(SheetText::tr("It is not an xlsx or ods workbook, or it is damaged, or it has a password. Save "
                                     "it again as xlsx, ods or CSV."));
    }
    archive.m_zip = {zip, unzClose};
    quint64 room = maxUnpackedBytes;
    int parts = 0;
    for (int step = unzGoToFirstFile(zip); step == UNZ_OK; step = unzGoToNextFile(zip)) {
        unz_file_info64 info{};
        std::array<char, 1024> name{};
        unzGetCurrentFileInfo64(zip, &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0);
        archive.m_offsets.insert(QString::fromUtf8(name.data()).toLower(), unzGetOffset64(zip));
        if (info.uncompressed_size > room)
            return failure(overTheLimit());
        if (++parts > maxParts) {
            //: %1 is a number.
            return failure(SheetText::tr("The workbook is over the limit of %L1 parts.").arg(maxParts));
        }
        room -= info.uncompressed_size;
    }
    return archive;
}

Result<> Archive::read(const QString &part, const XmlHandlers &handlers, const QString &fault)
{
    if (!has(part) || unzSetOffset64(m_zip.get(), m_offsets.value(part.toLower())) != UNZ_OK
        || unzOpenCurrentFile(m_zip.get()) != UNZ_OK)
        return failure(damaged(part));
    Parsing parsing{XML_ParserCreate(nullptr), handlers};
    const auto release = qScopeGuard([&parsing] { XML_ParserFree(parsing.parser); });
    XML_SetUserData(parsing.parser, &parsing);
    XML_SetElementHandler(parsing.parser, Parsing::onOpen, Parsing::onClose);
    XML_SetCharacterDataHandler(parsing.parser, Parsing::onText);
    XML_SetStartDoctypeDeclHandler(parsing.parser, Parsing::onDoctype);

    constexpr int step = 1 << 20;
    for (int size = 1; size > 0;) {
        void *buffer = XML_GetBuffer(parsing.parser, step);
        size = buffer ? unzReadCurrentFile(m_zip.get(), buffer, step) : -1;
        if (size < 0 || XML_ParseBuffer(parsing.parser, size, int(size == 0)) != XML_STATUS_OK)
            return failure(damaged(part));
        // One part can be named by many tabs.
        m_unpacked += size;
        if (m_unpacked > maxUnpackedBytes)
            return failure(overTheLimit());
        if (!fault.isEmpty())
            return failure(fault);
    }
    if (unzCloseCurrentFile(m_zip.get()) != UNZ_OK)
        return failure(damaged(part));
    return {};
}

QString textOf(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

std::optional<double> numberOf(std::string_view text)
{
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace sefer::sheets
