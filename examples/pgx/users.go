package main

import (
	"context"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
)

type User struct {
	ID      int64
	Friends []int64
}

type Users struct{ Conn *pgx.Conn }

func (u Users) query(ctx context.Context, sql string, values ...any) ([]User, error) {
	rows, _ := u.Conn.Query(ctx, sql, values...)
	return pgx.CollectRows(rows, pgx.RowToStructByName[User])
}

func (u Users) Add(ctx context.Context, friends []int64) ([]User, error) {
	return u.query(ctx, "INSERT INTO users (friends) VALUES ($1) RETURNING *", friends)
}

// Find finds nothing for a bad id.
func (u Users) Find(ctx context.Context, text string) ([]User, error) {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return nil, nil
	}
	return u.query(ctx, "SELECT * FROM users WHERE id = $1", id)
}

func (u Users) List(ctx context.Context, ids []int64) ([]User, error) {
	return u.query(ctx, "SELECT * FROM users WHERE id = ANY ($1) ORDER BY id", ids)
}

func (u Users) Page(ctx context.Context, after int64, size int) ([]User, error) {
	return u.query(ctx, "SELECT * FROM users WHERE id > $1 ORDER BY id LIMIT $2", after, size)
}

func (u Users) Since(ctx context.Context, at time.Time) ([]User, error) {
	return u.query(ctx, "SELECT * FROM users WHERE id >= tsid_min($1) ORDER BY id", at)
}
