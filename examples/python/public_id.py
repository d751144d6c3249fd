"""Public ids without the database.

`secrets` is a list of the bytes in idgen_private.secret, or one alone. The first writes, and all
are read.
"""

import hmac
import re

DIGITS = "123456789abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ"


def mac(secret: bytes, prefix: str, domain: int, number: int) -> int:
    message = bytes([domain]) + (number % 2**64).to_bytes(8, "big") + prefix.encode()
    return int.from_bytes(hmac.digest(secret, message, "sha256")[:8], "big")


def public_id(prefix: str, id: int, secrets: list[bytes] | bytes) -> str:
    secret = secrets[0] if isinstance(secrets, list) else secrets
    is_prefix = re.fullmatch("[a-z]([a-z_]{0,61}[a-z])?", prefix)
    if not (is_prefix and -(2**63) <= id < 2**63 and 32 <= len(secret) <= 64):
        raise ValueError("bad prefix, key or secret")
    tag = mac(secret, prefix, 1, id)
    number = tag << 64 | (id % 2**64 ^ mac(secret, prefix, 2, tag))
    return prefix + "_" + "".join(DIGITS[number // 58**i % 58] for i in reversed(range(22)))


def private_id(prefix: str, text: str, secrets: list[bytes] | bytes) -> int | None:
    """None for any text that public_id() did not make with this prefix and one of the secrets."""
    text = text.strip()
    number = sum(DIGITS.find(digit) * 58**i for i, digit in enumerate(reversed(text[-22:])))
    for secret in secrets if isinstance(secrets, list) else [secrets]:
        id = ((number ^ mac(secret, prefix, 2, number >> 64)) + 2**63) % 2**64 - 2**63
        if text.isascii() and hmac.compare_digest(public_id(prefix, id, secret), text):
            return id
    return None
