package load

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/sql"
)

// exclusion is an EXCLUDE constraint: no two rows that meet Condition may have all their Parts related by Operators.
type exclusion struct {
	Name, Definition, Condition string
	Parts, Operators            []string
}

// exclusionStep is a statement about one of them.
type exclusionStep struct {
	exclusion
	Uses []string
	// New is the delta's rows as they will be, and Rivals the rows that they must not conflict with.
	New, Rivals string
	// Admitted is a temp table of the lines that conflict with no earlier one, where those are the rivals.
	Admitted string
	// AdmitsRows puts the rows there first, for a table that has no index to find them by.
	AdmitsRows bool
}

var (
	exclusionsSQL = sql.Fixed("load/exclusions")
	admitSQL      = sql.Named[exclusionStep]("load/admit")
	conflictsSQL  = sql.Named[exclusionStep]("load/conflicts")
)

// checkExclusions fails the lines that conflict with a row, and then those that conflict with an earlier line.
// Either way an index finds the rival, as most such operators cannot be hashed or sorted.
func (t *task) checkExclusions(ctx context.Context, relevant func(name string) bool) error {
	rows, _ := t.tx.Query(ctx, exclusionsSQL.String(), t.Table.OID)
	exclusions, err := pgx.CollectRows(rows, pgx.RowToStructByPos[exclusion])
	if err != nil {
		return err
	}
	for _, constraint := range exclusions {
		uses := t.existing(rules.NamesIn(constraint.Definition+" "+constraint.Condition, ""))
		if !relevant(constraint.Name) || !t.canTest(uses) {
			continue
		}
		step := exclusionStep{exclusion: constraint, Uses: uses, New: t.newRows(uses), Rivals: t.keptRows(uses)}
		if step.AdmitsRows = isShadow(t.Table); !step.AdmitsRows {
			if err := t.failLines(ctx, t.conflictCheck(step)); err != nil {
				return err
			}
		}
		if step.Admitted, err = t.createLike(ctx, "admitted", uses); err != nil {
			return err
		}
		if _, err := t.exec(ctx, admitSQL.Render(step)); err != nil {
			return err
		}
		step.Rivals = step.Admitted
		if err := t.failLines(ctx, t.conflictCheck(step)); err != nil {
			return err
		}
	}
	return nil
}

func (t *task) conflictCheck(step exclusionStep) lineCheck {
	return t.rivalCheck(conflictsSQL.Render(step), step.Parts, func(shown, rival string) string {
		return fmt.Sprintf("%s conflicts with %s (%s)", shown, rival, step.Name)
	})
}
