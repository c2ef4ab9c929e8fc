package load

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/sql"
)

var (
	noParentSQL   = sql.Named[reference]("load/no_parent")
	takenValueSQL = sql.Named[uniqueStep]("load/taken_value")
	partitionsSQL = sql.Fixed("load/partitions")
)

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
	if err := t.checkComputed(ctx); err != nil {
		return err
	}
	// Last, so that a line which is bad anyway takes no value from a good one.
	if err := t.failLines(ctx, t.uniqueChecks(relevant)...); err != nil {
		return err
	}
	return t.checkExclusions(ctx, relevant)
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
		step := uniqueStep{task: t, Unique: unique, New: t.newRows(unique.Uses), Others: t.keptRows(t.existing(unique.Uses))}
		checks = append(checks, t.rivalCheck(takenValueSQL.Render(step), unique.Parts, func(shown, rival string) string {
			return fmt.Sprintf("%s must be unique (%s), and %s has it too", shown, unique.Name, rival)
		}))
	}
	return checks
}

// rivalCheck is a check for lines whose values of an index's parts clash with a row, or with the line _rival.
func (t *task) rivalCheck(from string, parts []string, reason func(shown, rival string) string) lineCheck {
	shown := make([]string, len(parts), len(parts)+2)
	for i := range shown {
		shown[i] = fmt.Sprintf("_part%d", i)
	}
	return lineCheck{
		From: from, Line: "_line$", Shown: append(shown, "_line$", "_rival"), field: t.fieldOf(rules.NamesIn(strings.Join(parts, ", "), "")),
		reason: func(values []*string) string {
			rival := "another row of " + t.Table.Label
			if line := values[len(values)-1]; line != nil {
				rival = t.otherLine(number(*line), number(*values[len(values)-2]))
			}
			return reason(showValues(parts, values), rival)
		},
	}
}

func number(digits string) int64 {
	n, _ := strconv.ParseInt(digits, 10, 64) // the server printed it from a bigint
	return n
}

func (t *task) partitionChecks(ctx context.Context) ([]lineCheck, error) {
	var anyPartition string
	err := t.tx.QueryRow(ctx, partitionsSQL.String(), t.Table.OID).Scan(&anyPartition)
	uses := t.existing(rules.NamesIn(anyPartition, ""))
	if err != nil || t.inserts == 0 && !t.changesAny(uses) {
		return nil, err
	}
	return []lineCheck{t.checkRows(uses, willWrite+" AND ("+anyPartition+") IS NOT TRUE", func(shown string) string {
		return fmt.Sprintf("no partition of %s takes %s", t.Table.Label, shown)
	})}, nil
}
