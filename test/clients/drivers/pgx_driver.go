package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

var ctx = context.Background()

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func keys(conn *pgx.Conn, texts []string) []any {
	var values []any
	for _, text := range texts {
		values = append(values, text)
	}
	row := "($1, $2, $3, $4, $5, $6, $7, $8, $9)"
	must(conn.Exec(ctx, "INSERT INTO keys VALUES "+row, values...))
	query := "SELECT * FROM keys WHERE (" + os.Getenv("KEY_COLUMNS") + ") = " + row
	rows := must(conn.Query(ctx, query, values...))
	return must(pgx.CollectOneRow(rows, pgx.CollectableRow.Values))
}

func ids(texts []string) []int64 {
	numbers := []int64{}
	for _, text := range texts {
		numbers = append(numbers, must(strconv.ParseInt(text, 10, 64)))
	}
	return numbers
}

func answer(users Users, request string, values []string) ([]User, error) {
	switch request {
	case "add":
		return users.Add(ctx, ids(values))
	case "find":
		return users.Find(ctx, values[0])
	case "list":
		return users.List(ctx, ids(values))
	case "page":
		return users.Page(ctx, ids(values)[0], 2)
	}
	return users.Since(ctx, must(time.Parse(time.RFC3339, values[0])))
}

func main() {
	conn := must(pgx.Connect(ctx, ""))
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		words := strings.Split(input.Text(), "\t")
		if words[0] == "keys" {
			fmt.Println(keys(conn, words[1:])...)
			continue
		}
		var rows []any
		for _, user := range must(answer(Users{conn}, words[0], words[1:])) {
			friends := strings.Trim(fmt.Sprint(user.Friends), "[]")
			rows = append(rows, fmt.Sprintf("%d:%s", user.ID, strings.ReplaceAll(friends, " ", ",")))
		}
		fmt.Println(rows...)
	}
}
