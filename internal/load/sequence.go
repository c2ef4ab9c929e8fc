package load

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// sequenceMove takes a sequence past the ids that a load gave explicitly, so that the next insert does not collide.
type sequenceMove struct {
	Sequence string
	// IDs is a query of those ids.
	IDs string
	// To is the furthest of them, and Step the sequence's direction.
	To, Step int64
	// Readable says that the role may SELECT from the sequence, which shows more than USAGE does.
	Readable bool
}

var (
	furthestIDSQL = sql.Named[sequenceMove]("load/furthest_id")
	isBehindSQL   = sql.Named[sequenceMove]("load/sequence_behind")
	advanceSQL    = sql.Named[sequenceMove]("load/advance_sequence")
)

// planSequences finds the sequences that must move, and refuses now where the role could not move one later.
func (t *task) planSequences(ctx context.Context) error {
	for _, column := range t.Plan.Written() {
		if column.Drawn || t.inserts+t.changed[column.Name] == 0 {
			continue
		}
		ids := "SELECT " + column.Alias + " FROM " + t.Delta + " WHERE " + willWrite
		if t.written {
			ids = allValues(t.Table, column.Column)
		}
		if err := t.planSequence(ctx, column.Column, ids); err != nil {
			return err
		}
	}
	return nil
}

func allValues(table *catalog.Table, column *catalog.Column) string {
	return "SELECT " + sql.Ident(column.Name) + " FROM " + table.Name.String()
}

func (t *task) planSequence(ctx context.Context, column *catalog.Column, ids string) error {
	if column.Sequence == "" || !slices.Contains([]uint32{pgtype.Int2OID, pgtype.Int4OID, pgtype.Int8OID, pgtype.NumericOID}, column.Client.OID) {
		return nil
	}
	move := sequenceMove{Sequence: column.Sequence, IDs: ids}
	var furthest *int64
	var usable, movable bool
	err := t.tx.QueryRow(ctx, furthestIDSQL.Render(move)).Scan(&furthest, &move.Step, &move.Readable, &usable, &movable)
	if err != nil || furthest == nil {
		return err
	}
	move.To = *furthest
	isBehind := true
	if move.Readable || usable {
		if err := t.tx.QueryRow(ctx, isBehindSQL.Render(move)).Scan(&isBehind); err != nil {
			return err
		}
	}
	if isBehind && (!movable || !move.Readable) {
		return spec.Refusef("", "%s gives values of %s up to %d, so its sequence must move past them; run GRANT SELECT, UPDATE ON SEQUENCE %s TO %s",
			t.sourceName(), column.Name, move.To, column.Sequence, t.role())
	}
	if isBehind {
		t.sequences = append(t.sequences, move)
	}
	return nil
}

// advanceSequences comes last, as no rollback undoes it.
func (t *task) advanceSequences(ctx context.Context) error {
	for _, move := range t.sequences {
		if _, err := t.exec(ctx, advanceSQL.Render(move)); err != nil {
			return err
		}
	}
	return nil
}
