package spec

import (
	"log/slog"
	"runtime"
)

// Options are what every verb takes beside its own arguments.
type Options struct {
	// DryRun plans the work and changes nothing.
	DryRun bool
	// Workers is how many connections may work at once. The default is the number of processors, at most four,
	// which leaves a shared server room for its users.
	Workers int
	// Progress, if set, is called often and from one goroutine at a time. It must return quickly.
	Progress func(Progress)
	// Logger defaults to one that discards.
	Logger *slog.Logger
}

const defaultMaxWorkers = 4

// WithDefaults returns the options with every unset one filled in, so that callers need no nil checks.
func (o Options) WithDefaults() Options {
	if o.Workers <= 0 {
		o.Workers = min(runtime.GOMAXPROCS(0), defaultMaxWorkers)
	}
	if o.Progress == nil {
		o.Progress = func(Progress) {}
	}
	if o.Logger == nil {
		o.Logger = slog.New(slog.DiscardHandler)
	}
	return o
}

// Progress says how far one stage of the work has come.
type Progress struct {
	// Stage is a short phrase such as "reading address.csv". A new one ends the stage before it.
	Stage string
	Done  int64
	// Total is zero where it is not known.
	Total int64
	Unit  Unit
}

// Unit is what a Progress counts.
type Unit string

// The units.
const (
	Bytes   Unit = "bytes"
	Rows    Unit = "rows"
	Changes Unit = "changes"
)
