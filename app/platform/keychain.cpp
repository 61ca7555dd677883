#include "app/platform/keychain.h"

#include <qt6keychain/keychain.h>

namespace sefer::keychain {
namespace {

// A job deletes itself when it ends, and has no parent because a pending one must not be deleted.
template<class Job>
Job *jobFor(const QString &keyId)
{
    auto *job = new Job("Sefer");
    job->setKey("save-key-" + keyId);
    return job;
}

} // namespace

void fetch(const QString &keyId, QObject *context, const std::function<void(std::optional<Key>)> &done)
{
    auto *job = jobFor<QKeychain::ReadPasswordJob>(keyId);
    QObject::connect(job, &QKeychain::Job::finished, context,
                     [job, keyId, done] { done(Key::fromHex(job->textData().toLatin1(), keyId)); });
    job->start();
}

void keep(const Key &key, QObject *context, const std::function<void(bool)> &done)
{
    fetch(key.id(), context, [=](const std::optional<Key> &stored) {
        if (stored) {
            done(true);
            return;
        }
        // A dismissed prompt also reads as "not found". Writing is safe all the same, since an id has only one key.
        auto *job = jobFor<QKeychain::WritePasswordJob>(key.id());
        job->setTextData(QString::fromLatin1(key.bytes.toHex()));
        // KWallet can report a write that did not happen.
        QObject::connect(job, &QKeychain::Job::finished, context, [=] {
            if (job->error() != QKeychain::NoError)
                done(false);
            else
                fetch(key.id(), context, [done](const std::optional<Key> &written) { done(written.has_value()); });
        });
        job->start();
    });
}

} // namespace sefer::keychain
