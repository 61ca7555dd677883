#include "editor/window/gotodialog.h"

#include "editor/document/wording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

#include <span>

namespace sefer {

GoToDialog::GoToDialog(const Pack &pack, QWidget *parent)
    : QDialog(parent)
    , m_line(new QLineEdit)
    , m_results(new QTreeWidget)
{
    QHash<QString, QString> numbers;
    for (const Stage &stage : stagesOf(pack))
        numbers.insert(stage.level->file, QString::number(stage.number));
    forEachTable(pack, [&](const auto &table) {
        const QString context = keyOf(table.kind);
        const QString kind = labelOf(table.kind);
        for (const auto &record : table) {
            QString name;
            if constexpr (requires { record.name; })
                name = record.name;
            QStringList words{"", record.id, numbers.value(record.file), name};
            for (const Translations &translations : pack.translations)
                words.append(translations.value({context, name}));
            m_candidates.push_back(
                {record.file,
                 {record.id, name,
                  numbers.contains(record.file) ? /*: %1 is its number. */ tr("Level %1").arg(words[2]) : kind},
                 folded(words.join(' ')) + ' '});
        }
    });

    //: A dialog's title; a record is a unit, an item, a level or the like.
    setWindowTitle(tr("Go to a record"));
    m_line->setPlaceholderText(tr("An id, a name or a level’s number"));
    m_results->setColumnCount(3);
    m_results->setHeaderHidden(true);
    m_results->setRootIsDecorated(false);
    m_results->setFocusPolicy(Qt::NoFocus);
    m_results->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_line);
    column->addWidget(m_results);
    resize(620, 380);

    connect(m_line, &QLineEdit::textChanged, this, &GoToDialog::search);
    connect(m_line, &QLineEdit::returnPressed, this, &QDialog::accept);
    connect(m_results, &QTreeWidget::itemClicked, this, &QDialog::accept);
    search({});
}

// Whole words first, then their beginnings, then any part.
void GoToDialog::search(const QString &text)
{
    constexpr size_t mostShown = 100;
    const QStringList words = folded(text).split(' ', Qt::SkipEmptyParts);
    std::array<std::vector<const Candidate *>, 3> ranks;
    for (const Candidate &candidate : m_candidates) {
        const auto hasAll = [&](const char *before, const char *after) {
            return std::ranges::all_of(
                words, [&](const QString &word) { return candidate.words.contains(before + word + after); });
        };
        if (hasAll("", ""))
            ranks.at(hasAll(" ", " ") ? 0 : (hasAll(" ", "") ? 1 : 2)).push_back(&candidate);
    }
    m_results->clear();
    for (const auto &rank : ranks) {
        for (const Candidate *candidate : std::span(rank).first(std::min(rank.size(), mostShown)))
            (new QTreeWidgetItem(m_results, candidate->columns))->setData(0, Qt::UserRole, candidate->file);
    }
    m_results->setCurrentItem(m_results->topLevelItem(0));
}

QString GoToDialog::chosenFile() const
{
    return m_results->currentItem() ? m_results->currentItem()->data(0, Qt::UserRole).toString() : QString();
}

void GoToDialog::keyPressEvent(QKeyEvent *event)
{
    const int step = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
    if (step == 0)
        QDialog::keyPressEvent(event);
    else if (QTreeWidgetItem *next = m_results->topLevelItem(m_results->currentIndex().row() + step))
        m_results->setCurrentItem(next);
}

} // namespace sefer
