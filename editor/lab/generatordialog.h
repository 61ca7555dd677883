#pragma once

#include "editor/lab/plandialog.h"

namespace sefer {

/// Generates anew at every change of the plan.
class GeneratorDialog : public PlanDialog {
    Q_OBJECT

public:
    GeneratorDialog(Document &document, QWidget *parent);

private:
    static Preview generate(const Pack &pack, const Progress &);
};

} // namespace sefer
