#include "editor/abilities/abilitypane.h"

#include "editor/abilities/shapeview.h"
#include "editor/fields/listform.h"
#include "editor/widgets/labels.h"
#include "game/battle/phrases.h"
#include "game/content/recordschemas.h"

#include <QBoxLayout>

namespace sefer {
namespace {

bool matters(const QString &key, const QJsonObject &effect)
{
    const EffectKind kind = fromJson<Effect>(effect).kind;
    if (key == "amount")
        return kind != EffectKind::Stun;
    if (key == "duration")
        return kind >= EffectKind::Charge;
    return key != "unit" || kind == EffectKind::Summon;
}

} // namespace

AbilityPane::AbilityPane(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_effects(new ListForm(document, {fieldAt(schemaOf<Ability>(), "effects"),
                                        "Effect",
                                        tr("Add an effect"),
                                        tr("Remove this effect"),
                                        {{"kind", keyOf(EffectKind::Damage)}},
                                        matters}))
    , m_rule(headingLabel())
    , m_sketch(new ShapeView)
{
    m_rule->setObjectName("abilityRule");
    m_rule->setWordWrap(true);
    auto *left = new QVBoxLayout;
    left->addWidget(m_rule);
    left->addWidget(m_effects, 1);
    auto *row = new QHBoxLayout(this);
    row->addLayout(left, 3);
    row->addWidget(m_sketch, 2);

    connect(&document, &Document::changed, this, &AbilityPane::refresh);
    refresh();
}

void AbilityPane::setFiles(const QStringList &files)
{
    m_file = files.size() == 1 ? files.constFirst() : QString();
    refresh();
}

void AbilityPane::refresh()
{
    const Ability *ability = m_document.pack().abilities.inFile(m_file);
    const bool isCompound = ability && !ability->choices.isEmpty();
    m_rule->setText(ability ? ruleOf(*ability, std::identity()) : tr("Select one ability."));
    m_effects->display(ability ? m_file : QString(), isCompound ? 0 : 1, limits::effects);
    m_sketch->display(ability && !isCompound ? std::optional(*ability) : std::nullopt,
                      m_document.pack().rules.battle.cellSize);
}

} // namespace sefer
