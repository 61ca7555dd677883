#include "editor/abilities/abilitypane.h"

#include "editor/abilities/shapeview.h"
#include "editor/document/values.h"
#include "editor/document/wording.h"
#include "editor/fields/fieldwidget.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/labels.h"
#include "game/battle/phrases.h"

#include <QGridLayout>
#include <QJsonArray>
#include <QPushButton>
#include <QToolButton>

namespace sefer {
namespace {

bool matters(const QString &key, EffectKind kind)
{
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
    , m_grid(new QGridLayout)
    , m_add(new QPushButton(icon("add"), tr("Add an effect")))
    , m_rule(headingLabel())
    , m_sketch(new ShapeView)
{
    m_add->setObjectName("addEffect");
    m_rule->setObjectName("abilityRule");
    m_rule->setWordWrap(true);
    for (int column = 0; const Field &field : schemaOf<Effect>()) {
        m_grid->addWidget(plainLabel(labelOf(field)), 0, column);
        m_grid->setColumnStretch(column++, 1);
    }
    auto *left = new QVBoxLayout;
    left->addWidget(m_rule);
    left->addLayout(m_grid);
    left->addWidget(m_add, 0, Qt::AlignLeft);
    left->addStretch();
    auto *row = new QHBoxLayout(this);
    row->addLayout(left, 3);
    row->addWidget(m_sketch, 2);

    connect(m_add, &QPushButton::clicked, this, [this] {
        change([](QJsonArray &effects) { effects.append(QJsonObject{{"kind", keyOf(EffectKind::Damage)}}); });
    });
    connect(&document, &Document::changed, this, &AbilityPane::refresh);
    refresh();
}

void AbilityPane::setFiles(const QStringList &files)
{
    m_file = files.size() == 1 ? files.constFirst() : QString();
    m_lastEdited = nullptr;
    refresh();
}

void AbilityPane::addRow()
{
    const int index = int(m_rows.size());
    Row &row = m_rows.emplace_back();
    for (const Field &field : schemaOf<Effect>()) {
        FieldWidget *widget = FieldWidget::create(m_document, field, FieldWidget::Place::Cell, this);
        widget->setObjectName(QString("effects[%1].%2").arg(index).arg(field.key));
        m_grid->addWidget(widget, index + 1, int(row.fields.size()));
        row.fields.push_back(widget);
        connect(widget, &FieldWidget::edited, this, [this, widget, index, &field](const QJsonValue &value) {
            if (std::exchange(m_lastEdited, widget) != widget || !value.isDouble())
                m_gesture = m_document.beginGesture();
            const auto edit = [&](QJsonArray &effects) {
                if (index >= effects.size())
                    return;
                QJsonObject effect = effects[index].toObject();
                effect.insert(field.key, value == QString() ? QJsonValue::Undefined : value);
                effects[index] = effect;
            };
            change(edit, m_gesture);
        });
    }
    auto *remove = new QToolButton;
    remove->setObjectName(QString("removeEffect%1").arg(index));
    remove->setIcon(icon("delete"));
    remove->setToolTip(tr("Remove this effect"));
    remove->setAccessibleName(remove->toolTip());
    remove->setAutoRaise(true);
    m_grid->addWidget(row.remove = remove, index + 1, int(row.fields.size()));
    connect(remove, &QToolButton::clicked, this,
            [this, index] { change([&](QJsonArray &effects) { effects.removeAt(index); }); });
}

void AbilityPane::change(const std::function<void(QJsonArray &)> &edit, Document::Gesture gesture)
{
    if (!m_document.pack().abilities.inFile(m_file))
        return;
    QJsonArray effects = valueAt(m_document, m_file, "effects").toArray();
    edit(effects);
    std::ignore = setValue(m_document, {m_file}, "effects", effects, gesture);
}

void AbilityPane::refresh()
{
    const Ability *ability = m_document.pack().abilities.inFile(m_file);
    const size_t count = ability ? std::min<size_t>(ability->effects.size(), limits::effects + 1) : 0;
    m_rule->setText(ability ? ruleOf(*ability, std::identity()) : tr("Select one ability."));
    m_add->setEnabled(ability && count < limits::effects);
    m_sketch->display(ability ? std::optional(*ability) : std::nullopt, m_document.pack().rules.battle.cellSize);
    while (m_rows.size() < count)
        addRow();
    for (size_t index = 0; const Row &row : m_rows) {
        const Effect *effect = index < count ? &ability->effects[index] : nullptr;
        ++index;
        row.remove->setVisible(effect != nullptr);
        row.remove->setEnabled(count > 1);
        for (size_t column = 0; const Field &field : schemaOf<Effect>()) {
            FieldWidget *widget = row.fields[column++];
            widget->setVisible(effect && matters(field.key, effect->kind));
            if (effect)
                widget->display(field.get(effect));
        }
    }
}

} // namespace sefer
