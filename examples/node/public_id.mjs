// Public ids without the database. A key is a BigInt. `secrets` is an array with a Buffer for each
// row of idgen_private.secret, or one Buffer alone. The first writes, and all are read.
import {Buffer} from "node:buffer";
import {createHmac, timingSafeEqual} from "node:crypto";

const digits = "123456789abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ";

/** @type {(secret: Buffer, prefix: string, domain: number, number: bigint) => bigint} */
function mac(secret, prefix, domain, number) {
    const message = Buffer.alloc(9, domain);
    message.writeBigUInt64BE(BigInt.asUintN(64, number), 1);
    return createHmac("sha256", secret).update(message).update(prefix).digest().readBigUInt64BE();
}

/** @type {(prefix: string, id: bigint, secrets: Buffer[] | Buffer) => string} */
export function publicId(prefix, id, secrets) {
    const [secret] = [secrets].flat();
    const isSecret = Buffer.isBuffer(secret) && secret.length >= 32 && secret.length <= 64;
    if (!isSecret || !/^[a-z]([a-z_]{0,61}[a-z])?$/.test(prefix) || BigInt.asIntN(64, id) !== id)
        throw new RangeError("bad prefix, key or secret");
    const tag = mac(secret, prefix, 1, id);
    const number = tag << 64n | BigInt.asUintN(64, id) ^ mac(secret, prefix, 2, tag);
    const digit = (_, i) => digits[Number(number / 58n ** BigInt(21 - i) % 58n)];
    return `${prefix}_${Array.from({length: 22}, digit).join("")}`;
}

/**
 * Null for any text that publicId() did not make with this prefix and one of the secrets.
 * @type {(prefix: string, text: string, secrets: Buffer[] | Buffer) => bigint | null}
 */
export function privateId(prefix, text, secrets) {
    const given = Buffer.from(text.trim());
    const number =
        [...text.trim().slice(-22)].reduce((n, c) => n * 58n + BigInt(digits.indexOf(c)), 0n);
    for (const secret of [secrets].flat()) {
        const id = BigInt.asIntN(64, number ^ mac(secret, prefix, 2, number >> 64n));
        const ours = Buffer.from(publicId(prefix, id, secret));
        if (ours.length === given.length && timingSafeEqual(ours, given))
            return id;
    }
    return null;
}
