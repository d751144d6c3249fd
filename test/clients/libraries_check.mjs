// Ids go from the database to the npm libraries, and back.
import assert from "node:assert/strict";
import pg from "pg";
import {createTranslator} from "short-uuid";
import {TypeID, typeid} from "typeid-js";
import {decodeTime, ulid, ulidToUUID} from "ulid";
import * as uuid from "uuid";

const db = new pg.Pool();
const row = async (text, ...values) => (await db.query({text, values, rowMode: "array"})).rows[0];
const flickr = createTranslator();
const msOfV7 = (id) => parseInt(id.replace("-", "").slice(0, 12), 16);

for (let i = 0; i < 300; i++) {
    const [short, long] = await row("SELECT id, id::uuid FROM base58_generate() id");
    assert.equal(flickr.toUUID(short), long);
    const theirs = flickr.generate();
    assert.deepEqual(await row("SELECT $1::base58::uuid", theirs), [flickr.toUUID(theirs)]);

    for (const version of [1, 4, 6, 7]) {
        const [ours] = await row(`SELECT idgen_uuid_v${version}()`);
        assert.equal(uuid.version(ours), version);
        assert.deepEqual(await row("SELECT idgen_uuid_version($1)", uuid[`v${version}`]()),
                         [version]);
    }
    const msecs = 1735689600000 + i * 1234567;
    for (const make of [uuid.v1, uuid.v6, uuid.v7])
        assert.deepEqual(await row("SELECT idgen_uuid_timestamp($1)", make({msecs})),
                         [new Date(msecs)]);
    const [v6, time] = await row("SELECT id, idgen_uuid_timestamp(id) FROM idgen_uuid_v6() id");
    assert.deepEqual(await row("SELECT idgen_uuid_timestamp($1)", uuid.v6ToV1(v6)), [time]);
    const name = `bücher.example/${i}`;
    assert.deepEqual(await row("SELECT idgen_uuid_v3($1, $2), idgen_uuid_v5($1, $2)", long, name),
                     [uuid.v3(name, long), uuid.v5(name, long)]);

    for (const [id] of [await row("SELECT ulid_generate()"), [ulid()]])
        assert.deepEqual(await row("SELECT $1::ulid::uuid, ulid_timestamp($1)", id),
                         [ulidToUUID(id).toLowerCase(), new Date(decodeTime(id))]);

    for (const [id] of [await row("SELECT typeid_generate('a_b')"), [typeid("user").toString()]]) {
        const parsed = TypeID.fromString(id);
        assert.deepEqual(
            await row("SELECT typeid_prefix($1), typeid_uuid($1), typeid_timestamp($1)", id),
            [parsed.getType(), parsed.toUUID(), new Date(msOfV7(parsed.toUUID()))]);
    }
}
await db.end();
