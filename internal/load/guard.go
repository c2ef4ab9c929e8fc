package load

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
)

// The guards that can refuse a load, named by the option that lifts each.
const (
	guardMode       = "mode"
	guardMaxDelete  = "max_delete"
	guardMaxUpdate  = "max_update"
	guardMaxRejects = "max_rejects"
	guardCascade    = "cascade"
)

const (
	defaultMaxDelete  spec.Limit = "10%"
	defaultMaxRejects spec.Limit = "1%"
	// alwaysAllowed is how many rows a default limit lets go whatever their share, so that small tables can change.
	alwaysAllowed = 10
)

// Lift returns the load without the guard that refused it.
func Lift(load spec.Load, guard string) spec.Load {
	switch guard {
	case guardMaxDelete:
		load.MaxDelete = spec.NoLimit
	case guardMaxUpdate:
		load.MaxUpdate = ""
	case guardMaxRejects:
		if load.Rejects != "" {
			load.MaxRejects = spec.NoLimit
		}
	case guardCascade:
		load.Cascade = true
	}
	return load
}

// guard refuses changes that look like an accident.
func (t *task) guard(ctx context.Context) error {
	if err := t.checkWhere(ctx); err != nil {
		return err
	}
	if err := cmp.Or(t.guardKeyless(ctx), t.guardMode(), t.guardDeletes(), t.guardUnmatched(), t.checkIdentity(), t.guardRights()); err != nil {
		return err
	}
	if err := t.guardUpdates(ctx); err != nil {
		return err
	}
	return t.planSequences(ctx)
}

// blamed notes in an error which load it is about.
func (t *task) blamed(err error) error {
	if refused, ok := errors.AsType[*spec.RefusedError](err); ok && refused.Table == "" {
		refused.Table = t.Table.Label
	}
	return t.Load.Place.Locate(err)
}

// allows returns how many out of total a limit lets go, and its spelling for a message.
func allows(limit, byDefault spec.Limit, total int64) (int64, spec.Limit) {
	allowed, _ := cmp.Or(limit, byDefault).Of(total) // Check has parsed it
	if limit == "" {
		return max(allowed, alwaysAllowed), byDefault
	}
	return allowed, limit
}

func (t *task) guardEmptySource() error {
	if t.read > 0 || !t.Load.Mirrors() || t.Load.MaxDelete == spec.NoLimit {
		return nil
	}
	return spec.Refusef(guardMaxDelete, "%s has no lines, and mirroring it would empty %s; if that is meant, pass --mode mirror and --max-delete 100%%",
		t.sourceName(), t.Table.Label)
}

func (t *task) guardMode() error {
	var losses []string
	if t.deletes > 0 {
		losses = append(losses, "delete "+human.Plural(t.deletes, "row")+" that it lacks")
	}
	if t.blanked > 0 {
		losses = append(losses, "blank values in "+human.Plural(t.blanked, "row")+" whose lines lack a member")
	}
	if t.Load.Mode != "" || losses == nil {
		return nil
	}
	return spec.Refusef(guardMode, "making %s match %s would %s; pass --mode mirror to do that, or --mode upsert to keep them",
		t.Table.Label, t.sourceName(), strings.Join(losses, " and "))
}

func (t *task) guardDeletes() error {
	result := t.result()
	total := result.Updated + result.Unchanged + result.Deleted
	allowed, limit := allows(t.Load.MaxDelete, defaultMaxDelete, total)
	if !t.Load.Mirrors() || t.deletes <= allowed {
		return nil
	}
	return spec.Refusef(guardMaxDelete, "%s lacks %s of the %s in %s (%s), more than max_delete %s allows; if the source is whole, pass --max-delete %d",
		t.sourceName(), human.Count(t.deletes), human.Plural(total, "row"), t.Table.Label, share(t.deletes, total), limit, t.deletes)
}

func (t *task) guardUpdates(ctx context.Context) error {
	if t.Load.MaxUpdate == "" || t.updates == 0 {
		return nil
	}
	total, err := t.countRows(ctx)
	if allowed, limit := allows(t.Load.MaxUpdate, "", total); err == nil && t.updates > allowed {
		return spec.Refusef(guardMaxUpdate, "%s would update %s of the %s in %s (%s), more than max_update %s allows; --dry-run shows which columns",
			t.sourceName(), human.Count(t.updates), human.Plural(total, "row"), t.Table.Label, share(t.updates, total), limit)
	}
	return err
}

// guardUnmatched refuses an update in which no line has a row, which is nearly always a wrong key or table.
func (t *task) guardUnmatched() error {
	result := t.result()
	if result.Unmatched == 0 || result.Updated+result.Unchanged > 0 || t.Repeating {
		return nil
	}
	return spec.Refusef("", "none of the %s of %s matches a row of %s on %s; check the key, or pass --mode upsert to insert them",
		human.Plural(result.Unmatched, "line"), t.sourceName(), t.Table.Label, strings.Join(t.Plan.KeyNames(), ", "))
}

// checkIdentity explains an update that Postgres cannot make.
func (t *task) checkIdentity() error {
	for _, column := range t.Plan.Columns {
		if count := t.changed[column.Name]; column.IdentityAlways && count > 0 {
			return fmt.Errorf("%s gives another %s to %s, and it is GENERATED ALWAYS AS IDENTITY; pass --ignore for its field, or make it the key",
				t.sourceName(), column.Name, human.Plural(count, "existing row"))
		}
	}
	return nil
}

// checkDerived refuses to load a column that a consumer fills, which only the source's fields can show.
func (t *task) checkDerived() error {
	for _, derived := range t.Load.Derived {
		for _, column := range t.Plan.Written() {
			if t.read > 0 && !column.InKey && column.Write != spec.WriteOnInsert && len(names.Match(derived.Column, []string{column.Name})) > 0 {
				return spec.Usagef("%s fills column %q, which consumer %q derives, so the two would undo each other for ever; "+
					"pass --ignore %q, or derive into another column", t.sourceName(), column.Name, derived.Consumer, cmp.Or(column.Field, column.Name))
			}
		}
	}
	return nil
}

// checkWhere fails a line whose row would not belong to the load.
func (t *task) checkWhere(ctx context.Context) error {
	if t.Load.Where == "" || t.Plan.OwnRows || t.ownRowsQueried || t.inserts+t.updates+t.unmatched == 0 {
		return nil
	}
	uses := t.existing(rules.NamesIn(t.Load.Where, t.Table.Name.Name))
	outside := "(" + t.Load.Where + "\n) IS NOT TRUE"
	for _, name := range uses {
		if t.Plan.Column(name) == nil { // only a row could say, and an unmatched line has none
			outside += " AND _op$ <> 'm'"
		}
	}
	check := t.checkRows(uses, outside, func(shown string) string {
		return fmt.Sprintf("%s is outside the load's where (%s)", shown, t.Load.Where)
	})
	check.isFatal = true
	return t.failLines(ctx, check)
}

func share(part, total int64) string {
	return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(max(total, 1)))
}

func (t *task) sourceName() string {
	switch {
	case t.Source != nil:
		return t.Source.Name()
	case t.Load.From.IsOwnRows() || t.ownRowsQueried:
		return "the rules"
	default:
		return queryName
	}
}
