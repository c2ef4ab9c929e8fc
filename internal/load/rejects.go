package load

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// sorting moves lines from a table of texts to the stage, or to Kept and Faults.
type sorting struct {
	*task
	Raw, Faults string
}

var (
	sortOutSQL  = sql.Named[sorting]("load/sort_out")
	setAsideSQL = sql.Named[*task]("load/set_aside")
	keylessSQL  = sql.Named[*task]("load/keyless")
)

// rejectUnread handles a line that the reader could not accept.
func (r *reading) rejectUnread(bad pgtext.BadLine) error {
	if r.Load.Rejects == "" {
		return r.reader.Explain(bad)
	}
	r.rejectedByReader++
	if !r.Load.Mirrors() {
		return nil
	}
	if len(bad.Faulty) == 0 || slices.ContainsFunc(bad.Faulty, func(at int) bool { return at < len(r.Plan.Slots) && r.Plan.Slots[at].InKey }) {
		r.keyless = cmp.Or(r.keyless, bad.Line)
		return nil
	}
	// The minus sign tells sortOut that only the key is wanted.
	r.badKeys = strconv.AppendInt(r.badKeys, -bad.Line, 10)
	if r.Plan.MayLack {
		r.badKeys = append(r.badKeys, "\t"+pgtext.CopyNull...)
	}
	for at, slot := range r.Plan.Slots {
		if r.badKeys = append(r.badKeys, '\t'); slot.InKey && bad.Values[at] != nil {
			r.badKeys = pgtext.AppendCopyText(r.badKeys, []byte(*bad.Values[at]))
		} else {
			r.badKeys = append(r.badKeys, pgtext.CopyNull...)
		}
	}
	r.badKeys = append(r.badKeys, '\n')
	return nil
}

// sortOut stages the lines of raw that can be, and keeps the keys of the others and of those that the reader rejected.
func (r *reading) sortOut(ctx context.Context, raw string) error {
	if _, err := r.copyIn(ctx, "COPY "+raw+" FROM STDIN", func() ([]byte, error) { return r.forRaw(r.badKeys), io.EOF }); err != nil {
		return err
	}
	faults, err := r.createTemp(ctx, "faults", "line bigint", "slot int", "value bytea", "message text", "has_key bool")
	if err != nil {
		return err
	}
	if _, err := r.exec(ctx, "DO "+sql.Literal(sortOutSQL.Render(sorting{task: r.task, Raw: raw, Faults: faults}))); err != nil {
		return err
	}
	var (
		line    int64
		slot    int
		value   []byte
		message string
		hasKey  bool
	)
	rows, _ := r.tx.Query(ctx, "SELECT * FROM "+faults+" ORDER BY abs(line)")
	_, err = pgx.ForEachRow(rows, []any{&line, &slot, &value, &message, &hasKey}, func() error {
		if !hasKey {
			r.keyless = cmp.Or(r.keyless, line, -line)
		}
		if line > 0 {
			r.noteFault(fault{line: line, field: r.Plan.Slots[slot-1].FieldName, reason: withValue(showValue(textOf(value)), message)})
		}
		return nil
	})
	r.keyless = max(r.keyless, -r.keyless)
	return err
}

func textOf(value []byte) *string {
	if value == nil {
		return nil
	}
	return new(string(value))
}

func (t *task) noteFault(f fault) {
	if t.rejected == nil {
		t.rejected = map[int64]fault{}
	}
	if _, isKnown := t.rejected[f.line]; !isKnown {
		t.rejected[f.line] = f
	}
}

// reject takes bad lines off the stage, or fails with the first where the load keeps no rejects.
func (t *task) reject(ctx context.Context, faults []fault) error {
	if t.Load.Rejects == "" {
		return t.lineError(faults[0])
	}
	if at := slices.IndexFunc(faults, func(f fault) bool { return f.isFatal }); at >= 0 {
		return t.lineError(faults[at])
	}
	t.changes = changes{} // they were worked out with these lines
	var lines, keyed []int64
	for _, f := range faults {
		if lines = append(lines, f.line); f.isKeyless {
			t.keyless = cmp.Or(t.keyless, f.line)
		} else {
			keyed = append(keyed, f.line)
		}
		t.noteFault(f)
	}
	if _, err := t.exec(ctx, setAsideSQL.Render(t), lines, keyed); err != nil {
		return err
	}
	return t.guardRejects(ctx)
}

// guardRejects refuses a source with so many bad lines that its reading options are probably wrong. The search
// for them stops at the limit, so there may be more.
func (t *task) guardRejects(ctx context.Context) error {
	allowed, limit := allows(t.Load.MaxRejects, defaultMaxRejects, t.read)
	if t.rejectedLines() <= allowed {
		return nil
	}
	if err := t.writeRejects(ctx); err != nil {
		return err
	}
	listed := "they are in " + t.Load.Rejects
	if t.DryRun {
		listed = "a real run lists them in " + t.Load.Rejects
	}
	return spec.Refusef(guardMaxRejects, "at least %s of the %s of %s are bad (%s), more than max_rejects %s allows; %s",
		human.Count(t.rejectedLines()), human.Plural(t.read, "line"), t.sourceName(), share(t.rejectedLines(), t.read), limit, listed)
}

// guardKeyless fails a mirror that would delete while it cannot tell which row a rejected line was for.
func (t *task) guardKeyless(ctx context.Context) error {
	if t.deletes == 0 || t.rejectedLines() == 0 {
		return nil
	}
	line := t.keyless
	if line == 0 {
		if err := t.tx.QueryRow(ctx, keylessSQL.Render(t)).Scan(&line); err != nil || line == 0 {
			return err
		}
	}
	return t.lineError(fault{line: line, reason: fmt.Sprintf(
		"this bad line's key cannot be read or looked up, so its row may be among the %s that would be deleted; mend the line, or pass --mode upsert",
		human.Plural(t.deletes, "row"))})
}
