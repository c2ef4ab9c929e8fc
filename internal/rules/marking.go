package rules

import (
	"fmt"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// compileMarking compiles on_absent: what marks an absent row, and columns that unmark one that returns.
func (c *compiler) compileMarking() error {
	marking := c.Load.OnAbsent
	if marking == nil {
		return nil
	}
	var rowMarked string
	for _, set := range marking.Set {
		target, err := writableColumn(c.Table, set.Column, spec.Place{})
		if err != nil {
			return err
		}
		if column := c.plan.Column(target.Name); column != nil && column.InKey {
			return spec.Usagef("on_absent cannot set %q, which is in the key", target.Name)
		}
		c.plan.Marks = append(c.plan.Marks, Named{Name: target.Name, Expr: constant(set, target)})
		rowMarked = both(rowMarked, isMark(c.old(target), set, target))
		c.plan.Marked = both(c.plan.Marked, isMark(plain(c.Table.Name.String()+"."+sql.Ident(target.Name), target), set, target))
	}
	for _, restore := range marking.Restore {
		target, err := writableColumn(c.Table, restore.Column, spec.Place{})
		if err != nil {
			return err
		}
		if c.fills(target.Name) {
			return spec.Usagef("on_absent restores %q, which the load also fills; leave it out of restore", target.Name)
		}
		// A new row is present too, so it takes the restored value.
		restored := fmt.Sprintf("CASE WHEN %s OR %s THEN %s ELSE %s END", rowMissing, rowMarked, constant(restore, target), c.old(target))
		c.addColumn(target, &value{expr: restored}, spec.WriteAlways).restores = true
	}
	if slices.ContainsFunc(c.plan.Marks, func(mark Named) bool { return c.plan.Column(mark.Name) != nil }) {
		return nil
	}
	return spec.Usagef("on_absent needs restore, or a row that returns would stay marked")
}

func constant(given spec.Constant, target *catalog.Column) string {
	if given.Value == nil {
		return cast("NULL", target)
	}
	return cast(sql.Literal(*given.Value), target)
}

// isMark is the condition that a column holds its mark. The time "now" is new in each run, so any time counts.
func isMark(expr string, set spec.Constant, target *catalog.Column) string {
	const dateOrTime = 'D'
	if set.Value != nil && target.Client.Category == dateOrTime && (*set.Value == "now" || *set.Value == "today") {
		return expr + " IS NOT NULL"
	}
	return "NOT " + (&Column{Column: target, Old: expr, New: constant(set, target)}).Differs()
}
