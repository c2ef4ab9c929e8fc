package export

import (
	"sync"

	"github.com/pgdifflog/pgdifflog/spec"
)

// progress adds up the workers' rows against the planner's estimate.
type progress struct {
	mutex  sync.Mutex
	report func(spec.Progress)
	latest spec.Progress
}

func newProgress(report func(spec.Progress), rows *selection) *progress {
	p := &progress{report: report, latest: spec.Progress{Stage: "exporting " + rows.label, Total: rows.estimate, Unit: spec.Rows}}
	p.add(0)
	return p
}

func (p *progress) add(rows int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.latest.Done += int64(rows)
	p.report(p.latest)
}
