#include "editor/fields/inspector.h"

#include "editor/document/edits.h"
#include "editor/document/values.h"
#include "editor/document/wording.h"
#include "editor/fields/fieldwidget.h"
#include "editor/widgets/labels.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QGroupBox>
#include <QJsonArray>
#include <QPushButton>

namespace sefer {
namespace {

bool leadsInto(const QString &path, const QString &field)
{
    return path == field || path.startsWith(field + '[') || path.startsWith(field + '.');
}

QFormLayout *newForm(QWidget *parent = nullptr)
{
    auto *form = new QFormLayout(parent);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->setVerticalSpacing(4);
    return form;
}

QJsonValue withoutUnknown(const Schema &schema, const QJsonValue &value)
{
    if (value.isArray()) {
        QJsonArray elements;
        for (const auto &element : value.toArray())
            elements.append(withoutUnknown(schema, element));
        return elements;
    }
    if (!value.isObject())
        return value;
    QJsonObject known;
    for (const Field &field : schema)
        known.insert(field.key, field.members ? withoutUnknown(*field.members, value[field.key]) : value[field.key]);
    return known;
}

} // namespace

Inspector::Inspector(Document &document, Selection &selection, QWidget *parent)
    : QScrollArea(parent)
    , m_document(document)
    , m_selection(selection)
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    connect(&document, &Document::changed, this, &Inspector::refresh);
    build();
    refresh();
}

void Inspector::setFiles(const QStringList &files)
{
    for (const Row &row : m_rows) {
        if (row.widget->hasFocus() || row.widget->isAncestorOf(focusWidget()))
            row.widget->finishTyping();
    }
    m_files = files;
    m_gesturePath.clear();
    const Schema *schema = files.isEmpty() ? nullptr : schemaOfFile(files.constFirst());
    if (std::exchange(m_schema, schema) != schema)
        build();
    refresh();
}

void Inspector::build()
{
    for (const Row &row : std::exchange(m_rows, {}))
        row.widget->disconnect(this);
    if (QWidget *old = takeWidget())
        old->deleteLater(); // one of its buttons may be what brought this about

    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->addWidget(m_heading = headingLabel());
    column->addWidget(m_otherProblems = noteLabel());
    auto *removeUnknown = new QPushButton(tr("Remove the unknown fields"));
    connect(removeUnknown, &QPushButton::clicked, this, &Inspector::removeUnknownFields);
    column->addWidget(m_removeUnknown = removeUnknown);

    QFormLayout *form = newForm();
    auto *groups = new QHBoxLayout;
    column->addLayout(form);
    column->addLayout(groups);
    column->addStretch();
    // Each group goes under the shortest of three stacks, of so many fields.
    std::vector<std::pair<size_t, QVBoxLayout *>> stacks;
    for (const Field *field : m_schema ? fieldsOf(m_files.constFirst()) : std::vector<const Field *>()) {
        if (field->isList || !field->members) {
            addRow(form, *field, field->key);
            continue;
        }
        auto *box = new QGroupBox(labelOf(*field));
        QFormLayout *inner = newForm(box);
        for (const Field &member : *field->members)
            addRow(inner, member, field->key + '.' + member.key);
        if (stacks.size() < 3) {
            groups->addLayout(stacks.emplace_back(0, new QVBoxLayout).second, 1);
            stacks.back().second->addStretch();
        }
        auto &[fields, stack] = *std::ranges::min_element(stacks, {}, [](const auto &one) { return one.first; });
        fields += field->members->size();
        stack->insertWidget(stack->count() - 1, box);
    }
    setWidget(page);
}

void Inspector::addRow(QFormLayout *form, const Field &field, const QString &path)
{
    FieldWidget *widget = FieldWidget::create(m_document, field, FieldWidget::Place::Form, nullptr);
    if (!widget)
        return;
    widget->setObjectName(path);
    auto *label = new QLabel(labelOf(field));
    const bool hasRange = field.range.max > field.range.min;
    label->setToolTip(
        hasRange ? QString("%1: %2 … %3").arg(path, numberText(field.range.min), numberText(field.range.max)) : path);
    QLabel *note = noteLabel();
    form->addRow(label, widget);
    form->addRow(note);
    m_rows.push_back({path, &field, widget, form, note});
    connect(widget, &FieldWidget::edited, this, [this, path](const QJsonValue &value) { edit(path, value); });
    connect(widget, &FieldWidget::actionWanted, this, [this, &field, path] { act(field, path); });
}

