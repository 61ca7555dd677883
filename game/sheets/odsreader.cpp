#include "game/sheets/workbookreaders.h"

namespace sefer::sheets {
namespace {

using enum Cell::Type;

// Its text is filled in as it is read.
Cell cellOf(const Element &element)
{
    const std::string_view type = element["value-type"];
    // LibreOffice calls an error a string, and says what it is in a second attribute of that name.
    for (const char *const *pair = element.attributes; *pair; pair += 2) {
        if (std::string_view(pair[0]).ends_with(":value-type") && std::string_view(pair[1]) == "error")
            return {.type = Error};
    }
    if (type == "float" || type == "percentage" || type == "currency") {
        const auto number = numberOf(element["value"]);
        return {{}, number.value_or(0), number ? Number : Error};
    }
    if (type == "boolean")
        return {{}, double(element["boolean-value"] == "true"), Flag};
    return {.type = type == "date" || type == "time" ? Date : Text};
}

class Reader {
public:
    explicit Reader(const TabFilter &isWanted)
        : m_isWanted(isWanted)
    {
    }

    void open(const Element &element)
    {
        if (m_skippedDepth > 0) {
            ++m_skippedDepth;
        } else if (m_depthInCell > 0) {
            openInCell(element);
        } else if (element.name == "table" && filler.admitTab()) {
            const Grid &grid = grids.emplace_back(textOf(element["name"]));
            m_skippedDepth = int(!m_isWanted(grid.name, grids.size() == 1));
            m_row = 0;
        } else if (element.name == "table-row") {
            m_rowRepeats = std::max<qint64>(element.count("number-rows-repeated", 1), 1);
            m_column = 0;
        } else if ((element.name == "table-cell" || element.name == "covered-table-cell") && !grids.empty()) {
            m_cell = cellOf(element);
            m_columnRepeats = element.count("number-columns-repeated", 1);
            m_text.clear();
            m_paragraphs = 0;
            m_hasFormula = m_cell.type == Text && element["value-type"].empty() && !element["formula"].empty();
            m_depthInCell = 1;
        }
    }

    void close(std::string_view name)
    {
        if (m_skippedDepth > 0)
            --m_skippedDepth;
        else if (m_depthInCell > 1)
            --m_depthInCell;
        else if (m_depthInCell == 1)
            finishCell();
        else if (name == "table-row" && !grids.empty())
            finishRow();
    }

    void add(std::string_view text)
    {
        if (m_skippedDepth == 0 && m_depthInCell > 1)
            filler.append(m_text, text);
    }

    std::vector<Grid> grids;
    GridFiller filler;

private:
    void openInCell(const Element &element)
    {
        // Beside its paragraphs a cell may hold a comment or a drawing, with text of their own.
        if (m_depthInCell == 1 && element.name != "p" && element.name != "h") {
            m_skippedDepth = 1;
            return;
        }
        constexpr qint64 mostSpaces = 64;
        if ((m_depthInCell++ == 1 && m_paragraphs++ > 0) || element.name == "line-break")
            filler.append(m_text, "\n");
        else if (element.name == "s")
            filler.append(m_text, std::string(std::min(element.count("c", 1), mostSpaces), ' '));
        else if (element.name == "tab")
            filler.append(m_text, "\t");
    }

    void finishCell()
    {
        m_depthInCell = 0;
        if (m_cell.type != Number && m_cell.type != Flag)
            m_cell.text = textOf(m_text);
        if (m_hasFormula && m_paragraphs == 0)
            m_cell.type = Uncomputed;
        for (qint64 i = 0; i < m_columnRepeats && !m_cell.isBlank() && filler.fault.isEmpty(); ++i)
            filler.put(grids.back(), m_row, m_column + i, m_cell);
        m_column += m_columnRepeats;
    }

    void finishRow()
    {
        Grid &grid = grids.back();
        if (m_rowRepeats > 1 && !grid.rows.empty() && grid.rows.back().number == m_row + 1) {
            const std::vector<Cell> cells = grid.rows.back().cells;
            for (qint64 i = 1; i < m_rowRepeats && filler.fault.isEmpty(); ++i) {
                for (qint64 column = 0; const Cell &cell : cells)
                    filler.put(grid, m_row + i, column++, cell);
            }
        }
        m_row += m_rowRepeats;
    }

    const TabFilter &m_isWanted;
    qint64 m_row = 0;
    qint64 m_column = 0;
    qint64 m_rowRepeats = 1;
    qint64 m_columnRepeats = 1;
    int m_skippedDepth = 0;
    int m_depthInCell = 0;
    int m_paragraphs = 0;
    bool m_hasFormula = false;
    Cell m_cell;
    std::string m_text;
};

} // namespace

Result<std::vector<Grid>> readOds(Archive &archive, const TabFilter &isWanted)
{
    Reader reader(isWanted);
    const XmlHandlers handlers{std::bind_front(&Reader::open, &reader), std::bind_front(&Reader::close, &reader),
                               std::bind_front(&Reader::add, &reader)};
    return archive.read("content.xml", handlers, reader.filler.fault).transform([&] {
        return std::move(reader.grids);
    });
}

} // namespace sefer::sheets
