package cli

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/spec"
)

const (
	barDelay     = 400 * time.Millisecond // quicker work shows nothing
	barInterval  = 100 * time.Millisecond
	lineInterval = 10 * time.Second
)

// progress shows how far the work has come: a bar on a terminal, a line now and then elsewhere.
type progress struct {
	// show runs from the first update until done closes.
	show   func(latest func() *stage, done <-chan struct{})
	latest atomic.Pointer[stage]

	mutex   sync.Mutex
	done    chan struct{} // nil while nothing is shown
	showing sync.WaitGroup
}

// stage is a report of progress, and when its stage began.
type stage struct {
	spec.Progress
	began time.Time
}

func newProgress(out *os.File) *progress {
	return &progress{show: func(latest func() *stage, done <-chan struct{}) {
		if isTerminal(out) {
			showBars(out, latest, done)
		} else {
			showLines(out, lineInterval, latest, done)
		}
	}}
}

func (p *progress) update(report spec.Progress) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	next := &stage{Progress: report, began: time.Now()}
	if last := p.latest.Load(); last != nil && last.Stage == report.Stage && last.Done <= report.Done {
		next.began = last.began
	}
	p.latest.Store(next)
	if p.done == nil {
		done := make(chan struct{})
		p.done = done
		p.showing.Go(func() { p.show(p.latest.Load, done) })
	}
}

// clear takes the bar off the screen until the next update.
func (p *progress) clear() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.done != nil {
		close(p.done)
		p.done = nil
		p.showing.Wait()
	}
}

// pause waits, and reports whether there is still something to show.
func pause(span time.Duration, done <-chan struct{}) bool {
	select {
	case <-done:
		return false
	case <-time.After(span):
		return true
	}
}

func showLines(out io.Writer, interval time.Duration, latest func() *stage, done <-chan struct{}) {
	var shown spec.Progress
	for pause(interval, done) {
		if now := latest(); now.Progress != shown {
			shown = now.Progress
			fmt.Fprintf(out, "%s: %s\n", human.Printable(now.Stage), now.figures())
		}
	}
}

func showBars(out io.Writer, latest func() *stage, done <-chan struct{}) {
	if !pause(barDelay, done) {
		return
	}
	screen := mpb.New(mpb.WithOutput(out), mpb.WithRefreshRate(barInterval))
	defer screen.Wait()
	for going := true; going; {
		first := latest()
		bar := addBar(screen, first, latest)
		for now := first; going && now.began.Equal(first.began); now = latest() {
			bar.SetTotal(now.Total, false)
			bar.SetCurrent(now.Done)
			going = pause(barInterval, done)
		}
		bar.Abort(true)
	}
}

func addBar(screen *mpb.Progress, first *stage, latest func() *stage) *mpb.Bar {
	style, width := mpb.BarFillerBuilder(mpb.BarStyle()), 24
	if first.Total == 0 {
		style, width = mpb.SpinnerStyle(), 1
	}
	return screen.New(0, style, mpb.BarWidth(width),
		mpb.PrependDecorators(decor.Name(human.Printable(first.Stage))),
		mpb.AppendDecorators(decor.Any(func(decor.Statistics) string { return latest().figures() })))
}

// figures gives the amount done, the rate and the time left, as far as they are known.
func (s *stage) figures() string {
	elapsed := time.Since(s.began)
	if s.Done == 0 || elapsed <= 0 {
		return elapsed.Round(time.Second).String()
	}
	rate := float64(s.Done) / elapsed.Seconds()
	if s.Total < s.Done {
		return fmt.Sprintf("%s, %s/s", s.amount(s.Done), s.amount(int64(rate)))
	}
	left := time.Duration(float64(s.Total-s.Done) / rate * float64(time.Second))
	return fmt.Sprintf("%d%%, %s/s, %s left", 100*s.Done/s.Total, s.amount(int64(rate)), left.Round(time.Second))
}

func (s *stage) amount(n int64) string {
	if s.Unit == spec.Bytes {
		return human.Bytes(n)
	}
	return human.Count(n) + " " + string(s.Unit)
}
