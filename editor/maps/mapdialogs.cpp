#include "editor/maps/mapdialogs.h"

#include "editor/document/wording.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/labels.h"
#include "game/figures/mappainter.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPainter>
#include <QSpinBox>

namespace sefer {
namespace {

class MapDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(MapDialog)

public:
    MapDialog(const QString &title, QWidget *parent)
        : QDialog(parent)
    {
        setWindowTitle(title);
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto *column = new QVBoxLayout(this);
        column->addLayout(m_row);
        column->addWidget(buttons);
        m_row->addLayout(m_form);
    }

    template<class Widget>
    Widget *add(const char *name, const QString &label)
    {
        auto *widget = new Widget;
        widget->setObjectName(name);
        m_form->addRow(label, widget);
        return widget;
    }

    QSpinBox *addNumber(const char *name, const QString &label, int least, int most, int value)
    {
        auto *box = add<QSpinBox>(name, label);
        box->setRange(least, most);
        box->setValue(value);
        return box;
    }

    /// Gives what reads it.
    std::function<QSize()> addSize(QSize size)
    {
        const QSpinBox *columns = addNumber("columns", tr("Columns"), 2, maxMapSide, size.width());
        const QSpinBox *rows = addNumber("rows", tr("Rows"), 1, maxMapSide, size.height());
        return [=] { return QSize(columns->value(), rows->value()); };
    }

    void addNote(const QString &text)
    {
        QLabel *note = noteLabel();
        m_form->addRow(note);
        showNote(note, text, Tone::Quiet);
    }
    void addBeside(QWidget *widget) { m_row->addWidget(widget); }

private:
    QHBoxLayout *m_row = new QHBoxLayout;
    QFormLayout *m_form = new QFormLayout;
};

QPixmap previewOf(const Pack &pack, const MapSketch &sketch, QSize size)
{
    QPixmap pixmap(2 * size);
    pixmap.setDevicePixelRatio(2);
    pixmap.fill(Qt::transparent);
    const Terrain *terrain = pack.terrains.find(sketch.terrain);
    const Map map = tactics::blankMap(terrain ? *terrain : Terrain(), sketch.grid, sketch.size, sketch.outline);
    const Ground ground(pack, map);
    const QRectF bounds = GridPlan(ground.grid()).bounds();
    const double scale = bounds.size().scaled(size, Qt::KeepAspectRatio).width() / bounds.width();
    QPainter painter(&pixmap);
    painter.translate(size.width() / 2.0, size.height() / 2.0);
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    MapPainter(pack, ground.grid()).paint(painter, ground, map, bounds);
    return pixmap;
}

} // namespace

std::optional<MapSketch> askForNewMap(const Pack &pack, QWidget *parent)
{
    const MapSketch usual;
    MapDialog dialog(MapDialog::tr("A new map"), parent);
    auto *grid = dialog.add<QComboBox>("grid", MapDialog::tr("Cells"));
    grid->addItems({choiceLabel(keyOf(GridKind::Square)), choiceLabel(keyOf(GridKind::Hexagonal))});
    auto *outline = dialog.add<QComboBox>("outline", MapDialog::tr("Shape"));
    outline->addItems(
        {MapDialog::tr("Rectangle"), MapDialog::tr("Oval"), MapDialog::tr("Diamond"), MapDialog::tr("Triangle")});
    const auto size = dialog.addSize(usual.size);
    auto *terrain = dialog.add<QComboBox>("terrain", labelOf(Kind::Terrains));
    for (const Terrain &one : pack.terrains)
        terrain->addItem(recordIcon(pack, one.file), one.id);
    if (const Terrain *plain = tactics::plainTerrainOf(pack))
        terrain->setCurrentText(plain->id);
    QSpinBox *humans = dialog.addNumber("humans", MapDialog::tr("Human players"), 0, maxPlayers, usual.humans);
    QSpinBox *computers =
        dialog.addNumber("computers", MapDialog::tr("Computer players"), 0, maxPlayers, usual.computers);
    auto *preview = new QLabel;
    preview->setFixedSize(280, 230);
    dialog.addBeside(preview);

    const auto sketch = [&] {
        return MapSketch{GridKind(grid->currentIndex()),
                         tactics::Outline(outline->currentIndex()),
                         size(),
                         terrain->currentText(),
                         humans->value(),
                         computers->value()};
    };
    const auto follow = [&] {
        computers->setRange(std::max(2 - humans->value(), 0), maxPlayers - humans->value());
        preview->setPixmap(previewOf(pack, sketch(), preview->size()));
    };
    for (const QComboBox *box : {grid, outline, terrain})
        QObject::connect(box, &QComboBox::currentIndexChanged, &dialog, follow);
    for (const QSpinBox *box : dialog.findChildren<QSpinBox *>())
        QObject::connect(box, &QSpinBox::valueChanged, &dialog, follow);
    follow();
    return dialog.exec() == QDialog::Accepted ? std::optional(sketch()) : std::nullopt;
}

std::optional<QSize> askForMapSize(QSize present, QWidget *parent)
{
    MapDialog dialog(MapDialog::tr("Resize the map"), parent);
    const auto size = dialog.addSize(present);
    dialog.addNote(MapDialog::tr("The map grows or is cut at its right and at its foot."));
    return dialog.exec() == QDialog::Accepted ? std::optional(size()) : std::nullopt;
}

} // namespace sefer
