#pragma once

#include "editor/lab/plandialog.h"
#include "game/balance/tuner.h"

namespace sefer {

/// Tunes when asked, since that takes a while.
class TunerDialog : public PlanDialog {
    Q_OBJECT

public:
    TunerDialog(Document &document, QWidget *parent);

private:
    static Preview tune(const Pack &pack, const TuningOptions &options);
};

} // namespace sefer
