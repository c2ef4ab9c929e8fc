package job

import (
	"context"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/load"
	"github.com/pgdifflog/pgdifflog/spec"
)

// lift is one guard of one table. The ledger keeps all that a refused run had met, a line each, as in
// "max_delete on public.address", so that accepting a second guard does not bring back the first.
type lift struct{ guard, table string }

const liftSeparator = " on "

func liftsOf(run *spec.Run) (lifts []lift) {
	for line := range strings.SplitSeq(run.Guard, "\n") {
		guard, table, _ := strings.Cut(line, liftSeparator)
		lifts = append(lifts, lift{guard: guard, table: table})
	}
	return lifts
}

func (r *runner) readAccepted(ctx context.Context, tx pgx.Tx) error {
	run, err := ledger.Get(ctx, tx, r.Accept)
	switch {
	case err != nil:
		return err
	case run.Job != r.name || run.Status != spec.Refused:
		return spec.Usagef("run %d is not a refused run of %s", r.Accept, r.name)
	case run.Guard == "":
		return spec.Usagef("what refused run %d is not a guard that --accept can lift: %s", r.Accept, run.Error)
	case !slices.ContainsFunc(run.Tables, func(table spec.TableResult) bool { return table.Checksum != "" }):
		return spec.Usagef("run %d read no file, so --accept cannot tell that the lines are the same; change the job's limit instead", r.Accept)
	}
	r.accepted = &run
	return nil
}

// isAccepted reports whether the run to accept read just these bytes.
func (r *runner) isAccepted(checksums []string) bool {
	var refused []string
	for _, table := range r.accepted.Tables {
		refused = append(refused, table.Checksum)
	}
	return sameBytes(refused, checksums)
}

// liftAccepted lifts the guards that refused the accepted run, each on its own table alone.
func (a *attempt) liftAccepted() error {
	if a.accepted == nil {
		return nil
	}
	checksums, err := a.sums()
	if err != nil {
		return err
	}
	if !a.isAccepted(checksums) {
		return spec.Refusef("", "the source is not the bytes that run %d was refused for; run without --accept to see what it would change", a.Accept)
	}
	a.lifted = liftsOf(a.accepted)
	for i, table := range a.accepted.Tables[:min(len(a.inputs), len(a.accepted.Tables))] {
		for _, lifted := range a.lifted {
			if lifted.table == table.Table {
				a.inputs[i].Load = load.Lift(a.inputs[i].Load, lifted.guard)
			}
		}
	}
	a.accepted = nil // with files: each, later files meet the guards as usual
	return nil
}