void Inspector::refresh()
{
    const LivePack &live = m_document.live();
    const QStringList ids = idsIn(m_document.pack(), m_files);
    const QString first = m_files.value(0);
    if (m_files.size() > 1)
        m_heading->setText(mention(ids));
    else
        m_heading->setText(m_files.isEmpty() ? tr("Nothing is selected") : first);

    Problems problems = m_files.size() == 1 ? live.problemsIn(first) : Problems();
    for (const Row &row : m_rows)
        refreshRow(row, problems);

    QStringList lines;
    for (const Problem &problem : problems)
        lines.append(problem.field.isEmpty() ? problem.message : problem.field + ": " + problem.message);
    if (m_schema && live.isTaken(first) && !live.json(first))
        lines.append(tr("The file is kept as it is. Mend it in a text editor, and it is read again."));
    showNote(m_otherProblems, lines.mid(0, 8).join('\n'), hasErrors(problems) ? Tone::Error : Tone::Warning);
    const auto json = problems.empty() ? std::nullopt : live.json(first);
    m_removeUnknown->setVisible(json && withoutUnknown(*m_schema, *json) != *json);
}

// Takes this row's problems out of `problems`.
void Inspector::refreshRow(const Row &row, Problems &problems)
{
    const QString &first = m_files.constFirst();
    const QJsonValue value = sharedValueAt(m_document, m_files, row.path);
    const auto curve = curveRangeAt(m_document.pack(), m_files.size() == 1 ? first : QString(), row.path);
    const auto problem =
        std::ranges::find_if(problems, [&](const Problem &one) { return leadsInto(one.field, row.path); });
    const bool faulty = problem != problems.end();
    row.widget->display(curve && !faulty ? curve->min : value);

    // A pack's id is what players' saves belong to, so it changes only to mend it.
    const bool isFixed = (first == Pack::manifestFile && (row.path == "id" || row.path == "format")) || curve
                         || (row.path == "id" && m_files.size() > 1);
    const bool isReadable =
        m_document.live().json(first) || (first == Pack::rulesFile && !m_document.live().isTaken(first));
    row.widget->setEnabled(isReadable && (faulty || !isFixed));
    if (faulty) {
        showNote(row.note, problem->message, problem->isError() ? Tone::Error : Tone::Warning);
        problems.erase(problem);
    } else if (curve) {
        //: Under a unit's stat that a curve sets; %1 is its value at the first rank, %2 at the highest.
        showNote(row.note, tr("By its curve, %1 to %2").arg(numberText(curve->min), numberText(curve->max)),
                 Tone::Quiet);
    } else {
        showNote(row.note, {}, Tone::Quiet);
    }
    row.form->setRowVisible(row.note, !row.note->text().isEmpty());
}

void Inspector::edit(const QString &path, const QJsonValue &value)
{
    if (std::exchange(m_gesturePath, path) != path || !value.isDouble())
        m_gesture = m_document.beginGesture();
    if (const Result<> set = setValue(m_document, QStringList(m_files), path, value, m_gesture); !set) {
        emit m_selection.refused(set.error());
        refresh();
    }
}

void Inspector::act(const Field &field, const QString &path)
{
    if (field.isCurve) {
        emit curveWanted(m_files.constFirst(), path);
    } else if (field.type == Field::Type::Reference) {
        const QString id = valueAt(m_document, m_files.constFirst(), path).toString();
        if (const Record *record = findRecord(m_document.pack(), field.target, id))
            emit m_selection.revealWanted(record->file, {});
    } else {
        const QString source =
            QFileDialog::getOpenFileName(this, tr("Import a picture"), {}, tr("Pictures (*.svg *.png)"));
        if (source.isEmpty())
            return;
        if (const auto imported = importArt(m_document, source, m_files, field); !imported)
            warn(this, tr("The picture cannot be imported."), source + ": " + imported.error());
    }
}

void Inspector::removeUnknownFields()
{
    Draft draft(m_document);
    draft.set(m_files.constFirst(), withoutUnknown(*m_schema, draft.json(m_files.constFirst())).toObject());
    draft.commit(tr("Remove the unknown fields"));
}

void Inspector::reveal(const QString &path)
{
    const auto row = std::ranges::find_if(m_rows, [&](const Row &one) { return leadsInto(path, one.path); });
    if (row == m_rows.end())
        return;
    widget()->layout()->activate();
    ensureWidgetVisible(row->widget);
    row->widget->setFocus(Qt::ShortcutFocusReason);
}

} // namespace sefer
