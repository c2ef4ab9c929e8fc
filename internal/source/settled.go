package source

import (
	"cmp"

	"github.com/pgdifflog/pgdifflog/internal/source/clean"
	"github.com/pgdifflog/pgdifflog/internal/source/delimited"
	"github.com/pgdifflog/pgdifflog/internal/source/xlsx"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Settled returns the Reader's options, with those added that the lines read so far have settled. A job that pins
// them reads later files the same way. An only sheet or member is left open, as its name often holds a date.
func (r *Reader) Settled() spec.Reading {
	reading := r.request.reading
	switch scanner := r.lines.current.Scanner.(type) {
	case *delimited.Scanner:
		reading.Delimiter = cmp.Or(reading.Delimiter, scanner.Delimiter())
	case *xlsx.Scanner:
		reading.Sheet = cmp.Or(reading.Sheet, scanner.ChosenSheet())
	}
	decimal, dateFormat := clean.Agreed(r.columns)
	reading.Decimal, reading.DateFormat = cmp.Or(reading.Decimal, decimal), cmp.Or(reading.DateFormat, dateFormat)
	return reading
}
