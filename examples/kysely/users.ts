import {Kysely, PostgresDialect, type Selectable, sql} from "kysely";
import pg from "pg";

import {isId} from "../node/id.js";

import type {DB, Users} from "./db.js"; // from kysely-codegen

type User = Selectable<Users>;

const pool = new pg.Pool();
export const db = new Kysely<DB>({dialect: new PostgresDialect({pool})});

const users = db.selectFrom("users").selectAll().orderBy("id");

export function add(friends: string[]): Promise<User[]> {
    return db.insertInto("users").values({friends}).returningAll().execute();
}

// A bad id finds nothing.
export async function find(text: string): Promise<User[]> {
    return isId(text) ? users.where("id", "=", text).execute() : [];
}

export function list(ids: string[]): Promise<User[]> {
    return users.where("id", "=", sql<string>`ANY (${ids})`).execute();
}

export function page(after: string, size: number): Promise<User[]> {
    return users.where("id", ">", after).limit(size).execute();
}

export function since(time: Date): Promise<User[]> {
    return users.where("id", ">=", sql<string>`tsid_min(${time})`).execute();
}
