import {type FindOperator, In, MoreThan, Raw} from "typeorm";

import {isId} from "../node/id.js";

import {source, Users} from "./entities.js";

export const db = await source.initialize();
const users = db.getRepository(Users);

function where(id: string|FindOperator<string>, take?: number): Promise<Users[]> {
    return users.find({where: {id}, order: {id: "ASC"}, take});
}

export async function add(friends: string[]): Promise<Users[]> {
    return [await users.save({friends})];
}

// A bad id finds nothing.
export async function find(text: string): Promise<Users[]> { return isId(text) ? where(text) : []; }

export function list(ids: string[]): Promise<Users[]> { return where(In(ids)); }

export function page(after: string, size: number): Promise<Users[]> {
    return where(MoreThan(after), size);
}

export function since(time: Date): Promise<Users[]> {
    return where(Raw(id => `${id} >= tsid_min(:time)`, {time}));
}
