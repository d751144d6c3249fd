// Usage: node_driver.mjs node|drizzle|kysely|prisma|typeorm, beside the compiled recipes.
import {and, eq} from "drizzle-orm";
import fs from "node:fs";
import process from "node:process";

const name = process.argv[2];
const recipe = await import(`./out/${name}/users.js`);
const {db} = recipe;
const columns = process.env.KEY_COLUMNS.split(",");

// Each stores the row, and finds it by all its values.
const keys = {
    async node(row) {
        const values = `(${columns.map((_, n) => `$${n + 1}`)})`;
        await db.query(`INSERT INTO keys VALUES ${values}`, Object.values(row));
        const query = `SELECT * FROM keys WHERE (${columns}) = ${values}`;
        return (await db.query(query, Object.values(row))).rows[0];
    },
    async drizzle(row) {
        const table = (await import("./out/drizzle/schema.js")).keys;
        await db.insert(table).values(row);
        const same = columns.map(column => eq(table[column], row[column]));
        return (await db.select().from(table).where(and(...same)))[0];
    },
    async kysely(row) {
        await db.insertInto("keys").values(row).execute();
        return db.selectFrom("keys").selectAll().where(all => all.and(row)).executeTakeFirst();
    },
    async prisma(row) {
        row.tsid = BigInt(row.tsid);
        await db.keys.create({data: row});
        return db.keys.findFirst({where: row});
    },
    async typeorm(row) {
        await db.getRepository("keys").insert({...row});
        return db.getRepository("keys").findOneBy(row);
    },
}[name];

const id = ["drizzle", "prisma"].includes(name) ? BigInt : String;
const requests = {
    add: (...ids) => recipe.add(ids.map(id)),
    find: text => recipe.find(text),
    list: (...ids) => recipe.list(ids.map(id)),
    page: after => recipe.page(id(after), 2),
    since: time => recipe.since(new Date(time)),
};

async function answer(request, ...values) {
    if (request !== "keys")
        return (await requests[request](...values)).map(u => `${u.id}:${u.friends.join(",")}`);
    const row = await keys(Object.fromEntries(columns.map((column, n) => [column, values[n]])));
    return columns.map(column => row[column]);
}

for (const line of fs.readFileSync(0, "utf8").split("\n").slice(0, -1))
    fs.writeSync(1, (await answer(...line.split("\t"))).join(" ") + "\n");
process.exit();
