package export

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var elementsSQL = sql.Fixed("export/elements")

// column is one column of a selection.
type column struct {
	name string
	// sql refers to it in a statement.
	sql string
	typ pgtext.Type
	// originTable and originNumber say which table's column it shows. They are zero for an expression.
	originTable  uint32
	originNumber uint16
}

// describeColumns prepares a statement, which also refuses a text that holds several.
func describeColumns(ctx context.Context, tx pgx.Tx, statement string) ([]column, error) {
	description, err := tx.Conn().PgConn().Prepare(ctx, "", statement, nil)
	if err != nil {
		return nil, err
	}
	columns := make([]column, len(description.Fields))
	oids := make([]uint32, len(columns))
	for i, field := range description.Fields {
		oids[i] = field.DataTypeOID
		columns[i] = column{
			name: field.Name, sql: sql.Ident(field.Name),
			typ:         pgtext.Type{OID: field.DataTypeOID, Typmod: field.TypeModifier},
			originTable: field.TableOID, originNumber: field.TableAttributeNumber,
		}
	}
	var category string
	var element uint32
	rest := columns
	rows, _ := tx.Query(ctx, elementsSQL.String(), oids)
	_, err = pgx.ForEachRow(rows, []any{&category, &element}, func() error {
		typ := &rest[0].typ
		typ.Category = pgtext.Category(category[0])
		if element != 0 {
			typ.Elem = &pgtext.Type{OID: element, Typmod: typ.Typmod}
		}
		rest = rest[1:]
		return nil
	})
	return columns, err
}

func (c column) asIs() string { return c.sql }

// isString reports whether a type's binary form is its text.
func isString(t pgtext.Type) bool {
	return t.OID == pgtype.TextOID || t.OID == pgtype.VarcharOID || t.OID == pgtype.BPCharOID || t.Category == pgtext.Enum
}

// unfit explains a value that a format has no place for.
func (c column) unfit(value, place string) error {
	return fmt.Errorf("column %q has %s, which %s cannot hold; leave such rows out with --where, "+
		"change the value or its type with --query, or write CSV", c.name, value, place)
}

func namesOf(columns []column) []string {
	list := make([]string, len(columns))
	for i, c := range columns {
		list[i] = c.name
	}
	return list
}

// find returns the one available column that a user's name means.
func (s *selection) find(name string) (column, error) {
	candidates := namesOf(s.available)
	switch found := names.Match(name, candidates); len(found) {
	case 0:
		return column{}, spec.Usagef("%s has no column %q%s", s.label, name, names.Suggest(name, candidates))
	case 1:
		return s.available[found[0]], nil
	}
	return column{}, spec.Usagef("%s has several columns named %q; tell them apart with AS", s.label, name)
}

// needDistinctNames is for formats whose readers find a column by its name.
func (s *selection) needDistinctNames() error {
	seen := map[string]bool{}
	for _, c := range s.columns {
		if seen[c.name] {
			return spec.Usagef("two columns are named %q; tell them apart with AS", c.name)
		}
		seen[c.name] = true
	}
	return nil
}
