import {PrismaPg} from "@prisma/adapter-pg";

import {isId} from "../node/id.js";

import {type Prisma, PrismaClient, type users as User} from "./generated/client.js";

export const db = new PrismaClient({adapter: new PrismaPg({})});

function where(id: Prisma.BigIntFilter, take?: number): Promise<User[]> {
    return db.users.findMany({where: {id}, orderBy: {id: "asc"}, take});
}

export async function add(friends: bigint[]): Promise<User[]> {
    return [await db.users.create({data: {friends}})];
}

// A bad id finds nothing.
export async function find(text: string): Promise<User[]> {
    return isId(text) ? where({equals: BigInt(text)}) : [];
}

export function list(ids: bigint[]): Promise<User[]> { return where({in : ids}); }

export function page(after: bigint, size: number): Promise<User[]> {
    return where({gt: after}, size);
}

// A filter cannot call a function, so this one is SQL.
export function since(time: Date): Promise<User[]> {
    return db.$queryRaw`SELECT * FROM users WHERE id >= tsid_min(${
        time.toISOString()}) ORDER BY id`;
}
