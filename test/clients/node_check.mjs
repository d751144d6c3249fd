import assert from "node:assert/strict";
import pg from "pg";

import {table, useIdgen} from "./shop.mjs";

const db = new pg.Pool();
await useIdgen(db);
const value = async (text, ...values) =>
    (await db.query({text, values, rowMode: "array"})).rows[0][0];

for (const [name, children, key] of [["orders", "items", "order_id"],
                                     ["posts", "comments", "post_id"]]) {
    const rows = table(db, name);
    const [first, second] = [await rows.add(), await rows.add()];
    assert.deepEqual([first.id.length, first.ref.length], [13, 22]);
    assert.deepEqual(await rows.find(first.id.toLowerCase()), first);
    assert.deepEqual(await rows.findAll([second.id, first.id]), [first, second]);
    assert.equal(await rows.find("nope"), undefined);
    await assert.rejects(rows.findAll(["nope"]), {code: "22P02"});

    await db.query(`INSERT INTO ${children} (${key}) VALUES ($1::tsid)`, [second.id]);
    assert.deepEqual(
        await value(
            `SELECT array_agg(p.id::tsid) FROM ${name} p JOIN ${children} ON ${key} = p.id`),
        [second.id]);

    await db.query(`INSERT INTO ${name} (id) VALUES (1000000000010), ('1000000000010'::tsid)`);
    assert.equal((await rows.findByNumber(1000000000010)).id, "00000X3AAA40A");

    await db.query(`INSERT INTO ${name} SELECT FROM generate_series(1, 996)`);
    assert.equal(new Set(await value(`SELECT json_agg(id::tsid) FROM ${name}`)).size, 1000);
}
await db.end();
