import {sql} from "drizzle-orm";
import {bigint, customType, pgTable} from "drizzle-orm/pg-core";

// Write each default as the server prints it, or every push will set it again.
export const users = pgTable("users", {
    id: bigint({mode: "bigint"}).primaryKey().default(sql`tsid_generate()`),
    friends: bigint({mode: "bigint"}).array().notNull(),
});

const key = (type: string) => customType<{data: string}>({dataType: () => type})();

// drizzle-kit reads a domain as its base type, so declare typeid here, and then run domains.sql.
export const keys = pgTable("keys", {
    tsid: key("tsid").primaryKey().default(sql`tsid_generate()`),
    order_id: key("typeid"),
    ulid: key("ulid").default(sql`ulid_generate()`),
    base58: key("base58").default(sql`base58_generate()`),
    shortuuid: key("shortuuid").default(sql`shortuuid_generate()`),
    objectid: key("objectid").default(sql`objectid_generate()`),
    pushid: key("pushid").default(sql`pushid_generate()`),
    ksuid: key("ksuid").default(sql`ksuid_generate()`),
    scoped_id: key("scoped_id"),
});
