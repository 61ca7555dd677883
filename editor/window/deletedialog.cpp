#include "editor/window/deletedialog.h"

#include "editor/document/edits.h"
#include "editor/document/wording.h"
#include "editor/widgets/labels.h"
#include "editor/window/placelist.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace sefer {

Problems placesOf(const std::vector<LivePack::Use> &uses)
{
    Problems places(uses.size());
    std::ranges::transform(uses, places.begin(), [](const LivePack::Use &use) { return Problem{use.file, use.field}; });
    return places;
}

void deleteRecords(Document &document, const QStringList &files, QWidget *parent)
{
    const auto uses = usesOutside(document, files);
    if (uses.empty()) {
        removeRecords(document, files);
        return;
    }

    QDialog dialog(parent);
    dialog.setWindowTitle(nameOfDeleting(idsIn(document.pack(), files)));
    auto *list = new PlaceList(PlaceList::Content::Uses);
    list->setPlaces(placesOf(uses));
    list->setMinimumSize(520, 220);
    auto *replacement = new QComboBox;
    //: A choice after “Replace with”; uses are the places that name the deleted record.
    replacement->addItem(EditText::tr("Nothing: remove these uses"), QString());
    for (const Record *record : recordsOf(document.pack(), *kindOf(files.constFirst()))) {
        if (!files.contains(record->file))
            replacement->addItem(record->id, record->id);
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(EditText::tr("Delete"), QDialogButtonBox::AcceptRole);

    auto *form = new QFormLayout(&dialog);
    form->addRow(plainLabel(EditText::tr("What you are deleting is used in %n place(s):", nullptr, int(uses.size()))));
    form->addRow(list);
    //: Labels the list of records that can take the deleted one's place.
    form->addRow(EditText::tr("Replace with"), replacement);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() == QDialog::Accepted)
        removeRecords(document, files, replacement->currentData().toString());
}

} // namespace sefer
