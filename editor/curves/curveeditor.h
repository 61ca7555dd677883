#pragma once

#include "editor/document/document.h"
#include "editor/sheets/cellpaste.h"

#include <QEasingCurve>
#include <QWidget>

class QLabel;
class QListWidget;
class QMenu;
class QTableWidget;

namespace sefer {

class CurveCanvas;
class NumberBox;

/// The editor for every curve field: a list to choose and overlay from, the canvas, the selected key in numbers,
/// presets, and the value at each rank.
class CurveEditor : public QWidget, public PasteTarget {
    Q_OBJECT

public:
    explicit CurveEditor(Document &document, QWidget *parent = nullptr);

    /// All the curves of these files.
    void setFiles(const QStringList &files);
    /// The curve, and the key, that a path such as "health[1].at" names.
    void reveal(const QString &path);
    /// Into the table of ranks, from its current row down.
    Result<> pasteCells(const QString &text) override;

private:
    struct Entry {
        QString file;
        QString path;
        const Field *field;
    };

    QWidget *makeToolBar();
    QMenu *makePresetMenu();
    QLayout *makeKeyRow();

    const Entry *current() const;
    Curve curveOf(const Entry &entry) const;
    int ranks() const;
    int rowCount() const;
    double positionOfRow(int row) const;

    void refresh();
    void refreshKey();
    void refreshTable();
    void store(const Curve &curve, Document::Gesture gesture = 0);
    void storeKey();
    void storeRow(int row);
    void applyPreset(QEasingCurve::Type type);

    Document &m_document;
    QStringList m_files;
    std::vector<Entry> m_entries;
    QListWidget *m_list;
    CurveCanvas *m_canvas;
    QTableWidget *m_table;
    QLabel *m_note;
    std::array<NumberBox *, 4> m_keyBoxes{}; ///< Position, value, and the two slopes.
    Document::Gesture m_gesture = 0;
};

} // namespace sefer
