#include "editor/cards/deckpane.h"

#include "editor/cards/cardpreview.h"
#include "editor/cards/curvebars.h"
#include "editor/document/values.h"
#include "editor/document/wording.h"
#include "editor/widgets/labels.h"
#include "game/content/folding.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTreeWidget>

namespace sefer {
namespace {

enum Column { Cost, Name, Copies };

// It stays where it was, so that a card can be added again and again.
void fill(QTreeWidget &list, const Pack &pack, const Deck &deck, const QStringList &ids)
{
    const QSignalBlocker quiet(list);
    const int scrolled = list.verticalScrollBar()->value();
    const int current = std::min(list.currentIndex().row(), int(ids.size()) - 1);
    list.clear();
    for (const QString &id : ids) {
        const Card *card = pack.cards.find(id);
        const int copies = cards::copiesIn(deck, id);
        auto *item = new QTreeWidgetItem(&list, {card ? numberText(card->cost) : QString(),
                                                 card && !card->name.isEmpty() ? card->name : id,
                                                 copies > 0 ? numberText(copies) : QString()});
        item->setData(Name, Qt::UserRole, id);
    }
    list.setCurrentItem(list.topLevelItem(current));
    list.doItemsLayout();
    list.verticalScrollBar()->setValue(scrolled);
}

} // namespace

DeckPane::DeckPane(Document &document, Selection &selection, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_selection(selection)
    , m_preview(new CardPreview(document, {QString()}))
    , m_search(new QLineEdit)
    , m_size(headingLabel())
    , m_curve(new CurveBars)
    , m_collection(newList("collection", tr("Double-click a card, or press Enter, to add it"), true))
    , m_entries(newList("deckEntries", tr("Double-click a card, or press Enter, to take it out"), false))
{
    m_size->setObjectName("deckSize");
    m_search->setPlaceholderText(tr("Find a card"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(m_collection, 1, 0, 2, 1);
    grid->addWidget(m_size, 0, 1);
    grid->addWidget(m_entries, 1, 1, 2, 1);
    grid->addWidget(m_preview, 0, 2, 2, 1);
    grid->addWidget(m_curve, 2, 2);
    for (int column = 0; column < 3; ++column)
        grid->setColumnStretch(column, 1);
    grid->setRowStretch(1, 3);
    grid->setRowStretch(2, 1);
    connect(m_search, &QLineEdit::textChanged, this, &DeckPane::refresh);
    connect(&document, &Document::changed, this, &DeckPane::refresh);
}

QTreeWidget *DeckPane::newList(const QString &name, const QString &action, bool adds)
{
    auto *list = new QTreeWidget;
    list->setObjectName(name);
    list->setToolTip(action);
    list->setAccessibleName(action);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setHeaderLabels({tr("Mana"), tr("Card"), tr("Copies")});
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    connect(list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        const Card *card = item ? m_document.pack().cards.find(item->data(Name, Qt::UserRole).toString()) : nullptr;
        m_preview->setFiles(card ? QStringList{card->file} : QStringList());
    });
    // Later, since the change makes the list anew.
    connect(list, &QTreeWidget::itemActivated, this, [this, adds](const QTreeWidgetItem *item) {
        QMetaObject::invokeMethod(
            this, [this, adds, id = item->data(Name, Qt::UserRole).toString()] { change(id, adds); },
            Qt::QueuedConnection);
    });
    return list;
}

void DeckPane::setFiles(const QStringList &files)
{
    const QString file = files.size() == 1 ? files.constFirst() : QString();
    if (std::exchange(m_file, file) == file)
        return;
    const Deck *deck = m_document.pack().decks.inFile(m_file);
    const Champion *champion = deck ? m_document.pack().champions.find(deck->champion) : nullptr;
    m_preview->setFiles(champion ? QStringList{champion->file} : QStringList());
    refresh();
}

void DeckPane::refresh()
{
    if (!isVisible())
        return;
    const Pack &pack = m_document.pack();
    const Deck *selected = pack.decks.inFile(m_file);
    const Deck deck = selected ? *selected : Deck();
    QStringList offered;
    for (const Card *card : cards::collectionOf(pack, deck.champion)) {
        if (selected && folded(card->id + ' ' + card->name).contains(folded(m_search->text())))
            offered.append(card->id);
    }
    QStringList held;
    std::ranges::transform(deck.cards, std::back_inserter(held), &DeckEntry::card);
    fill(*m_collection, pack, deck, offered);
    fill(*m_entries, pack, deck, held);
    m_curve->display(cards::manaCurveOf(pack, deck));
    //: Both are numbers.
    const QString size = tr("%1 of %2 cards").arg(cards::sizeOf(deck)).arg(pack.rules.duel.deckSize);
    m_size->setText(selected ? size : tr("Select one deck."));
}

void DeckPane::change(const QString &cardId, bool adds)
{
    const Deck *selected = m_document.pack().decks.inFile(m_file);
    if (!selected)
        return;
    Deck deck = *selected;
    if (!adds)
        cards::removeCard(deck, cardId);
    const Result<> changed = (adds ? cards::addCard(m_document.pack(), deck, cardId) : Result<>()).and_then([&] {
        return setValue(m_document, {m_file}, "cards",
                        deck.cards.empty() ? QJsonValue() : conciseJson(deck).value("cards"));
    });
    if (!changed)
        emit m_selection.refused(changed.error());
}

} // namespace sefer
