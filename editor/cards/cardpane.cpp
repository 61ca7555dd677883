#include "editor/cards/cardpane.h"

#include "editor/cards/cardpreview.h"
#include "editor/fields/listform.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace sefer {
namespace {

bool matters(const QString &key, const QJsonObject &json)
{
    const auto effect = fromJson<CardEffect>(json);
    const bool onPieces = isDoneToPieces(effect.kind);
    const bool picksCards = effect.kind == EffectKind::Discover || effect.kind == EffectKind::Cheapen;
    const bool hasSide = effect.shape != Shape::Self && effect.shape != Shape::Circle
                         && (!effect.hasTarget() || effect.trigger == Trigger::Play);
    const bool filters = onPieces && hasSide && effect.shape != Shape::Champion;
    const bool isOnce = !isStanding(effect.trigger);
    const QHash<QString, bool> answers{
        {"watches", isWatching(effect.trigger)},
        {"watched_tribe", watchesUnits(effect.trigger)},
        {"amount", hasAmount(effect.kind)},
        {"bonus_health", effect.kind == EffectKind::Might},
        {"keyword", effect.kind == EffectKind::Grant},
        {"card", namesCard(effect.kind)},
        {"shape", onPieces},
        {"affects", onPieces ? hasSide : effect.kind != EffectKind::Discover && effect.kind != EffectKind::Counter},
        {"champions", filters && canReachChampions(effect.kind)},
        {"of_tribe", filters || picksCards},
        {"of_type", picksCards},
        {"times", onPieces && isOnce && (effect.shape == Shape::AtRandom || effect.times > 1)},
        {"fleeting", effect.kind == EffectKind::Might && isOnce}};
    return answers.value(key, true);
}

} // namespace

CardPane::CardPane(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_effects(new ListForm(document, {.list = fieldAt(schemaOf<Card>(), "effects"),
                                        .entryName = "CardEffect",
                                        .addText = tr("Add an effect"),
                                        .removeText = tr("Remove this effect"),
                                        .fresh = {{"kind", keyOf(EffectKind::Damage)}},
                                        .matters = matters,
                                        .isUpright = true}))
    , m_preview(new CardPreview(document, {"en", "tr"}))
{
    m_preview->setObjectName("cardPreview");
    auto *scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidget(m_effects);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(scroller, 3);
    row->addWidget(m_preview, 2);
    connect(&document, &Document::changed, this, &CardPane::refresh);
    refresh();
}

void CardPane::setFiles(const QStringList &files)
{
    m_file = files.size() == 1 ? files.constFirst() : QString();
    m_preview->setFiles(files);
    refresh();
}

void CardPane::refresh()
{
    m_effects->display(m_document.pack().cards.inFile(m_file) ? m_file : QString(), 0, limits::effects);
}

} // namespace sefer
