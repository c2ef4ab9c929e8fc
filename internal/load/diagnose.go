package load

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/sql"
)

// willWrite is the condition that a row of a delta is written.
const willWrite = "_op$ IN ('i', 'u')"

var (
	noParentSQL   = sql.Named[reference]("load/no_parent")
	takenValueSQL = sql.Named[uniqueStep]("load/taken_value")
	partitionsSQL = sql.Named[struct{}]("load/partitions")
)

// diagnose turns a broken constraint into the lines that break it, by testing the constraints on the delta. Where
// it finds none, the server's own error stands.
func (r *run) diagnose(ctx context.Context, cause error) error {
	if !pg.IsAboutData(cause) {
		return cause
	}
	broken := pg.ServerError(cause)
	for _, t := range r.pending {
		// Triggers may mend a row on its way in, so only the constraint that did fail can be trusted to.
		relevant := func(name string) bool {
			return !t.Table.HasBeforeTriggers || name == broken.ConstraintName || name != "" && name == broken.ColumnName
		}
		err := pg.Savepoint(ctx, r.tx, func() error { return t.checkConstraints(ctx, relevant) })
		if _, found := errors.AsType[*badLines](err); found {
			return err
		}
	}
	return cause
}

// rehearse is a dry run's apply: it finds the lines that would fail, and takes samples.
func (r *run) rehearse(ctx context.Context) error {
	for _, t := range r.pending {
		if err := t.checkConstraints(ctx, func(string) bool { return !t.Table.HasBeforeTriggers }); err != nil {
			return err
		}
		if err := t.takeSamples(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (t *task) checkConstraints(ctx context.Context, relevant func(name string) bool) error {
	if t.written || t.inserts+t.updates == 0 {
		return nil
	}
	checks := slices.Concat(t.notNullChecks(relevant), t.checkChecks(relevant), t.foreignKeyChecks(relevant))
	if t.Table.Kind == catalog.Partitioned && relevant("") {
		check, err := t.partitionChecks(ctx)
		if err != nil {
			return err
		}
		checks = append(checks, check...)
	}
	if err := t.failLines(ctx, checks...); err != nil {
		return err
	}
	// Last, so that a line which is bad anyway takes no value from a good one.
	return t.failLines(ctx, t.uniqueChecks(relevant)...)
}

// canTest reports whether the load can break a constraint on these columns, and the delta shows it.
func (t *task) canTest(columns []string) bool {
	isDrawn := func(name string) bool { return t.Plan.Column(name) == nil && rules.Draws(t.Table.Column(name)) }
	return t.changesAny(columns) && t.inserts == 0 || t.inserts > 0 && !slices.ContainsFunc(columns, isDrawn)
}

func (t *task) notNullChecks(relevant func(string) bool) (checks []lineCheck) {
	for _, column := range t.Table.Columns {
		if uses := []string{column.Name}; column.NotNull && relevant(column.Name) && t.canTest(uses) {
			why := "it is empty"
			if t.Plan.Column(column.Name) == nil {
				why = "no field fills it"
			}
			checks = append(checks, t.checkRows(uses, willWrite+" AND num_nulls("+sql.Ident(column.Name)+") = 1", func(string) string {
				return fmt.Sprintf("column %q cannot be NULL, and %s", column.Name, why)
			}))
		}
	}
	return checks
}

func (t *task) checkChecks(relevant func(string) bool) (checks []lineCheck) {
	for _, check := range t.Table.Checks {
		if relevant(check.Name) && t.canTest(check.Uses) {
			checks = append(checks, t.checkRows(check.Uses, willWrite+" AND ("+check.Condition+") IS FALSE", func(shown string) string {
				return fmt.Sprintf("%s fails the check %s: %s", shown, check.Name, check.Condition)
			}))
		}
	}
	return checks
}

func (t *task) foreignKeyChecks(relevant func(string) bool) (checks []lineCheck) {
	for _, key := range t.Table.ForeignKeys {
		if relevant(key.Name) && key.ParentVisible && t.canTest(key.Columns) {
			orphaned := noParentSQL.Render(reference{task: t, Key: key, Remaining: t.rowsAfter(key.ParentOID, key.Parent, key.ParentColumns)})
			checks = append(checks, t.checkRows(key.Columns, willWrite+" AND "+orphaned, func(shown string) string {
				return fmt.Sprintf("%s is not in %s.%s (%s)", shown, key.Parent.Schema, key.Parent.Name, key.Name)
			}))
		}
	}
	return checks
}

func (t *task) uniqueChecks(relevant func(string) bool) (checks []lineCheck) {
	for _, unique := range t.Table.Uniques {
		// Lines differ in their key, and a row with a line's key is that line's own.
		holdsKey := len(t.Plan.Key) > 0 && catalog.Covers(unique.Columns, t.Plan.KeyNames()) && t.Load.Where == ""
		if holdsKey || !relevant(unique.Name) || !t.canTest(unique.Uses) {
			continue
		}
		shown := make([]string, len(unique.Parts), len(unique.Parts)+2)
		for i := range shown {
			shown[i] = fmt.Sprintf("_part%d", i)
		}
		step := uniqueStep{task: t, Unique: unique, New: t.newRows(unique.Uses), Others: t.otherRows(t.existing(unique.Uses))}
		checks = append(checks, lineCheck{
			From: takenValueSQL.Render(step), Line: "_line$", Shown: append(shown, "_line$", "_rival"), field: t.fieldOf(unique.Uses),
			reason: func(values []*string) string {
				holder := "another row of " + t.Table.Label
				if rival := values[len(values)-1]; rival != nil {
					holder = t.otherLine(number(*rival), number(*values[len(values)-2]))
				}
				return fmt.Sprintf("%s must be unique (%s), and %s has it too", showValues(unique.Parts, values), unique.Name, holder)
			},
		})
	}
	return checks
}

func number(digits string) int64 {
	n, _ := strconv.ParseInt(digits, 10, 64) // the server printed it from a bigint
	return n
}

func (t *task) partitionChecks(ctx context.Context) ([]lineCheck, error) {
	var anyPartition string
	err := t.tx.QueryRow(ctx, partitionsSQL.Render(struct{}{}), t.Table.OID).Scan(&anyPartition)
	uses := t.existing(rules.NamesIn(anyPartition, ""))
	if err != nil || t.inserts == 0 && !t.changesAny(uses) {
		return nil, err
	}
	return []lineCheck{t.checkRows(uses, willWrite+" AND ("+anyPartition+") IS NOT TRUE", func(shown string) string {
		return fmt.Sprintf("no partition of %s takes %s", t.Table.Label, shown)
	})}, nil
}
