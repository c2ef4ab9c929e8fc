package load

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/load/filter"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// errNotDirect sends a load that cannot be copied straight in through the stage, which can say what is wrong.
var errNotDirect = errors.New("the lines must be staged")

// mayCopyDirectly reports whether every line will be a new row, so that there is nothing to compare.
func (t *task) mayCopyDirectly(ctx context.Context, earlier []*task) (bool, error) {
	table, load := t.Table, t.Load
	switch {
	case t.DryRun, load.Mode == spec.Update, load.Where != "", load.Rejects != "", load.CommitEvery > 0, load.Compare == spec.CompareServer,
		table.Kind != catalog.Plain && table.Kind != catalog.Partitioned, table.RowSecurity, table.HasRules,
		slices.ContainsFunc(earlier, func(other *task) bool { return !other.copiedDirectly }):
		return false, nil
	case table.Local && table.Bytes == 0 && len(earlier) == 0, load.Mode == spec.Insert && len(load.Key)+len(table.Uniques) == 0:
		return true, nil
	case !table.Readable:
		return false, nil
	}
	var isEmpty bool
	err := t.tx.QueryRow(ctx, "SELECT NOT EXISTS (SELECT FROM "+table.Name.String()+")").Scan(&isEmpty)
	return isEmpty, err
}

// copyDirectly sends the lines into the table itself.
func copyDirectly(ctx context.Context, r *reading) error {
	direct := &directCopy{reading: r}
	if len(r.Plan.Key) > 0 && !r.Plan.KeyIsUnique() {
		if !r.Plan.KeyFollowsSlots() {
			return errNotDirect
		}
		direct.sieve = &filter.Sieve{}
	}
	err := pg.Savepoint(ctx, r.tx, func() error { return direct.copy(ctx) })
	if pg.ServerError(err) != nil && ctx.Err() == nil && (pg.IsAboutData(err) || pg.IsPassing(err)) && !r.tx.Conn().IsClosed() {
		r.changes = changes{}
		return errNotDirect
	}
	if err != nil {
		return err
	}
	r.copiedDirectly, r.wrote = true, true
	return r.planSequences(ctx)
}

type directCopy struct {
	*reading
	// sieve watches for a repeated key where no index does.
	sieve *filter.Sieve
	kept  []int
	// held is a chunk that has been read and not yet sent.
	held *chunk
}

// copy uses the binary form, which spares the server all parsing, up to the first value that the client is not
// sure of. From there on the server parses.
func (d *directCopy) copy(ctx context.Context) error {
	unknownType := func(slot *rules.Slot) bool { return !d.isBinary(slot) && slot.Type.Client.Category != pgtext.Enum }
	if !slices.ContainsFunc(d.Plan.Slots, unknownType) {
		if err := d.send(ctx, d.spelled, " (FORMAT binary)", d.binaryRows()); err != nil || d.held == nil {
			return err
		}
	}
	return d.send(ctx, d.Plan.Slots, "", d.textRows())
}

func (d *directCopy) send(ctx context.Context, slots []*rules.Slot, format string, rows func() ([]byte, error)) error {
	columns := make([]string, len(slots))
	for i, slot := range slots {
		columns[i] = slot.Type.Name
	}
	inserted, err := d.copyIn(ctx, "COPY "+d.Table.Name.String()+" ("+sql.Idents(columns)+") FROM STDIN"+format, rows)
	d.inserts += inserted
	return err
}

func (d *directCopy) binaryRows() func() ([]byte, error) {
	started := false
	return func() ([]byte, error) {
		if !started {
			started = true
			return []byte(filter.CopyHeader), nil
		}
		next, err := d.take()
		if next == nil || next.spelled.Declined {
			d.held = next
			return []byte(filter.CopyTrailer), orEOF(err)
		}
		return next.spelled.Rows, nil
	}
}

func (d *directCopy) textRows() func() ([]byte, error) {
	var out []byte
	return func() ([]byte, error) {
		next, err := d.take()
		if err != nil {
			return nil, err
		}
		if next == nil {
			return nil, io.EOF
		}
		out = out[:0]
		for i := range next.batch.Len() {
			out = appendValues(out, &next.batch, next.batch.Row(i))
		}
		return out, nil
	}
}

func (d *directCopy) take() (*chunk, error) {
	if next := d.held; next != nil {
		d.held = nil
		return next, nil
	}
	next, err := d.nextChunk()
	if next != nil && d.sieve != nil {
		if d.kept = sift(d.kept[:0], next, d.sieve); d.sieve.Repeats || d.sieve.Unsure {
			return nil, errNotDirect
		}
	}
	return next, err
}
