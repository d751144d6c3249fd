import pg from "pg";

import {isId} from "./id.js";

// node-postgres reads a bigint as a decimal string.
type User = {
    id: string,
    friends: string[]
};

export const db = new pg.Pool();

async function users(sql: string, ...values: unknown[]): Promise<User[]> {
    return (await db.query<User>(sql, values)).rows;
}

export function add(friends: string[]): Promise<User[]> {
    return users("INSERT INTO users (friends) VALUES ($1) RETURNING *", friends);
}

// A bad id finds nothing.
export async function find(text: string): Promise<User[]> {
    return isId(text) ? users("SELECT * FROM users WHERE id = $1", text) : [];
}

export function list(ids: string[]): Promise<User[]> {
    return users("SELECT * FROM users WHERE id = ANY ($1) ORDER BY id", ids);
}

export function page(after: string, size: number): Promise<User[]> {
    return users("SELECT * FROM users WHERE id > $1 ORDER BY id LIMIT $2", after, size);
}

export function since(time: Date): Promise<User[]> {
    return users("SELECT * FROM users WHERE id >= tsid_min($1) ORDER BY id", time);
}
