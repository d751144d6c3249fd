// Whether text from a URL fits a bigint column. An id is never a number, which would round it.
export function isId(text: string): boolean {
    return /^[0-9]{1,19}$/.test(text) && BigInt(text) < 2n ** 63n;
}
