import {Column, DataSource, Entity, PrimaryColumn} from "typeorm";

const generated = (name: string) => ({nullable: true, default: () => `${name}_generate()`});

// Not PrimaryGeneratedColumn, which puts its own default in place of idgen's.
@Entity()
export class Users {
    @PrimaryColumn("bigint", {default: () => "tsid_generate()"}) id!: string;
    @Column("bigint", {array: true, nullable: true}) friends!: string[];
}

@Entity()
export class Keys {
    @PrimaryColumn("bigint", {default: () => "tsid_generate()"}) tsid!: string;
    @Column("uuid", {nullable: true}) order_id!: string;
    @Column("uuid", generated("ulid")) ulid!: string;
    @Column("uuid", generated("base58")) base58!: string;
    @Column("uuid", generated("shortuuid")) shortuuid!: string;
    @Column({type: "text", collation: "C", ...generated("objectid")}) objectid!: string;
    @Column({type: "text", collation: "C", ...generated("pushid")}) pushid!: string;
    @Column({type: "text", collation: "C", ...generated("ksuid")}) ksuid!: string;
    @Column({type: "text", collation: "C", nullable: true}) scoped_id!: string;
}

export const source = new DataSource({type: "postgres", entities: [Users, Keys]});
