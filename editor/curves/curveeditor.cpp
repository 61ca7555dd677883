#include "editor/curves/curveeditor.h"

#include "editor/curves/curvecanvas.h"
#include "editor/document/edits.h"
#include "editor/document/values.h"
#include "editor/document/wording.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/numberbox.h"
#include "game/content/curveediting.h"
#include "game/content/jsonedits.h"
#include "game/content/schemabuilder.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QMenu>
#include <QTableWidget>
#include <QToolBar>
#include <QToolButton>

#include <span>

namespace sefer {
namespace {

QColor colourFor(int index)
{
    constexpr std::array<QRgb, 9> colours{0xD9473F, 0x3D7BD9, 0x23A06A, 0xE09A1F, 0xA65BC4,
                                          0x1FA9B3, 0xD95FA0, 0x8C8C3A, 0x8A6F5C};
    return colours.at(index % colours.size());
}

// Where a preset starts and ends on a curve that is not in use yet.
Range usualSpanOf(const QString &key)
{
    static const QHash<QString, Range> spans{{"health", {100, 400}}, {"damage", {10, 40}},    {"speed", {3, 4}},
                                             {"cooldown", {1, 0.7}}, {"range", {2, 3}},       {"gold", {10, 100}},
                                             {"movement", {0, 1}},   {"spawn_pacing", {6, 3}}};
    return spans.value(key, {1, 2});
}

} // namespace

CurveEditor::CurveEditor(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_list(new QListWidget)
    , m_canvas(new CurveCanvas)
    , m_table(new QTableWidget(0, 1))
    , m_note(noteLabel())
{
    m_list->setObjectName("curveList");
    m_list->setToolTip(tr("Click a curve to edit it. Tick others to see them with it."));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedWidth(170);
    m_table->setObjectName("rankTable");
    m_table->setFixedWidth(170);
    m_table->setItemDelegate(new NumberDelegate(this));
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_canvas->setToolTip(
        tr("Drag keys and handles; with Shift a handle moves alone. Double-click adds a key, and a right click "
           "removes a key or frees a handle. The wheel zooms, and dragging the background pans."));

    auto *side = new QVBoxLayout;
    side->addWidget(m_list, 2);
    side->addWidget(m_table, 3);
    auto *middle = new QVBoxLayout;
    middle->addWidget(makeToolBar());
    middle->addWidget(m_canvas, 1);
    middle->addLayout(makeKeyRow());
    middle->addWidget(m_note);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addLayout(side);
    row->addLayout(middle, 1);

    const auto showChoice = [this] {
        refresh();
        m_canvas->fit();
    };
    connect(m_list, &QListWidget::currentRowChanged, this, showChoice);
    connect(m_list, &QListWidget::itemChanged, this, showChoice);
    connect(m_canvas, &CurveCanvas::gestureBegan, this, [this] { m_gesture = m_document.beginGesture(); });
    connect(m_canvas, &CurveCanvas::edited, this, [this](const Curve &curve) { store(curve, m_gesture); });
    connect(m_canvas, &CurveCanvas::keySelected, this, &CurveEditor::refreshKey);
    connect(m_table, &QTableWidget::cellChanged, this, &CurveEditor::storeRow);
    connect(&document, &Document::changed, this, [this](const Document::Change &change) {
        if (change.structural
            || std::ranges::any_of(m_files, [&](const QString &file) { return change.files.contains(file); }))
            refresh();
    });
    setFiles({});
}

QWidget *CurveEditor::makeToolBar()
{
    auto *bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QAction *presets = bar->addAction(icon("curve"), tr("Presets"));
    presets->setMenu(makePresetMenu());
    static_cast<QToolButton *>(bar->widgetForAction(presets))->setPopupMode(QToolButton::InstantPopup);
    QAction *snap = bar->addAction(icon("grid"), tr("Snap"), m_canvas, &CurveCanvas::setSnapping);
    snap->setCheckable(true);
    snap->setChecked(true);
    bar->addAction(icon("fit"), tr("Fit"), m_canvas, &CurveCanvas::fit);
    bar->addAction(icon("delete"), tr("Clear"), this, [this] { store({}); });
    return bar;
}

QMenu *CurveEditor::makePresetMenu()
{
    auto *menu = new QMenu(this);
    menu->setObjectName("presets");
    const auto add = [this](QMenu *parent, const QString &name, QEasingCurve::Type type) {
        const QIcon picture = curveThumbnail(curveFromEasing(type, 0, 1, {-1, 2}), {16, 16});
        parent->addAction(picture, name, this, [this, type] { applyPreset(type); })->setData(int(type));
    };
    add(menu, tr("Linear"), QEasingCurve::Linear);
    // In the order of QEasingCurve's types, which come in fours.
    const QStringList families{tr("Quadratic"),   tr("Cubic"),    tr("Quartic"), tr("Quintic"),   tr("Sine"),
                               tr("Exponential"), tr("Circular"), tr("Elastic"), tr("Overshoot"), tr("Bounce")};
    for (int type = QEasingCurve::InQuad; const QString &family : families) {
        QMenu *variants = menu->addMenu(family);
        for (const QString &variant : {tr("Slow start"), tr("Slow end"), tr("Slow at both ends"), tr("Slow middle")})
            add(variants, variant, QEasingCurve::Type(type++));
    }
    return menu;
}

QLayout *CurveEditor::makeKeyRow()
{
    auto *row = new QHBoxLayout;
    for (size_t i = 0; const Field &field : schemaOf<CurveKey>()) {
        NumberBox *box = m_keyBoxes.at(i++) = new NumberBox;
        box->setObjectName("key-" + field.key);
        box->setAccessibleName(labelOf(field));
        box->setRange(field.range.min - int(field.isOptional), field.range.max);
        if (field.isOptional)
            box->setSpecialValueText(tr("straight"));
        auto *column = new QVBoxLayout;
        column->setSpacing(1);
        column->addWidget(plainLabel(labelOf(field)));
        column->addWidget(box);
        row->addLayout(column, 1);
        connect(box, &QDoubleSpinBox::valueChanged, this, &CurveEditor::storeKey);
    }
    return row;
}

void CurveEditor::setFiles(const QStringList &files)
{
    constexpr int mostFiles = 12;
    const QString formerPath = current() ? current()->path : QString();
    const QSignalBlocker quiet(m_list);
    m_files = files.mid(0, mostFiles);
    m_entries.clear();
    m_list->clear();
    for (const QString &file : std::as_const(m_files)) {
        for (const Field &field : *schemaOfFile(file)) {
            if (field.isCurve)
                m_entries.push_back({file, field.key, &field});
            for (const Field &member :
                 field.members && !field.isList ? std::span(*field.members) : std::span<const Field>()) {
                if (member.isCurve)
                    m_entries.push_back({file, field.key + '.' + member.key, &member});
            }
        }
    }
    const auto same = std::ranges::find(m_entries, formerPath, &Entry::path);
    const int row = same == m_entries.end() ? 0 : int(same - m_entries.begin());
    for (const Entry &entry : m_entries) {
        const QString owner = m_files.size() > 1 ? idsIn(m_document.pack(), {entry.file}).value(0) + " · " : QString();
        QPixmap swatch(12, 12);
        swatch.fill(colourFor(m_list->count()));
        // Several records are selected to compare them, so the same curve of each is shown.
        (new QListWidgetItem(swatch, owner + labelOf(*entry.field), m_list))
            ->setCheckState(m_files.size() > 1 && entry.path == m_entries[row].path ? Qt::Checked : Qt::Unchecked);
    }
    m_list->setCurrentRow(row);
    setEnabled(!m_entries.empty());
    refresh();
    m_canvas->selectKey(-1);
    m_canvas->fit();
}

void CurveEditor::reveal(const QString &path)
{
    const auto entry = std::ranges::find(m_entries, path.section('[', 0, 0), &Entry::path);
    if (entry == m_entries.end())
        return;
    m_list->setCurrentRow(int(entry - m_entries.begin()));
    if (path.contains('['))
        m_canvas->selectKey(std::min(int(indexIn(path)), int(curveOf(*entry).size()) - 1));
    m_canvas->setFocus();
}

const CurveEditor::Entry *CurveEditor::current() const
{
    const int row = m_list->currentRow();
    return row >= 0 && row < std::ssize(m_entries) ? &m_entries[row] : nullptr;
}

Curve CurveEditor::curveOf(const Entry &entry) const
{
    Curve curve;
    Codec<Curve>::read(valueAt(m_document, entry.file, entry.path), curve);
    return curve;
}

// 0 for a curve that runs over time or waves.
int CurveEditor::ranks() const
{
    const bool overRanks = current() && current()->field->key != "movement" && current()->field->key != "spawn_pacing";
    return overRanks
               ? int(std::clamp<double>(m_document.pack().rules.campaign.maxRank, limits::rank.min, limits::rank.max))
               : 0;
}

int CurveEditor::rowCount() const
{
    return ranks() > 0 ? ranks() : 11;
}

double CurveEditor::positionOfRow(int row) const
{
    return ranks() == 1 ? 0 : double(row) / (rowCount() - 1);
}

void CurveEditor::refresh()
{
    const QSignalBlocker quiet(m_list);
    std::vector<CurveCanvas::Series> series;
    for (int row = 0; const Entry &entry : m_entries) {
        QListWidgetItem *item = m_list->item(row);
        const Curve curve = curveOf(entry);
        item->setForeground(curve.empty() ? colourOf(Tone::Quiet) : palette().color(QPalette::Text));
        if (&entry == current() || item->checkState() == Qt::Checked)
            series.insert(&entry == current() ? series.begin() : series.end(), {curve, colourFor(row)});
        ++row;
    }
    m_canvas->setRanks(ranks());
    m_canvas->setSeries(std::move(series), current() ? current()->field->range : Range());
    refreshTable();
    showNote(m_note,
             ranks() == 1
                 ? tr("This pack has one rank, so only the curve’s start counts. Raise “Highest rank” in the rules.")
                 : QString(),
             Tone::Warning);
}

void CurveEditor::refreshKey()
{
    const Curve curve = current() ? curveOf(*current()) : Curve();
    const int index = m_canvas->selectedKey();
    const bool selected = index >= 0 && index < std::ssize(curve);
    const CurveKey key = selected ? curve[index] : CurveKey();
    const std::array<std::optional<double>, 4> values{key.at, key.value, key.in, key.out};
    for (size_t i = 0; i < values.size(); ++i) {
        m_keyBoxes.at(i)->setEnabled(selected);
        m_keyBoxes.at(i)->display(values.at(i).value_or(m_keyBoxes.at(i)->minimum()));
    }
}

void CurveEditor::refreshTable()
{
    const QSignalBlocker quiet(m_table);
    const Curve curve = current() ? curveOf(*current()) : Curve();
    m_table->setHorizontalHeaderLabels({current() ? labelOf(*current()->field) : QString()});
    m_table->setRowCount(curve.empty() ? 0 : rowCount());
    QStringList labels;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const Range range = current()->field->range;
        labels.append(ranks() > 0 ? /*: %1 is a number. */ tr("Rank %1").arg(row + 1) : numberText(positionOfRow(row)));
        if (!m_table->item(row, 0))
            m_table->setItem(row, 0, new QTableWidgetItem);
        m_table->item(row, 0)->setData(Qt::EditRole,
                                       tidy(std::clamp(evaluate(curve, positionOfRow(row)), range.min, range.max), 4));
    }
    m_table->setVerticalHeaderLabels(labels);
}

void CurveEditor::store(const Curve &curve, Document::Gesture gesture)
{
    if (const Entry *entry = current())
        std::ignore = setValue(m_document, {entry->file}, entry->path, Codec<Curve>::write(curve), gesture);
}

void CurveEditor::storeKey()
{
    const int index = m_canvas->selectedKey();
    const Range range = current()->field->range;
    const auto slope = [](const NumberBox *box) {
        return box->value() == box->minimum() ? std::nullopt : std::optional(box->value());
    };
    Curve curve = curveOf(*current());
    // The box shows fewer digits than a rank's position has.
    const double at =
        std::abs(m_keyBoxes[0]->value() - curve.at(index).at) < 1e-6 ? curve[index].at : m_keyBoxes[0]->value();
    curve = withKeyMoved(curve, index, at, std::clamp(m_keyBoxes[1]->value(), range.min, range.max));
    curve[index].in = slope(m_keyBoxes[2]);
    curve[index].out = slope(m_keyBoxes[3]);
    store(curve);
    refreshKey();
}

void CurveEditor::storeRow(int row)
{
    const Range range = current()->field->range;
    Curve curve = curveOf(*current());
    const int key = setKey(curve, positionOfRow(row),
                           std::clamp(m_table->item(row, 0)->data(Qt::EditRole).toDouble(), range.min, range.max));
    store(curve);
    refreshTable();
    m_canvas->selectKey(key);
    m_canvas->fit();
}

Result<> CurveEditor::pasteCells(const QString &text)
{
    if (!current())
        return failure(tr("Select a curve first."));
    return pastedNumbers(text, current()->field->range).and_then([this](const std::vector<double> &values) -> Result<> {
        int row = std::max(m_table->currentRow(), 0);
        if (row + std::ssize(values) > rowCount())
            return failure(tr("The numbers reach past the table’s last row."));
        Curve curve = curveOf(*current());
        for (const double value : values)
            setKey(curve, positionOfRow(row++), value);
        store(curve);
        m_canvas->fit();
        return {};
    });
}

void CurveEditor::applyPreset(QEasingCurve::Type type)
{
    const Curve curve = curveOf(*current());
    const Range span =
        curve.size() > 1 ? Range{curve.front().value, curve.back().value} : usualSpanOf(current()->field->key);
    store(curveFromEasing(type, span.min, span.max, current()->field->range));
    m_canvas->fit();
}

} // namespace sefer
