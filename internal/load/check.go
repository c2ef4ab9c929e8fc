package load

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
)

func (r *run) check(context.Context) error {
	for _, t := range r.tasks {
		if err := Check(t.Load); err != nil {
			return err
		}
	}
	return nil
}

// Check refuses options that make no sense, alone or together, before any work is done.
func Check(load spec.Load) error { return load.Place.Locate(checkOptions(load)) }

func checkOptions(load spec.Load) error {
	var nowhere spec.Place
	if err := cmp.Or(
		rules.OneOf(nowhere, "mode", cmp.Or(load.Mode, spec.Mirror), spec.Modes),
		rules.OneOf(nowhere, "on_duplicate", cmp.Or(load.OnDuplicate, spec.DuplicateError), spec.OnDuplicates),
		rules.OneOf(nowhere, "compare", cmp.Or(load.Compare, spec.CompareAuto), spec.Compares),
		checkLimit("max_delete", load.MaxDelete), checkLimit("max_update", load.MaxUpdate), checkLimit("max_rejects", load.MaxRejects),
	); err != nil {
		return err
	}
	inServer := load.From.IsOwnRows() || load.From.Query != "" && load.From.DB == ""
	for _, conflict := range []struct {
		found   bool
		message string
	}{
		{load.Table == "", "a load needs a table"},
		{load.From.IsOwnRows() && load.Mode != spec.Update, "a load with no source fills the table's own rows, and needs mode: update"},
		{load.OnAbsent != nil && load.Mode != spec.Mirror, "on_absent needs mode: mirror"},
		{load.OnAbsent != nil && len(load.OnAbsent.Set) == 0, "on_absent needs set"},
		{load.Rejects != "" && inServer, "rejects needs a source outside the database"},
		{load.Rejects == "" && load.MaxRejects != "", "max_rejects needs a rejects file"},
		{load.CommitEvery < 0, "commit_every takes a number of rows"},
		{load.CommitEvery > 0 && load.Mirrors(), "commit_every is for a load that does not delete: choose mode upsert, update or insert"},
		{load.LockTimeout < 0, "lock_timeout cannot be negative"},
	} {
		if conflict.found {
			return spec.Usagef("%s", conflict.message)
		}
	}
	return nil
}

func checkLimit(option string, limit spec.Limit) error {
	_, err := cmp.Or(limit, spec.NoLimit).Of(0)
	if usage, ok := errors.AsType[*spec.UsageError](err); ok {
		usage.Message = fmt.Sprintf("%s: %s", option, usage.Message)
	}
	return err
}
