#include "game/sheets/workbookreaders.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace sefer::sheets {
namespace {

using enum Cell::Type;

// The format writes a character that XML cannot hold as _x000D_.
QString unescaped(std::string_view utf8)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    const QString text = textOf(utf8);
    if (!text.contains(u"_x"))
        return text;
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        plain += text.sliced(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.sliced(done);
}

bool isBuiltInDateFormat(qint64 id)
{
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
}

bool isDateFormat(std::string_view code)
{
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[[^\]]*\])");
    static const QRegularExpression dateParts("[dmyhs]", QRegularExpression::CaseInsensitiveOption);
    constexpr size_t longestCode = 255;
    return textOf(code.substr(0, longestCode)).remove(literals).contains(dateParts);
}

// Gathers the text of the elements that hold a value, but not the pronunciation that Japanese Excel adds.
struct ValueText {
    void open(std::string_view name)
    {
        isPhonetic = isPhonetic || name == "rPh";
        isInside = !isPhonetic && (name == "v" || name == "t");
    }
    void close(std::string_view name)
    {
        isInside = false;
        isPhonetic = isPhonetic && name != "rPh";
    }
    void add(std::string_view more)
    {
        if (isInside)
            filler.append(text, more);
    }

    GridFiller &filler;
    std::string text;
    bool isInside = false;
    bool isPhonetic = false;
};

class Reader {
public:
    explicit Reader(Archive &archive)
        : m_archive(archive)
    {
    }

    Result<std::vector<Grid>> read(const TabFilter &isWanted)
    {
        std::vector<std::pair<QString, QString>> tabs; // names and relations
        const auto noteTab = [&](const Element &element) {
            if (element.name == "sheet" && m_filler.admitTab())
                tabs.emplace_back(textOf(element["name"]), textOf(element["id"]));
        };
        Result<> done = m_archive.read("xl/workbook.xml", {noteTab}, m_filler.fault)
                            .and_then([this] { return readRelations(); })
                            .and_then([this] { return readStrings(); })
                            .and_then([this] { return readStyles(); });
        std::vector<Grid> grids;
        for (const auto &[name, relation] : tabs) {
            Grid &grid = grids.emplace_back(name);
            if (done && isWanted(name, grids.size() == 1))
                done = readTab(m_parts.value(relation), grid);
        }
        return done.transform([&] { return std::move(grids); });
    }

private:
    Result<> readRelations()
    {
        return m_archive.read("xl/_rels/workbook.xml.rels", {[this](const Element &element) {
                                  if (m_parts.size() > maxParts)
                                      return;
                                  const QString part = QDir::cleanPath(QDir("/xl").filePath(textOf(element["Target"])));
                                  m_parts[textOf(element["Id"])] = part.mid(1);
                                  m_parts[textOf(element["Type"]).section('/', -1)] = part.mid(1);
                              }});
    }

    Result<> readStrings()
    {
        if (!m_parts.contains("sharedStrings"))
            return {};
        ValueText value{m_filler};
        const auto close = [&](std::string_view name) {
            value.close(name);
            if (name == "si" && m_strings.size() < maxCells)
                m_strings.append(unescaped(std::exchange(value.text, {})));
        };
        return m_archive.read(m_parts["sharedStrings"],
                              {[&](const Element &element) { value.open(element.name); }, close,
                               [&](std::string_view text) { value.add(text); }},
                              m_filler.fault);
    }

    // A date is stored as a number, and only its format tells them apart.
    Result<> readStyles()
    {
        if (!m_parts.contains("styles"))
            return {};
        QHash<qint64, bool> ownFormats;
        bool inCellStyles = false;
        const auto open = [&](const Element &element) {
            const qint64 format = element.count("numFmtId", 0);
            inCellStyles = inCellStyles || element.name == "cellXfs";
            if (element.name == "numFmt")
                ownFormats[format] = isDateFormat(element["formatCode"]);
            else if (element.name == "xf" && inCellStyles)
                m_isDateStyle.append(ownFormats.value(format, isBuiltInDateFormat(format)));
        };
        const auto close = [&](std::string_view name) { inCellStyles = inCellStyles && name != "cellXfs"; };
        return m_archive.read(m_parts["styles"], {open, close});
    }

    struct OpenCell {
        std::string type;
        qint64 style = 0;
        bool hasFormula = false;
    };

    Cell cellOf(const OpenCell &open, const std::string &text) const
    {
        if (open.type == "str" || open.type == "inlineStr")
            return {unescaped(text)};
        if (text.empty())
            return {.type = open.hasFormula ? Uncomputed : Text};
        const auto number = numberOf(text);
        if (open.type == "s" && number && *number >= 0 && *number < double(m_strings.size()))
            return {m_strings[qsizetype(*number)]};
        if (open.type == "d")
            return {textOf(text), 0, Date};
        if (!number || open.type == "s")
            return {textOf(text), 0, Error};
        if (open.type == "b")
            return {{}, *number, Flag};
        return {{}, *number, m_isDateStyle.value(open.style) ? Date : Number};
    }

    static qint64 columnIn(std::string_view reference, qint64 absent)
    {
        qint64 column = 0;
        for (const char c : reference.substr(0, 4)) {
            if (c >= 'A' && c <= 'Z')
                column = (column * 26) + (c - 'A' + 1);
        }
        return column == 0 ? absent : column - 1;
    }

    Result<> readTab(const QString &part, Grid &grid)
    {
        qint64 row = 0;
        qint64 column = -1;
        OpenCell cell;
        ValueText value{m_filler};
        const auto open = [&](const Element &element) {
            value.open(element.name);
            if (element.name == "c") {
                column = columnIn(element["r"], column + 1);
                cell = {std::string(element["t"]), element.count("s", 0)};
                value.text.clear();
            } else if (element.name == "f") {
                cell.hasFormula = true;
            } else if (element.name == "row") {
                row = element.count("r", row + 1);
                column = -1;
            }
        };
        const auto close = [&](std::string_view name) {
            value.close(name);
            if (name == "c")
                m_filler.put(grid, row - 1, column, cellOf(cell, value.text));
        };
        return m_archive.read(part, {open, close, [&](std::string_view text) { value.add(text); }}, m_filler.fault);
    }

    Archive &m_archive;
    QHash<QString, QString> m_parts; ///< By their relation's id, and by its type.
    QStringList m_strings;
    QList<bool> m_isDateStyle;
    GridFiller m_filler;
};

} // namespace

Result<std::vector<Grid>> readXlsx(Archive &archive, const TabFilter &isWanted)
{
    return Reader(archive).read(isWanted);
}

} // namespace sefer::sheets
