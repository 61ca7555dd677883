#include "game/storage/cipher.h"

#include <QCryptographicHash>

#include <openssl/evp.h>
#include <openssl/rand.h>

#include <memory>

namespace sefer {
namespace {

constexpr int nonceSize = 12;
constexpr int tagSize = 16;

enum class Direction { Decrypt, Encrypt };

const unsigned char *input(const QByteArray &bytes)
{
    return reinterpret_cast<const unsigned char *>(bytes.constData());
}

unsigned char *output(QByteArray &bytes)
{
    return reinterpret_cast<unsigned char *>(bytes.data());
}

QByteArray randomBytes(int count)
{
    QByteArray bytes(count, '\0');
    if (RAND_bytes(output(bytes), count) != 1)
        qFatal("The system has no source of randomness");
    return bytes;
}

// Encrypting fills `tag`; decrypting checks it.
std::optional<QByteArray> runGcm(Direction direction, const Key &key, const QByteArray &nonce, const QByteArray &header,
                                 const QByteArray &text, QByteArray &tag)
{
    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> owner(EVP_CIPHER_CTX_new(),
                                                                                EVP_CIPHER_CTX_free);
    EVP_CIPHER_CTX *context = owner.get();
    const bool encrypting = direction == Direction::Encrypt;
    QByteArray result(text.size(), '\0');
    int length = 0;
    const bool done =
        context && key.bytes.size() == Key::size
        && EVP_CipherInit_ex(context, EVP_aes_256_gcm(), nullptr, input(key.bytes), input(nonce), int(encrypting)) == 1
        && EVP_CipherUpdate(context, nullptr, &length, input(header), int(header.size())) == 1
        && EVP_CipherUpdate(context, output(result), &length, input(text), int(text.size())) == 1
        && (encrypting || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_SET_TAG, tagSize, tag.data()) == 1)
        && EVP_CipherFinal_ex(context, output(result) + length, &length) == 1
        && (!encrypting || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_GET_TAG, tagSize, tag.data()) == 1);
    return done ? std::optional(result) : std::nullopt;
}

} // namespace

Key Key::generate()
{
    return {randomBytes(size)};
}

std::optional<Key> Key::fromHex(const QByteArray &hex, const QString &id)
{
    const Key key{QByteArray::fromHex(hex)};
    return key.id() == id ? std::optional(key) : std::nullopt;
}

QString Key::id() const
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().first(idLength));
}

Result<QByteArray> encrypt(const Key &key, const QByteArray &header, const QByteArray &plain)
{
    const QByteArray nonce = randomBytes(nonceSize);
    QByteArray tag(tagSize, '\0');
    const auto text = runGcm(Direction::Encrypt, key, nonce, header, plain, tag);
    if (!text)
        return failure(StorageText::tr("OpenSSL could not encrypt the data."));
    return nonce + *text + tag;
}

std::optional<QByteArray> decrypt(const Key &key, const QByteArray &header, const QByteArray &sealed)
{
    if (sealed.size() < nonceSize + tagSize)
        return {};
    QByteArray tag = sealed.last(tagSize);
    return runGcm(Direction::Decrypt, key, sealed.first(nonceSize), header, sealed.sliced(nonceSize).chopped(tagSize),
                  tag);
}

} // namespace sefer
