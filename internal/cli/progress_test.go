package cli

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pgdifflog/pgdifflog/spec"
)

func TestProgressLines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		p := &progress{show: func(latest func() *stage, done <-chan struct{}) { showLines(&out, lineInterval, latest, done) }}

		p.update(spec.Progress{Stage: "quick"})
		time.Sleep(time.Second)
		p.clear()

		p.update(spec.Progress{Stage: "reading a\x1b.csv", Total: 100e6, Unit: spec.Bytes})
		p.update(spec.Progress{Stage: "reading a\x1b.csv", Done: 25e6, Total: 100e6, Unit: spec.Bytes})
		time.Sleep(3*lineInterval + time.Second) // nothing moves, so there is one line and not three
		p.clear()

		if want := `reading a\x1b.csv: 25%, 2.5 MB/s, 30s left` + "\n"; out.String() != want {
			t.Errorf("got %q, want %q", out.String(), want)
		}
	})
}
