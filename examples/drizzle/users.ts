import {eq, gt, gte, inArray, type SQL, sql} from "drizzle-orm";
import {drizzle} from "drizzle-orm/node-postgres";
import pg from "pg";

import {isId} from "../node/id.js";

import {users} from "./schema.js";

type User = typeof users.$inferSelect;

export const db = drizzle(new pg.Pool());

const where = (condition: SQL) => db.select().from(users).where(condition).orderBy(users.id);

export function add(friends: bigint[]): Promise<User[]> {
    return db.insert(users).values({friends}).returning();
}

// A bad id finds nothing.
export async function find(text: string): Promise<User[]> {
    return isId(text) ? where(eq(users.id, BigInt(text))) : [];
}

export function list(ids: bigint[]): Promise<User[]> { return where(inArray(users.id, ids)); }

export function page(after: bigint, size: number): Promise<User[]> {
    return where(gt(users.id, after)).limit(size);
}

export function since(time: Date): Promise<User[]> {
    return where(gte(users.id, sql`tsid_min(${time})`));
}
