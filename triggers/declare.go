package triggers

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var missingRightsSQL = sql.Fixed("triggers/missing_rights")

// Declare tracks tables as spec.Migration.Track says, mends all other tracked tables, and describes what changed.
func Declare(ctx context.Context, tx pgx.Tx, tracks []spec.Track) (steps []string, err error) {
	before, err := Logs(ctx, tx)
	if err != nil {
		return nil, err
	}
	for _, track := range tracks {
		track.Keep, track.Readers = cmp.Or(track.Keep, spec.KeepForever), append([]string{}, track.Readers...)
		if _, err := Track(ctx, tx, track); err != nil {
			return nil, err
		}
	}
	const mendAll = "SELECT difflog.track(relation) FROM (SELECT relation FROM difflog.tracked WHERE active AND difflog.relation(id) IS NOT NULL ORDER BY id) t"
	if _, err := tx.Exec(ctx, mendAll); err != nil {
		return nil, err
	}
	after, err := Logs(ctx, tx)
	for _, log := range after {
		var was spec.LogStatus
		if i := slices.IndexFunc(before, func(old spec.LogStatus) bool { return old.ID == log.ID }); i >= 0 {
			was = before[i]
		}
		switch {
		case log.Active && (!was.Active || Describe(was) != Describe(log)):
			steps = append(steps, "track "+Describe(log))
		case was.Problem != "" && log.Problem == "":
			steps = append(steps, fmt.Sprintf("mend the tracking of %s: %s", log.Table, was.Problem))
		}
	}
	return steps, err
}

// Describe names a table, its log and its options.
func Describe(log spec.LogStatus) string {
	text := log.Table + " in " + log.Log
	if len(log.Exclude) > 0 {
		text += "; exclude " + strings.Join(log.Exclude, ", ")
	}
	if log.Keep > 0 {
		text += "; keep " + human.Span(log.Keep)
	}
	if len(log.Readers) > 0 {
		text += "; readers " + strings.Join(log.Readers, ", ")
	}
	return text
}

// MissingRights returns the statements that would let the role install the schemas and track the tables.
func MissingRights(ctx context.Context, tx pgx.Tx, tables []string) ([]string, error) {
	oids := make([]int64, len(tables))
	for i, table := range tables {
		oid, _, _, err := catalog.Find(ctx, tx, table)
		if err != nil {
			return nil, err
		}
		oids[i] = int64(oid)
	}
	rows, _ := tx.Query(ctx, missingRightsSQL.String(), oids)
	return pgx.CollectRows(rows, pgx.RowTo[string])
}
